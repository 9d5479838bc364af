"""Real expressions as shared trees. Nothing is simplified here, so no pole can be cancelled away."""

from collections.abc import Container, Iterator
from fractions import Fraction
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
        key = operation, arguments, leaf
        if (known := _KNOWN.get(key)) is None:
            known = _KNOWN[key] = super().__new__(cls)
            known.operation, known.arguments, known.leaf = key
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


_KNOWN: WeakValueDictionary[tuple[Operation, tuple[Expr, ...], Leaf], Expr] = WeakValueDictionary()


def rational(value: int | Fraction) -> Expr:
    return Expr("rational", leaf=Fraction(value))


def variable(name: str) -> Expr:
    return Expr("variable", leaf=name)


def walk(*roots: Expr, known: Container[Expr] = ()) -> Iterator[Expr]:
    """Each distinct part once, after its arguments. A long sum is too deep for recursion.

    A part that is `known` is passed over, and its arguments are not visited.
    """
    done: set[Expr] = set()
    stack = list(reversed(roots))
    while stack:
        node = stack[-1]
        if waiting := [part for part in node.arguments if part not in done and part not in known]:
            stack += reversed(waiting)
            continue
        stack.pop()
        if node not in done and node not in known:
            done.add(node)
            yield node
