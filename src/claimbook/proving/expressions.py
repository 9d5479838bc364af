"""Real expressions as shared trees. Nothing is simplified here, so no pole can be cancelled away."""

from collections.abc import Container, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Literal
from weakref import WeakValueDictionary

Operation = Literal[
    # Leaves. An `approximate` is some real number within rounding of a float, such as `math.log(2)`.
    "rational", "approximate", "variable", "pi",
    # With two arguments.
    "add", "subtract", "multiply", "divide", "power", "mod", "min", "max", "xlogy", "binomial",
    # With one.
    "abs", "floor", "sqrt", "exp", "log", "sin", "cos", "tan", "asin", "acos", "atan",
    "sinh", "cosh", "tanh", "erf", "gamma", "loggamma", "digamma", "factorial",
]  # fmt: skip
Leaf = Fraction | float | str | None

# An `approximate` lies within this share of its float: a few roundings.
APPROXIMATION = Fraction(1, 2**49)


class Expr:
    """Equal trees are one object, so an expression is compared and hashed by identity."""

    __slots__ = ("__weakref__", "arguments", "leaf", "operation")
    operation: Operation
    arguments: "tuple[Expr, ...]"
    leaf: Leaf

    def __new__(cls, operation: Operation, *arguments: "Expr", leaf: Leaf = None) -> "Expr":
        # A fraction is slow to hash.
        key = operation, arguments, leaf.as_integer_ratio() if type(leaf) is Fraction else leaf
        if (known := _KNOWN.get(key)) is None:
            known = _KNOWN[key] = super().__new__(cls)
            known.operation, known.arguments, known.leaf = operation, arguments, leaf
        return known

    def __add__(self, other: "Expr") -> "Expr":
        return Expr("add", self, other)

    def __sub__(self, other: "Expr") -> "Expr":
        return Expr("subtract", self, other)

    def __mul__(self, other: "Expr") -> "Expr":
        return Expr("multiply", self, other)

    def __truediv__(self, other: "Expr") -> "Expr":
        return Expr("divide", self, other)

    def __neg__(self) -> "Expr":
        return rational(0) - self

    def __repr__(self) -> str:
        if self.arguments:
            return f"{self.operation}({', '.join(map(repr, self.arguments))})"
        return self.operation if self.leaf is None else str(self.leaf)


_KNOWN: WeakValueDictionary[tuple[Operation, tuple[Expr, ...], object], Expr] = WeakValueDictionary()


def rational(value: int | Fraction) -> Expr:
    return Expr("rational", leaf=value) if type(value) is Fraction else _rational(value)


@lru_cache(maxsize=256)
def _rational(value: int | Fraction) -> Expr:
    return Expr("rational", leaf=Fraction(value))


def variable(name: str) -> Expr:
    return Expr("variable", leaf=name)


def walk(*roots: Expr, known: Container[Expr] = ()) -> Iterator[Expr]:
    """Each distinct part once, after its arguments. A long sum is too deep for recursion.

    A part that is `known` is passed over, and its arguments are not visited.
    """
    done: set[Expr] = set()
    # A part is met twice: first to put its arguments above it, and then, with `is_ready`, to be given out.
    stack = [(root, False) for root in reversed(roots)]
    while stack:
        node, is_ready = stack.pop()
        if node in done or node in known:
            continue
        if is_ready or not node.arguments:
            done.add(node)
            yield node
        else:
            stack.append((node, True))
            for part in reversed(node.arguments):
                stack.append((part, False))
