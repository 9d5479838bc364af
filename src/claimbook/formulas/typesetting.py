"""LaTeX for a tree. A bracket is left out only where no reader could take the formula another way."""

import re
from typing import NamedTuple

from claimbook.formulas.tree import BLANK, LOOPS, Node, number

RELATIONS = {"==": "=", "!=": r"\ne", "<=": r"\le", "<": "<", ">=": r"\ge", ">": ">"}
GREEK = (
    "alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta", "theta", "iota", "kappa", "lambda", "mu",
    "nu", "xi", "pi", "rho", "sigma", "tau", "upsilon", "phi", "chi", "psi", "omega",
    "Gamma", "Delta", "Theta", "Lambda", "Xi", "Pi", "Sigma", "Upsilon", "Phi", "Psi", "Omega",
)  # fmt: skip
ACCENTS = ("hat", "bar", "tilde")
FUNCTION_NAMES = {
    "log": r"\ln", "asin": r"\arcsin", "acos": r"\arccos", "atan": r"\arctan", "gamma": r"\Gamma",
    "erf": r"\operatorname{erf}",
}  # fmt: skip

# How tightly typeset mathematics holds together. OPEN is a Σ or Π, which takes in the factors after it.
LOOSE, SUM, OPEN, PRODUCT, FACTOR, ATOM = range(6)


class Piece(NamedTuple):
    latex: str
    binding: int

    def within(self, binding: int) -> str:
        return self.latex if self.binding >= binding else _bracketed(self.latex)


def latex(node: Node) -> str:
    return _piece(node).latex


def latex_name(name: str) -> str:
    """`alpha`, `x1`, `sigma_max` and `x_hat` as a paper would print them."""
    words = name.split("_")
    if not all(words):
        return rf"\mathrm{{{name}}}".replace("_", r"\_")
    if numbered := re.fullmatch(r"(\D+)(\d+)", words[0]):
        words[:1] = numbered.groups()
    head = _word(words.pop(0))
    if words and words[0] in ACCENTS:
        head = rf"\{words.pop(0)}{{{head}}}"
    return f"{head}_{{{','.join(map(_word, words))}}}" if words else head


def _word(word: str) -> str:
    if word in GREEK:
        return rf"\{word}"
    return word if len(word) == 1 or word.isdigit() else rf"\mathrm{{{word}}}"


def _bracketed(text: str) -> str:
    return rf"\left({text}\right)"


def _piece(node: Node) -> Piece:
    match node.kind, node.parts:
        case "number", _:
            return _number(node.word)
        case "pi" | "input" | "counter" | "let", _:
            return Piece(latex_name(node.word), ATOM)
        case "add" | "subtract", [left, right]:
            sign = "+" if node.kind == "add" else "-"
            return Piece(f"{_piece(left).within(SUM)} {sign} {_piece(right).within(OPEN)}", SUM)
        case "negate", [operand]:
            return Piece(f"-{_piece(operand).within(OPEN)}", SUM)
        case "multiply" | "matmul", [left, right]:
            return _product(node.kind, left, right)
        case "divide", [top, bottom]:
            return Piece(rf"\frac{{{latex(top)}}}{{{latex(bottom)}}}", FACTOR)
        case "mod", [left, right]:
            return Piece(rf"{_piece(left).within(FACTOR)} \bmod {_piece(right).within(FACTOR)}", LOOSE)
        case "power", [base, exponent]:
            return Piece(f"{_piece(base).within(ATOM)}^{{{latex(exponent)}}}", FACTOR)
        case "sqrt", [operand]:
            return Piece(rf"\sqrt{{{latex(operand)}}}", FACTOR)
        case "abs", [operand]:
            return Piece(rf"\left|{latex(operand)}\right|", ATOM)
        case "floor", [operand]:
            return Piece(rf"\left\lfloor {latex(operand)}\right\rfloor", ATOM)
        case "factorial", [operand]:
            return Piece(f"{_piece(operand).within(ATOM)}!", FACTOR)
        case "binomial", [n, k]:
            return Piece(rf"\binom{{{latex(n)}}}{{{latex(k)}}}", ATOM)
        case "xlogy", [x, y]:
            return _product("multiply", x, Node("log", (y,)))
        case "index", [array, *places]:
            whole = _piece(array)
            text = _bracketed(whole.latex) if "_" in whole.latex else whole.within(ATOM)
            return Piece(f"{text}_{{{','.join(map(_place, places))}}}", ATOM)
        case "sum" | "prod", [array]:
            return Piece(rf"\{node.kind} {_piece(array).within(OPEN)}", OPEN)
        case kind, [term, *_] if kind in LOOPS:
            return Piece(rf"\{LOOPS[kind]}{_limits(node)} {_piece(term).within(OPEN)}", OPEN)
    name = FUNCTION_NAMES.get(node.kind, rf"\{node.kind}")
    return Piece(name + _bracketed(", ".join(map(latex, node.parts))), FACTOR)


def _number(word: str) -> Piece:
    digits, _, exponent = word.lower().partition("e")
    digits = ("0" + digits if digits.startswith(".") else digits).removesuffix(".")
    if not exponent:
        return Piece(digits, ATOM)
    power = f"10^{{{int(exponent)}}}"
    return Piece(power, FACTOR) if digits == "1" else Piece(rf"{digits} \times {power}", PRODUCT)


def _product(kind: str, left: Node, right: Node) -> Piece:
    """A dot stands for @ alone, so that it is never taken for a product entry by entry."""
    first, second = _piece(left), _piece(right)
    negative = left.kind == "negate" and _piece(left.parts[0]).binding >= FACTOR
    if kind == "matmul":
        before = first.latex if left.kind == "matmul" else first.within(FACTOR)
        return Piece(rf"{before} \cdot {second.within(FACTOR)}", OPEN)
    before = first.latex if negative else first.within(PRODUCT)
    is_open = second.binding == OPEN and right.kind != "matmul"
    after = second.latex if is_open else second.within(PRODUCT)
    # Side by side, 2 and 3 would read as 23, and 2 and ½ as two and a half.
    sign = r" \times " if re.match(r"\d|\\frac\{\d", after) else r" \, "
    return Piece(before + sign + after, SUM if negative else OPEN if is_open else PRODUCT)


def _place(node: Node) -> str:
    if node is BLANK:
        return r"\ast"
    if node.kind == "slice":
        ends = ["" if end is BLANK else f"{{{latex(end)}}}" for end in node.parts]
        return "{:}".join(ends).removesuffix("{:}")
    return latex(node)


def _limits(loop: Node) -> str:
    """A range leaves out its stop, and a Σ takes in its upper limit."""
    _, start, stop, step = loop.parts
    counter = latex_name(loop.word)
    if step.is_number(1):
        return f"_{{{counter}={latex(start)}}}^{{{latex(_less_one(stop))}}}"
    if step.kind == "number":
        return rf"_{{{latex(start)} \le {counter} < {latex(stop)},\ \text{{step }} {latex(step)}}}"
    # Which way this range runs may depend on the case.
    return rf"_{{{counter} \in \operatorname{{range}}({latex(start)}, {latex(stop)}, {latex(step)})}}"


def _less_one(node: Node) -> Node:
    match node.kind, node.parts:
        case "number", _ if node.word.isdigit() and node.value > 0:
            return number(int(node.word) - 1)
        case "add", [left, right] if right.is_number(1):
            return left
        case "add", [left, right] if right.word.isdigit() and right.value > 1:
            return Node("add", (left, _less_one(right)))
        case "subtract", [left, right] if right.word.isdigit():
            return Node("subtract", (left, number(int(right.word) + 1)))
    return Node("subtract", (node, number(1)))
