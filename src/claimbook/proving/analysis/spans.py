"""The range of an expression over a box, from arb's values at the ends.

A ball cannot be unbounded, and cannot say that an end is left out, as 0 is for log(1 + x) with x > 0.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from flint import arb, ctx, fmpq

from claimbook.proving.analysis.budget import spend
from claimbook.proving.arithmetic import HALF, ONE, OPERATIONS, ZERO, Number, exact, is_whole
from claimbook.proving.evaluating import approximate_ball
from claimbook.proving.expressions import Expr, walk
from claimbook.proving.statements import GaveUp, Undefined

INFINITY: Number = arb.pos_inf()
HUGE = fmpq(2**2000)
Signs = frozenset[int]


class Span(NamedTuple):
    """An end is an `fmpq`, or an infinite `arb`. An open end is not attained."""

    low: Number = -INFINITY
    high: Number = INFINITY
    low_open: bool = False
    high_open: bool = False

    def __hash__(self) -> int:
        return hash(tuple(end for end, _ in self.ends if finite(end)))

    @property
    def signs(self) -> Signs:
        below = self.low < 0 or (self.low == 0 and not self.low_open)
        above = self.high > 0 or (self.high == 0 and not self.high_open)
        possible = {-1: self.low < 0, 0: below and above, 1: self.high > 0}
        return frozenset(sign for sign in possible if possible[sign])

    @property
    def bounded(self) -> bool:
        return finite(self.low) and finite(self.high)

    @property
    def empty(self) -> bool:
        return bool(self.low > self.high or (self.low == self.high and (self.low_open or self.high_open)))

    @property
    def ends(self) -> tuple[tuple[Number, bool], ...]:
        return (self.low, self.low_open), (self.high, self.high_open)

    def meet(self, other: "Span") -> "Span":
        low, low_open = max(self.ends[0], other.ends[0])
        high, high_open = min(self.ends[1], other.ends[1], key=lambda end: (end[0], not end[1]))
        return Span(low, high, low_open, high_open)


EVERYTHING, NOT_NEGATIVE, POSITIVE = Span(), Span(ZERO), Span(ZERO, low_open=True)
UNIT = Span(-ONE, ONE)
# Where each function is defined and strictly increasing.
INCREASING = {
    "sqrt": NOT_NEGATIVE, "log": POSITIVE, "asin": UNIT,
    "exp": EVERYTHING, "atan": EVERYTHING, "sinh": EVERYTHING, "tanh": EVERYTHING, "erf": EVERYTHING,
}  # fmt: skip
RANGES = {
    "exp": POSITIVE, "sqrt": NOT_NEGATIVE, "cosh": Span(ONE), "sin": UNIT, "cos": UNIT,
    "tanh": Span(-ONE, ONE, True, True), "erf": Span(-ONE, ONE, True, True),
}  # fmt: skip
# The gamma function falls until the first of these, and rises from the second.
GAMMA_TURNS = fmpq(14616321, 10**7), fmpq(14616322, 10**7)


def finite(end: Number) -> bool:
    return type(end) is fmpq


def as_plain(end: fmpq) -> Fraction:
    return Fraction(int(end.p), int(end.q))


def span_of(expr: Expr, known: Mapping[Expr, Span]) -> Span:
    """`known` has the span of each variable, and may have that of any other part."""
    spans: dict[Expr, Span] = {}
    spend(12 * len(steps(expr)))
    for node in steps(expr):
        if node.operation == "variable":
            span = known[node]
        else:
            span = _applied(node, *(spans[argument] for argument in node.arguments))
            span = span.meet(known[node]) if node in known else span
        # An empty span means that no point is left, so that any other will do.
        spans[node] = EVERYTHING if span.empty else span
    return spans[expr]


@lru_cache(maxsize=512)
def steps(expr: Expr) -> tuple[Expr, ...]:
    return tuple(walk(expr))


def around(value: Number) -> Span:
    return Span(_below(value), -_below(-value))


def ball_of(span: Span) -> arb:
    return arb(span.low).union(arb(span.high))


def _below(value: Number) -> Number:
    """A short fraction that is at most the value."""
    if type(value) is fmpq and value.height_bits() <= 4 * ctx.prec:
        return value
    low = arb(value).lower()
    if low > HUGE:
        return HUGE
    if not low >= -HUGE:
        return -INFINITY
    if abs(low) < 1 / HUGE:
        return ZERO if low >= 0 else -1 / HUGE
    return low.fmpq()


def _hull(values: Iterable[tuple[Number, bool]]) -> Span:
    """The span of values, each with whether it is only approached."""
    lows, negated_highs = [], []
    for value, is_open in values:
        lows.append((_below(value), is_open))
        negated_highs.append((_below(-value), is_open))
    low, high = min(lows), min(negated_highs)
    return Span(low[0], -high[0], low[1], high[1])


def negated(x: Span) -> Span:
    return Span(-x.high, -x.low, x.high_open, x.low_open)


def added(x: Span, y: Span) -> Span:
    low, high = _below(x.low + y.low), -_below(-x.high - y.high)
    return Span(low, high, x.low_open or y.low_open, x.high_open or y.high_open)


def multiplied(x: Span, y: Span) -> Span:
    corners = []
    for a, a_open in x.ends:
        for b, b_open in y.ends:
            if a == 0 or b == 0:
                corners.append((ZERO, (a_open or a != 0) and (b_open or b != 0)))
            else:
                corners.append((a * b, a_open or b_open))
    return _hull(corners)


def _inverse(x: Span) -> Span:
    if x.high <= 0 and x.low < 0:
        return negated(_inverse(negated(x)))
    if x.low < 0 or x.high == 0:
        return EVERYTHING
    low = 1 / x.high if finite(x.high) else ZERO
    return Span(low, INFINITY if x.low == 0 else 1 / x.low, x.high_open or not finite(x.high), x.low_open)


def _absolute(x: Span) -> Span:
    turn = [(ZERO, False)] if x.low < 0 < x.high else []
    return _hull([(abs(end), is_open) for end, is_open in x.ends] + turn)


def _monotone(operation: str, x: Span, *others: Number) -> Span:
    """For a function that is strictly monotone on the span, and rises wherever the span is unbounded."""
    values = []
    for direction, (end, is_open) in zip((-1, 1), x.ends, strict=True):
        if finite(end) and not (operation in ("log", "digamma") and end == 0):
            values.append((OPERATIONS[operation](end, *others), is_open))
        else:
            values.append((direction * (arb.pi() / 2 if operation == "atan" else INFINITY), True))
    return _hull(values).meet(RANGES.get(operation, EVERYTHING))


def _increasing(operation: str, x: Span) -> Span:
    x = x.meet(INCREASING[operation])
    return EVERYTHING if x.empty else _monotone(operation, x)


def _power(x: Span, y: Span) -> Span:
    if y.low != y.high:
        if x.signs == {1}:
            return _increasing("exp", multiplied(y, _increasing("log", x)))
        return NOT_NEGATIVE if x.low >= 0 else EVERYTHING
    if y.low <= 0:
        return around(ONE) if y.low == 0 else _inverse(_power(x, negated(y)))
    if not is_whole(y.low / 2 + HALF):
        x = _absolute(x) if is_whole(y.low) else x.meet(NOT_NEGATIVE)
    return EVERYTHING if x.empty else _monotone("power", x, y.low)


def _wave(operation: str, x: Span) -> Span:
    if not x.bounded or x.high - x.low > 7:
        return UNIT
    values = [(OPERATIONS[operation](end), is_open) for end, is_open in x.ends]
    # Counted so, a crest lies at each even number and a trough at each odd one.
    first, last = (arb(end) / arb.pi() - (HALF if operation == "sin" else 0) for end, _ in x.ends)
    first_turn, last_turn = around(first).low.ceil(), around(last).high.floor()
    if last_turn > first_turn:
        return UNIT
    if last_turn == first_turn and (operation == "sin" or 0 in x.signs or first_turn != 0):
        values.append((-ONE if first_turn % 2 else ONE, False))
    return _hull(values).meet(UNIT)


def _gamma(operation: str, x: Span) -> Span:
    if x.low >= GAMMA_TURNS[1]:
        return _monotone(operation, x)
    if not x.signs <= {1}:
        return _by_ball(operation, x)
    turn = OPERATIONS[operation](ball_of(Span(*GAMMA_TURNS)))
    values = [(turn, False)] if x.high > GAMMA_TURNS[0] else []
    for end, is_open in x.ends:
        values.append((OPERATIONS[operation](end) if finite(end) and end > 0 else INFINITY, is_open))
    return _hull(values)


def _by_ball(operation: str, *arguments: Span) -> Span:
    if not all(argument.bounded for argument in arguments):
        return EVERYTHING
    return around(OPERATIONS[operation](*map(ball_of, arguments)))


def _applied(node: Expr, x: Span = EVERYTHING, y: Span = EVERYTHING) -> Span:
    if isinstance(node.leaf, Fraction):
        return around(exact(node.leaf))
    if isinstance(node.leaf, float):
        return around(approximate_ball(node.leaf))
    match node.operation:
        case "pi":
            return around(arb.pi())
        case "add":
            return added(x, y)
        case "subtract":
            return added(x, negated(y))
        case "multiply":
            return _power(x, around(2 * ONE)) if node.arguments[0] is node.arguments[1] else multiplied(x, y)
        case "divide":
            return multiplied(x, _inverse(y))
    spend(30 if node.operation == "power" else 100)
    try:
        return _function(node.operation, x, y)
    except (GaveUp, Undefined):
        return EVERYTHING


def _function(operation: str, x: Span, y: Span) -> Span:
    match operation:
        case "power":
            return _power(x, y)
        case "abs":
            return _absolute(x)
        case "min":
            return Span(min(x.low, y.low), min(x.high, y.high))
        case "max":
            return Span(max(x.low, y.low), max(x.high, y.high))
        case "floor":
            low, high = (fmpq(end.floor()) if finite(end) else end for end, _ in x.ends)
            return Span(low, high)
        case "mod":
            return Span(ZERO, y.high, high_open=True) if y.low >= 0 else EVERYTHING
        case "xlogy":
            return multiplied(x, _increasing("log", y))
        case "sin" | "cos":
            return _wave(operation, x)
        case "tan":
            return multiplied(_wave("sin", x), _inverse(_wave("cos", x)))
        case "acos":
            return added(around(arb.pi() / 2), negated(_increasing("asin", x))).meet(NOT_NEGATIVE)
        case "cosh":
            return _monotone(operation, _absolute(x))
        case "gamma" | "loggamma":
            return _gamma(operation, x)
        case "factorial":
            return _gamma("gamma", added(x, around(ONE)))
        case "digamma":
            return _monotone(operation, x) if x.signs <= {1} else _by_ball(operation, x)
        case "binomial":
            return _by_ball(operation, x, y)
    return _increasing(operation, x)


def middle(span: Span) -> Number:
    """Where to cut. A span that covers many orders of magnitude is cut between them."""
    if span.high <= 0:
        return -middle(negated(span))
    if span.low < 0:
        return (span.low + span.high) / 2 if span.bounded and span.high - span.low < 64 else ZERO
    if not finite(span.high):
        return max(2 * span.low, span.low**2, ONE)
    if span.high > 16 * span.low and (span.low > 0 or span.high > 16):
        low = span.low or ONE
        return fmpq(2) ** ((_magnitude(low) + _magnitude(span.high)) // 2)
    return (span.low + span.high) / 2


def _magnitude(x: fmpq) -> int:
    return int(x.p.bit_length() - x.q.bit_length())
