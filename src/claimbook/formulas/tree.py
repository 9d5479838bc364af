"""A parsed formula, and the way back to its text."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from claimbook.formulas.limits import FormulaError

SIGNS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "mod": "%",
    "matmul": "@",
    "power": "**",
}
OF_ONE = (
    "abs", "floor", "sqrt", "exp", "log", "sin", "cos", "tan", "asin", "acos", "atan",
    "sinh", "cosh", "tanh", "erf", "gamma", "factorial", "sum", "prod",
)  # fmt: skip
OF_TWO = ("binomial", "xlogy")
FUNCTIONS = (*OF_ONE, *OF_TWO, "min", "max")
LOOPS = {"sum_over": "sum", "prod_over": "prod"}

# How tightly each operation binds in Python. Anything else needs no brackets.
BINDING = {
    "add": 1,
    "subtract": 1,
    "multiply": 2,
    "divide": 2,
    "mod": 2,
    "matmul": 2,
    "negate": 3,
    "power": 4,
}
TIGHTEST = 5


@dataclass(frozen=True, eq=False)
class Node:
    """`kind` is a key of SIGNS, one of FUNCTIONS, or one of these:

    number                 `word` is the number as typed
    pi, input, counter     `word` is the name; a counter is the `i` of `for i in range(...)`
    let                    `word` is the name, and the one part is what it stands for
    negate                 one part
    index                  the array, then for each axis a number, a slice or a blank (a new axis)
    slice                  start, stop and step, each of which may be a blank
    sum_over, prod_over    `word` is the counter; the term, start, stop and step
    """

    kind: str
    parts: "tuple[Node, ...]" = ()
    word: str = ""

    @cached_property
    def value(self) -> Fraction:
        """Of a number."""
        return Fraction(Decimal(self.word))

    @cached_property
    def size(self) -> int:
        return 1 + sum(part.size for part in self.parts)

    @cached_property
    def depth(self) -> int:
        return 1 + max((part.depth for part in self.parts), default=0)

    def is_number(self, value: int) -> bool:
        return self.kind == "number" and self.value == value


BLANK = Node("blank")


def number(value: int | Decimal) -> Node:
    return Node("number", word=str(value))


def walk(*roots: Node) -> Iterator[Node]:
    """Every part, from left to right and through each `let`."""
    stack = list(reversed(roots))
    while stack:
        node = stack.pop()
        yield node
        stack += reversed(node.parts)


def inputs(*roots: Node) -> frozenset[str]:
    return frozenset(node.word for node in walk(*roots) if node.kind == "input")


@contextmanager
def inside_let(name: str) -> Iterator[None]:
    """Blames a fault on the innermost `let` entry."""
    try:
        yield
    except FormulaError as error:
        error.let = error.let or name
        raise


def source(node: Node, binding: int = 0) -> str:
    """Text that parses to the same tree, in brackets if it binds less tightly than `binding`."""
    own = BINDING.get(node.kind, TIGHTEST)
    if own < binding:
        return f"({source(node)})"
    match node.kind, node.parts:
        case "number" | "pi" | "input" | "counter" | "let", _:
            return node.word
        case "blank", _:
            return "None"
        case "negate", [operand]:
            return f"-{source(operand, own)}"
        case "power", [base, exponent]:
            return f"{source(base, TIGHTEST)}**{source(exponent, BINDING['negate'])}"
        case kind, [left, right] if kind in SIGNS:
            return f"{source(left, own)} {SIGNS[kind]} {source(right, own + 1)}"
        case "index", [array, *places]:
            return f"{source(array, TIGHTEST)}[{', '.join(map(source, places))}]"
        case "slice", ends:
            return ":".join("" if end is BLANK else source(end) for end in ends).removesuffix(":")
        case kind, [term, start, stop, step] if kind in LOOPS:
            ends = (start, stop) if step.is_number(1) else (start, stop, step)
            return f"{LOOPS[kind]}({source(term)} for {node.word} in range({', '.join(map(source, ends))}))"
    return f"{node.kind}({', '.join(map(source, node.parts))})"


def shortened(text: str, length: int = 60) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def quoted(node: Node) -> str:
    return f"`{shortened(source(node))}`"
