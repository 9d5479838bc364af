"""From text to a tree. Python's parser reads the text, and only the vocabulary is let through."""

import ast
import re
import unicodedata
import warnings
from collections.abc import Collection, Mapping
from decimal import Decimal, InvalidOperation

from claimbook.errors import suggestion
from claimbook.formulas.limits import (
    MAX_CHARACTERS,
    MAX_DEPTH,
    MAX_DIGITS,
    MAX_LET_PARTS,
    MAX_PARTS,
    FormulaError,
)
from claimbook.formulas.tree import BLANK, FUNCTIONS, OF_ONE, OF_TWO, Node, inside_let, number, shortened

Comparison = tuple[Node, str, Node]

TYPESET = str.maketrans({
    "−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/",
    "≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≠": "!=",
})  # fmt: skip
# `lambda` is a keyword to Python and a letter to everyone else.
LAMBDA = "__lambda__"
OPERATORS: dict[type, str] = {
    ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide",
    ast.Mod: "mod", ast.MatMult: "matmul", ast.Pow: "power",
}  # fmt: skip
RELATIONS: dict[type, str] = {
    ast.Eq: "==", ast.NotEq: "!=", ast.LtE: "<=", ast.Lt: "<", ast.GtE: ">=", ast.Gt: ">",
}  # fmt: skip

# Other notations. None of these patterns occurs in a formula that is right.
MISTAKES = {
    r"[\\$]": "a formula is written as in Python, not LaTeX: (a + b) / 2 >= sqrt(a * b)",
    r"\^": "write a power with **, not ^",
    r"=>|=<": "write >= or <=, with the = last",
    r", ?\w+ ?=(?!=)": "give each argument by position; there is no axis=, so sum over an index with `for`",
    r"(?<![=<>!])=(?!=)": "write an equation with ==, not =",
    r"!(?!=)": "write factorial(n), not n!",
    r"&": "join conditions with `and`, not &",
    r"\|": "write abs(x), not |x|",
    r"//": "write floor(a / b), not a // b",
    r"[⁰¹²³⁴⁵⁶⁷⁸⁹]": "write a power with **, as in x**2",
    r"√": "write sqrt(x), not √x",
    r"≈": "write how near the sides are, as in abs(a - b) < 0.01, not ≈",
    r"#": "a formula cannot hold a comment; remove the #",
}
MISSING_TIMES = re.compile(r"(?<![\w.])(?>[\d.]+(?:[eE][-+]?\d+)?) ?[^\W\d]|[\w)] \w|\)\w")
KEYWORDS = re.compile(r"\b(for|in|and|or|if|else|not)\b")
OTHER_NAMES = {
    "e": "exp(1)", "E": "exp(1)", "ln": "log(x)", "log2": "log(x) / log(2)", "log10": "log(x) / log(10)",
    "arcsin": "asin(x)", "arccos": "acos(x)", "arctan": "atan(x)", "cot": "cos(x) / sin(x)",
    "sec": "1 / cos(x)", "csc": "1 / sin(x)", "erfc": "1 - erf(x)", "pow": "x**y", "cbrt": "x**(1 / 3)",
    "comb": "binomial(n, k)", "choose": "binomial(n, k)", "ceil": "-floor(-x)", "dot": "x @ y",
    "mean": "sum(x) / n", "len": "the size's name in `over`", "log1p": "log(1 + x)", "expm1": "exp(x) - 1",
}  # fmt: skip
TOO_DEEP = f"the formula is nested more deeply than the limit of {MAX_DEPTH}; write a long sum with sum(...)"
TOO_MANY_PARTS = f"with each `let` written out, the formula is over the limit of {MAX_PARTS:,} parts"
LOOP_EXAMPLE = "sum(1 / k for k in range(1, n + 1))"


class Parser:
    """Reads texts that share their inputs and `let` entries. Each entry is read, whether used or not."""

    def __init__(self, names: Collection[str], let: Mapping[str, str]) -> None:
        self.names = names
        self.let_texts = let
        self.lets: dict[str, Node] = {}
        self.unfinished: list[str] = []
        self.depth = 0
        # Python reads the micro sign as mu, for instance, so a name is looked up as Python spells it.
        self.spellings = {unicodedata.normalize("NFKC", name): name for name in [*names, *let]}
        for name in let:
            if not name.isidentifier():
                raise FormulaError(
                    f"{name!r} is no name; use letters, digits and _, with a letter first", name
                )
            if name in names:
                raise FormulaError(f"{name!r} is named in both `over` and `let`; rename one of them", name)
            self.let(name)
            if sum(entry.size for entry in self.lets.values()) > MAX_LET_PARTS:
                cause = f"written out, the `let` entries are over the limit of {MAX_LET_PARTS:,} parts"
                raise FormulaError(cause, name)

    def let(self, name: str) -> Node:
        if name in self.unfinished:
            circle = " → ".join([*self.unfinished[self.unfinished.index(name) :], name])
            raise FormulaError(f"`let` goes round in a circle: {circle}; define one without the others")
        if name not in self.lets:
            self.unfinished.append(name)
            with inside_let(name):
                reader = Reader(self, self.let_texts[name])
                self.lets[name] = Node("let", (reader.node(reader.syntax),), name)
            self.unfinished.pop()
        return self.lets[name]

    def comparisons(self, text: str) -> list[Comparison]:
        """One for each sign in the text, which may have chains and `and`."""
        reader = Reader(self, text)
        comparisons = reader.comparisons(reader.syntax)
        if sum(left.size + right.size for left, _, right in comparisons) > MAX_PARTS:
            raise FormulaError(TOO_MANY_PARTS)
        return comparisons


class Reader:
    """Reads one text."""

    def __init__(self, parser: Parser, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise FormulaError(f"the formula is over the limit of {MAX_CHARACTERS:,} characters; use `let`")
        self.parser = parser
        self.counters: list[str] = []
        line = re.sub(r"\blambda\b", LAMBDA, " ".join(text.translate(TYPESET).split()))
        self.syntax = _syntax(line)
        self.line = line.encode()

    def typed(self, syntax: ast.expr) -> str:
        return self.line[syntax.col_offset : syntax.end_col_offset].decode().replace(LAMBDA, "lambda")

    def refusal(self, syntax: ast.expr, cause: str) -> FormulaError:
        return FormulaError(f"`{shortened(self.typed(syntax))}` {cause}")

    def comparisons(self, syntax: ast.expr) -> list[Comparison]:
        match syntax:
            case ast.BoolOp(ast.And(), clauses):
                return [comparison for clause in clauses for comparison in self.comparisons(clause)]
            case ast.BoolOp():
                raise FormulaError("`or` is not in the vocabulary; write max(a, b) > 0 for a > 0 or b > 0")
            case ast.Compare(first, signs, others) if all(type(sign) in RELATIONS for sign in signs):
                sides = [self.node(side) for side in [first, *others]]
                return [(sides[i], RELATIONS[type(sign)], sides[i + 1]) for i, sign in enumerate(signs)]
            case ast.Tuple():
                raise self.refusal(
                    syntax, "has a stray comma; write numbers as 1000.5, and conditions with `and`"
                )
        raise self.refusal(syntax, "states nothing; compare two sides with one of == <= < >= >")

    def node(self, syntax: ast.expr) -> Node:
        self.parser.depth += 1
        if self.parser.depth > MAX_DEPTH:
            raise FormulaError(TOO_DEEP)
        node = self.translated(syntax)
        self.parser.depth -= 1
        if node.depth > MAX_DEPTH:
            raise FormulaError(TOO_DEEP)
        if node.size > MAX_PARTS:
            raise FormulaError(TOO_MANY_PARTS)
        return node

    def translated(self, syntax: ast.expr) -> Node:
        match syntax:
            case ast.Constant():
                return self.number(syntax)
            case ast.Name(word):
                return self.name(self.spelt(word))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.node(operand)
            case ast.UnaryOp(ast.USub(), operand):
                return Node("negate", (self.node(operand),))
            case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
                return Node(OPERATORS[type(operator)], (self.node(left), self.node(right)))
            case ast.Subscript(array, index):
                places = index.elts if isinstance(index, ast.Tuple) else [index]
                if places:
                    return Node("index", (self.node(array), *map(self.place, places)))
            case ast.Call(ast.Name(word), arguments, []) if word in FUNCTIONS:
                return self.call(word, arguments)
            case ast.Call(ast.Name(word)):
                raise self.unknown_function(self.spelt(word))
            case ast.Call(ast.Attribute(attr=word)) | ast.Attribute(attr=word):
                if word in (*FUNCTIONS, "pi", *OTHER_NAMES):
                    plain = OTHER_NAMES.get(word, word)
                    raise self.refusal(syntax, f"has a dot; write {plain}, with nothing before it")
            case ast.Call():
                raise self.refusal(syntax, "lacks a *; write each product out, as in 2 * (a + b)")
            case ast.Compare() | ast.BoolOp():
                raise self.refusal(syntax, "is a statement, where a number is needed")
            case ast.GeneratorExp() | ast.ListComp():
                raise self.refusal(syntax, f"must stand alone in sum or prod, as in {LOOP_EXAMPLE}")
        vocabulary = f"numbers, names, + - * / ** % @, indices, pi, {', '.join(FUNCTIONS)}"
        raise self.refusal(syntax, f"is not in the vocabulary: {vocabulary}")

    def number(self, syntax: ast.Constant) -> Node:
        """From the text, since Python's float is already rounded."""
        word = self.typed(syntax).replace("_", "")
        try:
            digits = abs(Decimal(word).adjusted())
        except InvalidOperation:
            raise self.refusal(
                syntax, "is not a real number that can be read; write one as 12 or 1.5e-3"
            ) from None
        if digits > MAX_DIGITS:
            raise self.refusal(syntax, f"is too large: the limit is {MAX_DIGITS:,} digits")
        return Node("number", word=word)

    def spelt(self, word: str) -> str:
        return self.parser.spellings.get(word, word.replace(LAMBDA, "lambda"))

    def known_names(self) -> list[str]:
        return [*self.counters, *self.parser.names, *self.parser.let_texts]

    def name(self, word: str) -> Node:
        if word in self.counters:
            return Node("counter", word=word)
        if word in self.parser.names:
            return Node("input", word=word)
        if word in self.parser.let_texts:
            return self.parser.let(word)
        if word == "π":
            return self.name("pi")
        if word == "pi":
            return Node("pi", word=word)
        known = self.known_names()
        if word in FUNCTIONS:
            hint = f"; write {word}(x) for the function"
        elif word in OTHER_NAMES:
            hint = f"; write {OTHER_NAMES[word]}"
        elif all(letter in [*known, "π"] for letter in word):
            hint = f"; write {' * '.join(word)} for a product"
        else:
            hint = suggestion(word, [*known, "pi"])
        raise FormulaError(f"unknown name {shortened(word)!r}, which is in neither `over` nor `let`{hint}")

    def unknown_function(self, word: str) -> FormulaError:
        if word in (*self.known_names(), "pi", "π"):
            return FormulaError(f"{word!r} is no function; write {word} * (...) for a product")
        if word == "range":
            return FormulaError(f"range belongs after `for`, as in {LOOP_EXAMPLE}")
        hint = f"; write {OTHER_NAMES[word]}" if word in OTHER_NAMES else suggestion(word, FUNCTIONS)
        hint = hint or f"; choose from {', '.join(FUNCTIONS)}"
        return FormulaError(f"unknown function {shortened(word)!r}{hint}")

    def call(self, function: str, arguments: list[ast.expr]) -> Node:
        match arguments:
            case [ast.GeneratorExp(term, loops) | ast.ListComp(term, loops)] if function in ("sum", "prod"):
                return self.loop(f"{function}_over", term, loops)
            case [_, _] if function == "log":
                raise FormulaError("log takes one argument; write log(x) / log(b) for the base b")
        if function in OF_TWO and len(arguments) != 2:
            raise FormulaError(f"{function} takes two arguments, not {len(arguments)}")
        if not arguments or (function in OF_ONE and len(arguments) != 1):
            raise FormulaError(f"{function} takes one argument, not {len(arguments)}")
        return Node(function, tuple(map(self.node, arguments)))

    def loop(self, kind: str, term: ast.expr, loops: list[ast.comprehension]) -> Node:
        """Several `for`s become sums inside one another."""
        if not loops:
            return self.node(term)
        match loops[0]:
            case ast.comprehension(ast.Name(word), ast.Call(ast.Name("range"), [_, *_] as given, []), [], 0):
                counter = self.spelt(word)
                ends = [self.node(end) for end in given]
            case _:
                raise FormulaError(f"`for` takes one name, a range and no `if`, as in {LOOP_EXAMPLE}")
        if len(ends) > 3:
            raise FormulaError("range takes at most a start, a stop and a step")
        if counter in (*self.parser.names, *self.parser.let_texts, "pi", "π"):
            raise FormulaError(f"`for {counter}` hides another {counter!r}; count with a different name")
        if len(ends) == 1:
            ends.insert(0, number(0))
        if len(ends) == 2:
            ends.append(number(1))
        self.counters.append(counter)
        inner = self.loop(kind, term, loops[1:])
        self.counters.pop()
        return Node(kind, (inner, *ends), counter)

    def place(self, syntax: ast.expr | None) -> Node:
        """What stands for one axis between square brackets, or one end of a slice."""
        match syntax:
            case None | ast.Constant(None):
                return BLANK
            case ast.Slice(start, stop, step):
                return Node("slice", (self.place(start), self.place(stop), self.place(step)))
        return self.node(syntax)


def _syntax(line: str) -> ast.expr:
    if not line:
        raise FormulaError("the formula is empty")
    for pattern, message in MISTAKES.items():
        if re.search(pattern, line):
            raise FormulaError(message)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(line, mode="eval").body
    except (RecursionError, MemoryError):
        raise FormulaError(TOO_DEEP) from None
    except (SyntaxError, ValueError) as error:
        cause = error.msg if isinstance(error, SyntaxError) else str(error)
    if "too many nested" in cause:
        raise FormulaError(TOO_DEEP)
    if gap := MISSING_TIMES.search(KEYWORDS.sub(",", line.replace(LAMBDA, "lambda"))):
        raise FormulaError(
            f"a * or a bracket is missing at `{gap[0]}`; write 2 * x for 2x, and sin(x) for sin x"
        )
    raise FormulaError(f"the formula does not parse as a Python expression: {cause}")
