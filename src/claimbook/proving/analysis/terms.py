"""Building, inspecting and differentiating expressions."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple
from weakref import WeakKeyDictionary

from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import GaveUp

ZERO, HALF, ONE, TWO, PI = rational(0), rational(Fraction(1, 2)), rational(1), rational(2), Expr("pi")


class Outline(NamedTuple):
    names: frozenset[str]
    operations: frozenset[str]
    depth: int
    # The same in every process, unlike `hash`, so that ties are always broken alike.
    checksum: int


_OUTLINES: WeakKeyDictionary[Expr, Outline] = WeakKeyDictionary()


def outline(expr: Expr) -> Outline:
    if known := _OUTLINES.get(expr):
        return known
    at_hand = all(argument in _OUTLINES for argument in expr.arguments)
    for node in [expr] if at_hand else walk(expr):
        if node not in _OUTLINES:
            parts = [_OUTLINES[argument] for argument in node.arguments]
            leaf = node.leaf if isinstance(node.leaf, str) else hash(node.leaf or 0)
            own_name = frozenset([leaf] if isinstance(leaf, str) else [])
            _OUTLINES[node] = Outline(
                own_name.union(*(part.names for part in parts)),
                frozenset([node.operation]).union(*(part.operations for part in parts)),
                1 + max((part.depth for part in parts), default=0),
                zlib.crc32(repr((node.operation, leaf, [part.checksum for part in parts])).encode()),
            )
    return _OUTLINES[expr]


def names(expr: Expr) -> frozenset[str]:
    return outline(expr).names


def uses(expr: Expr, *operations: str) -> bool:
    return not outline(expr).operations.isdisjoint(operations)


def size(expr: Expr) -> int:
    return sum(1 for _ in walk(expr))


def fraction(expr: Expr) -> Fraction | None:
    return expr.leaf if isinstance(expr.leaf, Fraction) else None


def whole(expr: Expr) -> int | None:
    value = fraction(expr)
    return int(value) if value is not None and value.denominator == 1 else None


def power(base: Expr, exponent: Fraction | int) -> Expr:
    if exponent == 0 or base is ONE:
        return ONE
    return base if exponent == 1 else Expr("power", base, rational(exponent))


def scaled(factor: Fraction | int, expr: Expr) -> Expr:
    return rational(factor) if expr is ONE else product([rational(factor), expr])


def product(factors: Iterable[Expr]) -> Expr:
    result = ONE
    for factor in factors:
        if factor is ZERO:
            return ZERO
        if factor is not ONE:
            result = factor if result is ONE else result * factor
    return result


def total(terms: Sequence[Expr]) -> Expr:
    """A balanced sum, so that a long one is not deep."""
    terms = [term for term in terms if term is not ZERO]
    if len(terms) <= 1:
        return terms[0] if terms else ZERO
    middle = len(terms) // 2
    return total(terms[:middle]) + total(terms[middle:])


def exp(expr: Expr) -> Expr:
    return Expr("exp", expr)


def log(expr: Expr) -> Expr:
    return Expr("log", expr)


def sqrt(expr: Expr) -> Expr:
    return power(expr, Fraction(1, 2))


def replaced(expr: Expr, replacements: Mapping[Expr, Expr]) -> Expr:
    new = dict(replacements)
    for node in walk(expr):
        if node not in new:
            new[node] = Expr(node.operation, *(new[part] for part in node.arguments), leaf=node.leaf)
    return new[expr]


def derivative(expr: Expr, x: Expr) -> Expr:
    """Right wherever `definedness.smooth` holds."""
    slopes = {x: ONE}
    for node in walk(expr):
        if node is not x:
            inner = [slopes[argument] for argument in node.arguments]
            moving = [index for index, slope in enumerate(inner) if slope is not ZERO]
            slopes[node] = total([product([_partial(node, index), inner[index]]) for index in moving])
    return slopes[expr]


def _partial(node: Expr, index: int) -> Expr:
    """The derivative of an operation by one of its arguments."""
    u, v = node.arguments[0], node.arguments[-1]
    match node.operation, index:
        case ("add", _) | ("subtract", 0):
            return ONE
        case "subtract", 1:
            return rational(-1)
        case "multiply", _:
            return node.arguments[1 - index]
        case "divide", _:
            return -node / v if index else ONE / v
        case "power", 0:
            return v * node / u if (exponent := fraction(v)) is None else v * power(u, exponent - 1)
        case "power", 1:
            return node * log(u)
        case "sqrt", _:
            return HALF / node
        case "abs", _:
            return u / node
        case "exp", _:
            return node
        case "log", _:
            return ONE / u
        case "sin", _:
            return Expr("cos", u)
        case "cos", _:
            return -Expr("sin", u)
        case "tan", _:
            return ONE + power(node, 2)
        case "asin", _:
            return ONE / sqrt(ONE - power(u, 2))
        case "acos", _:
            return -ONE / sqrt(ONE - power(u, 2))
        case "atan", _:
            return ONE / (ONE + power(u, 2))
        case "sinh", _:
            return Expr("cosh", u)
        case "cosh", _:
            return Expr("sinh", u)
        case "tanh", _:
            return ONE - power(node, 2)
        case "erf", _:
            return TWO * exp(-power(u, 2)) / sqrt(PI)
        case "gamma", _:
            return node * Expr("digamma", u)
    raise GaveUp(f"{node.operation} is not differentiated")
