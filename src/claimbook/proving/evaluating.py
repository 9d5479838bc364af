"""The value of an expression at a point, exactly or as a ball."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from types import MappingProxyType

from flint import arb, ctx, fmpq

from claimbook.proving.arithmetic import (
    MAX_EXACT_BITS,
    OF_HALF_TURNS,
    OPERATIONS,
    ZERO,
    Number,
    exact,
    settled,
)
from claimbook.proving.expressions import APPROXIMATION, Expr, rational, walk
from claimbook.proving.statements import GaveUp, Relation

Value = Fraction | arb
Point = Mapping[str, Fraction | int]

NO_POINT: Point = MappingProxyType({})
PRECISIONS = (128, 512, 4096)
MANY_STEPS, ROUGH_BITS = 300, 512
# A ball beyond two to this power, or its inverse, is not written out as a fraction.
MAX_EXPONENT = 2**20


def value_at(expr: Expr, point: Point = NO_POINT, *, bits: int = 128) -> Value:
    """Raises `Undefined` if there surely is no value, and `GaveUp` if `bits` are too few to tell."""
    return expr.leaf if type(expr.leaf) is Fraction else compiled(expr)(point, bits)


def holds_at(
    relation: Relation, point: Point = NO_POINT, precisions: tuple[int, ...] = PRECISIONS
) -> bool | None:
    """None if the highest precision does not tell. Raises `Undefined`."""
    for value in _ever_closer(relation.expression, point, precisions):
        if value > 0:
            return relation.sign != "=="
        if value == 0:
            return relation.sign != ">"
        if value < 0:
            return False
    return None


def _ever_closer(expr: Expr, point: Point, precisions: tuple[int, ...]) -> Iterator[Number]:
    # Over many steps fractions grow long, while a ball stays short and nearly always tells.
    if point and len(compiled(expr)) > MANY_STEPS:
        with suppress(GaveUp):
            yield compiled(expr)(point, ROUGH_BITS, longest=ROUGH_BITS)
    for bits in precisions:
        with suppress(GaveUp):
            yield value_at(expr, point, bits=bits)


def as_fraction(value: Value) -> Fraction:
    """A ball gives its midpoint, or raises `GaveUp` if that has millions of digits."""
    if not isinstance(value, arb):
        return value
    mantissa, exponent = value.mid().man_exp()
    if abs(exponent) > MAX_EXPONENT:
        raise GaveUp("a number is too large or too small to write out")
    return int(mantissa) * Fraction(2) ** int(exponent)


def approximate_ball(value: float) -> arb:
    radius = max(abs(Fraction(value)) * APPROXIMATION, Fraction(math.ulp(0)))
    return arb(value) + arb(0, 1) * exact(radius)


@lru_cache(maxsize=256)
class compiled:
    """An expression as a list of steps, to be evaluated at many points. Calling it is `value_at`."""

    def __init__(self, expr: Expr) -> None:
        self._start: list[Number] = []
        self._variables: list[tuple[int, str]] = []
        # Where the result goes, the function, and where its arguments are.
        self._steps: list[tuple[int, Callable[..., Number], list[int]]] = []
        self._places: dict[Expr, int] = {}
        self._whole = expr
        self._add(expr)
        self._result = self._places[expr]

    @cached_property
    def _half_turns(self) -> dict[Expr, Expr]:
        return half_turns(self._whole)

    def _add(self, expr: Expr) -> None:
        for node in walk(expr):
            if node in self._places:
                continue
            function, arguments = OPERATIONS.get(node.operation), node.arguments
            if node.operation in OF_HALF_TURNS and arguments[0] in self._half_turns:
                function, arguments = OF_HALF_TURNS[node.operation], (self._half_turns[arguments[0]],)
                self._add(arguments[0])
            elif node.operation == "subtract" and arguments[0] is arguments[1]:
                function, arguments = lambda: ZERO, ()
            elif isinstance(node.leaf, float):
                function = partial(approximate_ball, node.leaf)
            place = self._places[node] = len(self._start)
            self._start.append(exact(node.leaf) if type(node.leaf) is Fraction else None)
            if isinstance(node.leaf, str):
                self._variables.append((place, node.leaf))
            elif function:
                self._steps.append((place, function, [self._places[argument] for argument in arguments]))

    def __len__(self) -> int:
        return len(self._steps)

    def __call__(self, point: Point = NO_POINT, bits: int = 128, longest: int = MAX_EXACT_BITS) -> Value:
        """A fraction of more than `longest` bits becomes a ball."""
        values = self._start.copy()
        for place, name in self._variables:
            values[place] = exact(point[name])
        # `ctx.workprec` costs as much as a small expression does.
        usual_bits, ctx.prec = ctx.prec, bits
        try:
            for place, function, arguments in self._steps:
                values[place] = settled(function(*[values[argument] for argument in arguments]), longest)
        finally:
            ctx.prec = usual_bits
        result: arb | fmpq = values[self._result]
        return Fraction(int(result.p), int(result.q)) if isinstance(result, fmpq) else result


def half_turns(expr: Expr) -> dict[Expr, Expr]:
    """Each part that is written as π times something, with that something."""
    found: dict[Expr, Expr] = {}
    for node in walk(expr):
        if node.operation == "pi":
            found[node] = rational(1)
        elif node.operation in ("add", "subtract", "multiply", "divide"):
            left, right = node.arguments
            if node.operation in ("add", "subtract"):
                if right in found and (left in found or left is rational(0)):
                    found[node] = Expr(node.operation, found.get(left, left), found[right])
            elif left in found:
                found[node] = Expr(node.operation, found[left], right)
            elif right in found and node.operation == "multiply":
                found[node] = left * found[right]
    return found
