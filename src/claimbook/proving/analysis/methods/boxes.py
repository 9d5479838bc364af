"""Interval subdivision in a few variables, of the expression as it was written."""

from collections.abc import Mapping

from flint import ctx, fmpq

from claimbook.proving.analysis.definedness import JUMPING, edge_of
from claimbook.proving.analysis.goals import Goal
from claimbook.proving.analysis.scopes import ALLOWED, sign_at
from claimbook.proving.analysis.spans import (
    Span,
    added,
    around,
    as_plain,
    finite,
    middle,
    multiplied,
    span_of,
    steps,
)
from claimbook.proving.analysis.terms import derivative, size, uses, whole
from claimbook.proving.arithmetic import Number
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import GaveUp

MAX_VARIABLES = 5
BITS = 64
# A side this short, or this far out, will not be decided by more cuts.
NARROWEST, FURTHEST = fmpq(1, 2**40), fmpq(2**200)
Box = Mapping[Expr, Span]


def by_boxes(goal: Goal, budget: int) -> bool:
    """The budget is the number of boxes times the size of what is evaluated on each."""
    scope = goal.scope.around(goal.expr)
    if goal.sign == "==" or not 0 < len(scope.ranges) <= MAX_VARIABLES or not goal.plausible:
        return False
    boxes: list[Box] = [{x: scope.known[x] for x in scope.ranges}]
    if any(span.empty for span in boxes[0].values()):
        return True
    slopes = _slopes(goal.expr, list(scope.ranges))
    cost = sum(size(expr) for expr in [goal.expr, *slopes.values(), *(expr for expr, _ in scope.conditions)])
    with ctx.workprec(BITS):
        for _ in range(budget // cost):
            if not boxes:
                break
            box = boxes.pop()
            if any(not span_of(expr, box).signs & ALLOWED[sign] for expr, sign in scope.conditions):
                continue
            if span_of(goal.expr, box).signs <= ALLOWED[goal.sign]:
                continue
            gradient = (
                {x: span_of(slope, box) for x, slope in slopes.items()} if _smooth(goal.expr, box) else {}
            )
            # A face may leave the scope, and would then be dropped with the box's other points.
            if gradient and not scope.conditions and (face := _lowest_face(box, gradient)) != box:
                boxes.append(face)
            elif not (gradient and _by_mean_value(goal, box, gradient)):
                halves = _halves(box)
                if not halves or _fails_within(goal.on(scope), box):
                    return False
                boxes += halves
    return not boxes


def _slopes(expr: Expr, variables: list[Expr]) -> dict[Expr, Expr]:
    try:
        return {} if uses(expr, *JUMPING) else {x: derivative(expr, x) for x in variables}
    except GaveUp:
        return {}


def _smooth(expr: Expr, box: Box) -> bool:
    """On the box with all its sides."""
    closed = {x: Span(span.low, span.high) for x, span in box.items()}
    for node in steps(expr):
        u, v = (node.arguments[0], node.arguments[-1]) if node.arguments else (node, node)
        if node.operation == "divide" or (node.operation == "power" and (whole(v) or 0) < 0):
            needed, allowed = v if node.operation == "divide" else u, ({1}, {-1})
        elif node.operation in ("tan", "abs"):
            needed, allowed = Expr("cos", u) if node.operation == "tan" else u, ({1}, {-1})
        elif node.operation in ("log", "gamma", "digamma") or edge_of(node):
            needed, allowed = edge_of(node) or u, ({1}, {1})
        else:
            continue
        if span_of(needed, closed).signs not in allowed:
            return False
    return True


def _lowest_face(box: Box, gradient: Box) -> Box:
    face = dict(box)
    for x, slope in gradient.items():
        if slope.low >= 0 and finite(box[x].low):
            face[x] = Span(box[x].low, box[x].low)
        elif slope.high <= 0 and finite(box[x].high):
            face[x] = Span(box[x].high, box[x].high)
    return face


def _by_mean_value(goal: Goal, box: Box, gradient: Box) -> bool:
    centre = _centre(box)
    value = span_of(goal.expr, {x: Span(at, at) for x, at in centre.items()})
    for x, slope in gradient.items():
        value = added(value, multiplied(slope, added(box[x], around(-centre[x]))))
    return value.signs <= ALLOWED[goal.sign]


def _centre(box: Box) -> dict[Expr, fmpq]:
    return {x: span.low if span.low == span.high else middle(span) for x, span in box.items()}


def _fails_within(goal: Goal, box: Box) -> bool:
    point = {str(x.leaf): as_plain(at) for x, at in _centre(box).items()}
    within = all(sign_at(expr, point, BITS) in ALLOWED[sign] for expr, sign in goal.scope.conditions)
    return within and sign_at(goal.expr, point, BITS) == -1


def _halves(box: Box) -> list[Box]:
    """Cut across the longest side. None if that is too short, or too far out, to go on."""

    def effect(x: Expr) -> Number:
        # An unbounded side counts for less the further out it starts, so that the others get their turn.
        span, cut = box[x], _centre(box)[x]
        if not span.bounded:
            return 1 / (1 + fmpq(abs(cut).floor().bit_length()) ** 2)
        return (span.high - span.low) / (1 + abs(cut))

    x = max(box, key=effect)
    span, cut = box[x], _centre(box)[x]
    if effect(x) < NARROWEST or abs(cut) > FURTHEST:
        return []
    sides = span._replace(high=cut, high_open=False), span._replace(low=cut, low_open=False)
    return [{**box, x: side} for side in sides]
