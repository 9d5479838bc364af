"""One variable: the sign near each end by derivatives, and Taylor forms on what lies between."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from flint import arb, arb_series, ctx, fmpq

from claimbook.proving.analysis.budget import spend
from claimbook.proving.analysis.definedness import has_corner, smooth
from claimbook.proving.analysis.ends import Ends
from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.limits import toward
from claimbook.proving.analysis.scopes import End, sign_at
from claimbook.proving.analysis.spans import INFINITY, Span, around, as_plain, ball_of, middle, steps
from claimbook.proving.analysis.terms import (
    PI,
    ZERO,
    exp,
    fraction,
    log,
    names,
    replaced,
    scaled,
    size,
    sqrt,
    uses,
)
from claimbook.proving.evaluating import as_fraction, value_at
from claimbook.proving.expressions import Expr, rational
from claimbook.proving.statements import GaveUp, Undefined

ORDER = 9
FAR = 8
MAX_PIECES = 1200
# At these depths of halving, the piece is taken to hold a point at which the bound is attained.
GUESS_AT, MAX_HALVINGS = (24, 48), 130


def by_widening(search: Search, goal: Goal) -> bool | None:
    """Drops a far end. The sign of a tail is easily found, while terms that cancel there need tiny pieces."""
    if len(goal.scope.ranges) != 1 or not uses(goal.expr, "exp", "gamma"):
        return None
    [each] = goal.scope.ranges.values()
    span = each.span
    span = span._replace(low=-INFINITY) if span.low < -FAR else span
    span = span._replace(high=INFINITY) if span.high > FAR else span
    return None if span == each.span else search.show(goal.on(goal.scope.having(each._replace(span=span))))


def on_a_line(search: Search, goal: Goal) -> bool | None:
    if len(goal.scope.ranges) != 1 or goal.sign == "==" or has_corner(goal.expr):
        return None
    [(x, each)] = goal.scope.ranges.items()
    if each.integer or not search.first_try(on_a_line, goal):
        return None
    ends = goal.scope.ends(x)
    low, high = (_innermost(ends, side) for side in (1, -1))
    inside = goal.on(goal.scope.between(x, [end._replace(is_open=True) for end in (low, high) if end]))
    attained = [
        goal.about(replaced(goal.expr, {x: end.at})) for end in (low, high) if end and not end.is_open
    ]
    if not (inside.plausible and smooth(search.show, inside, x) and search.show(*attained)):
        return False
    if low is None and high is None and (period := _period(inside, x)):
        low, high = End(ZERO, 1, False), End(period, -1, True)
        return search.show(goal.on(goal.scope.between(x, [low, high])))
    return _between(search, goal, x, low, high)


def _innermost(ends: list[End], side: int) -> End | None:
    on_this_side = [end for end in ends if end.side == side]
    return max(
        on_this_side, key=lambda end: (side * as_fraction(value_at(end.at)), end.is_open), default=None
    )


def _period(goal: Goal, x: Expr) -> Expr | None:
    for period in scaled(2, PI), rational(2), scaled(12, PI):
        if goal.scope.simplified(replaced(goal.expr, {x: x + period}) - goal.expr) is ZERO:
            return period
    return None


def _between(search: Search, goal: Goal, x: Expr, low: End | None, high: End | None) -> bool:
    """On an open interval, on which the expression is smooth."""
    bounds = []
    for side, end, other in (1, low, high), (-1, high, low):
        sign, reach = Ends(_room(end, other)).stretch(toward(end or side, goal.expr, x))
        if sign != 1:
            return False
        inner = goal.scope.span(end.at + rational(side * reach) if end else rational(-side / reach))
        bounds.append(inner.low if side == 1 else inner.high)
    tight = _subdivide(goal, x, Span(*bounds))
    if tight is None:
        return True
    return (
        search.show(goal.about(replaced(goal.expr, {x: tight})))
        and _between(search, goal, x, low, End(tight, -1, True))
        and _between(search, goal, x, End(tight, 1, True), high)
    )


def _room(end: End | None, other: End | None) -> Fraction:
    """A power of two for how far t may go, so that x stays well short of the other end."""
    room = Fraction(1, 2)
    if end and other:
        gap = around(_constant(scaled(end.side, other.at - end.at)))
        room = min(room, as_plain(max(gap.low, fmpq(0))) / 4)
    elif other:
        room = 1 / (2 * abs(as_fraction(value_at(other.at, bits=ctx.prec))) + 2)
    if room <= 0:
        raise GaveUp("the interval may be empty")
    return Fraction(1, 2 ** math.ceil(1 / room - 1).bit_length())


def _subdivide(goal: Goal, x: Expr, whole: Span) -> Expr | None:
    """None if the expression is positive on the span, or else a point within it at which it seems zero."""
    pieces = [(whole, 0)]
    cost = 25 * size(goal.expr)
    for _ in range(MAX_PIECES):
        if not pieces:
            return None
        piece, halvings = pieces.pop()
        spend(cost)
        if _positive(goal.expr, piece):
            continue
        centre = middle(piece)
        sign = sign_at(goal.expr, {str(x.leaf): as_plain(centre)}, ctx.prec)
        if sign == -1 or halvings > MAX_HALVINGS:
            break
        if sign != 1 or halvings in GUESS_AT:
            for guess in _guesses(as_plain(centre)):
                place = goal.scope.span(guess)
                within = whole.low < place.low and place.high < whole.high
                if within and not sign_at(replaced(goal.expr, {x: guess}), {}, ctx.prec):
                    return guess
        halved = halvings + (2 * centre == piece.low + piece.high)
        pieces += [(Span(centre, piece.high), halved), (Span(piece.low, centre), halved)]
    raise GaveUp("interval subdivision did not decide")


def _guesses(near: Fraction) -> Iterator[Expr]:
    """Plain numbers that are close to this one."""
    sign, point = (1 if near > 0 else -1), rational(near)
    forms: list[tuple[Expr, Callable[[Expr], Expr]]] = [
        (point, lambda plain: plain),
        (point / PI, lambda plain: plain * PI),
        (point * point, lambda plain: scaled(sign, sqrt(plain))),
        (log(point), exp),
        (exp(point), log),
    ]
    for inverse, form in forms:
        try:
            guess = form(rational(as_fraction(value_at(inverse)).limit_denominator(1000)))
            value_at(guess)
        except (GaveUp, Undefined):
            continue
        yield guess


def _positive(expr: Expr, piece: Span) -> bool:
    """By Taylor's theorem around the middle, with the remainder's coefficient taken over the whole piece."""
    ball = ball_of(piece)
    try:
        over_all = _series(expr, ball)
        if over_all[0] > 0:
            return True
        coefficients = _series(expr, ball.mid())[:ORDER] + over_all[ORDER:]
    except (ValueError, ZeroDivisionError):
        # flint refuses to divide by a series whose first term may be zero.
        return False
    radius = ball.rad()
    loss = arb(0)
    for degree, coefficient in enumerate(coefficients[1:], start=1):
        if degree % 2 or not coefficient > 0:
            loss += abs(coefficient) * radius**degree
    return bool(coefficients[0] > loss)


def _series(expr: Expr, at: arb) -> list[arb]:
    """The first Taylor coefficients in the expression's one variable."""
    values: dict[Expr, Any] = {}
    for node in steps(expr):
        parts = [values[argument] for argument in node.arguments]
        if not names(node):
            values[node] = _constant(node)
        elif node.operation == "variable":
            values[node] = arb_series([at, 1], prec=ORDER + 1)
        elif node.operation == "add":
            values[node] = parts[0] + parts[1]
        elif node.operation == "multiply":
            values[node] = parts[0] * parts[1]
        elif node.operation == "divide":
            values[node] = parts[0] * _inverse(parts[1])
        elif node.operation == "power":
            values[node] = _power(parts[0], fraction(node.arguments[1]))
        elif node.operation == "digamma":
            raise GaveUp("digamma has no series here")
        else:
            values[node] = getattr(parts[0], node.operation)()
    if values[expr].prec <= ORDER:
        raise GaveUp("flint's series are too short")
    found: list[arb] = values[expr].coeffs()
    if not all(coefficient.is_finite() for coefficient in found):
        raise ValueError
    return found + [arb(0)] * (ORDER + 1 - len(found))


def _constant(node: Expr) -> arb:
    value = value_at(node, bits=ctx.prec)
    return value if isinstance(value, arb) else arb(fmpq(value.numerator, value.denominator))


def _inverse(series: Any) -> Any:
    return series.inv() if isinstance(series, arb_series) else 1 / series


def _power(series: Any, exponent: Fraction | None) -> Any:
    if exponent is None:
        raise GaveUp("a power has no series here")
    if exponent.denominator == 1 and 0 < exponent <= 256:
        half = _power(series, exponent // 2 + Fraction(0)) if exponent > 1 else 1
        return half * half * series if exponent % 2 else half * half
    return (series.log() * exponent.numerator / exponent.denominator).exp()
