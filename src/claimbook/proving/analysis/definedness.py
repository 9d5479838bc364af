"""Shows that an expression has a value, or a derivative, on all of a scope. Nothing is cancelled first."""

from collections.abc import Callable, Iterator

from claimbook.proving.analysis.goals import Goal
from claimbook.proving.analysis.scopes import Sign
from claimbook.proving.analysis.terms import ONE, PI, ZERO, fraction, names, power, uses, whole
from claimbook.proving.expressions import Expr, walk
from claimbook.proving.statements import Relation

Show = Callable[..., bool]
JUMPING = "floor", "mod", "min", "max", "xlogy", "binomial", "loggamma", "factorial"
FAULTS = {
    "divide": "a division by zero",
    "mod": "a division by zero",
    "power": "a power of zero or of a negative number",
    "sqrt": "the square root of a negative number",
    "log": "the logarithm of a number that is not positive",
    "xlogy": "the logarithm of a number that is not positive",
    "tan": "a pole of tan",
    "asin": "asin of a number beyond ±1",
    "acos": "acos of a number beyond ±1",
}


def possible_fault(show: Show, goal: Goal) -> str | None:
    """What could not be ruled out, or None if the goal's expression is defined on all of its scope."""
    # Arguments come first, so that what is asked about is itself known to be defined.
    for node in walk(goal.expr):
        if not node.arguments or any(
            all(each.evident for each in way) for way in _ways_to_be_defined(node, goal)
        ):
            continue
        if not any(show(*way) for way in _ways_to_be_defined(node, goal)):
            return FAULTS.get(node.operation, "a pole of the gamma function")
    return None


def _ways_to_be_defined(node: Expr, goal: Goal) -> Iterator[list[Goal]]:
    u, v = node.arguments[0], node.arguments[-1]

    def provided(expr: Expr, sign: Sign) -> Goal:
        return goal.on(goal.scope.where(Relation(expr, sign)))

    match node.operation:
        case "divide" | "mod":
            yield from _ways_to_be_nonzero(v, goal)
        case "tan":
            yield from _ways_to_be_nonzero(Expr("cos", u), goal)
        case "sqrt":
            yield [goal.about(u, ">=")]
        case "log" | "loggamma":
            yield [goal.about(u, ">")]
        case "asin" | "acos":
            yield [goal.about(ONE - u, ">="), goal.about(ONE + u, ">=")]
        case "xlogy":
            yield [goal.about(v, ">")]
            yield [goal.about(v, ">="), provided(v, "==").about(u, "==")]
            yield [provided(u, ">").about(v, ">"), provided(-u, ">").about(v, ">")]
        case "power":
            if goal.scope.is_whole(v):
                yield [goal.about(v, ">=")]
                yield from _ways_to_be_nonzero(u, goal)
            yield [goal.about(u, ">="), goal.about(v, ">=")]
            yield [goal.about(u, ">")]
            yield [goal.about(u, ">="), provided(u, "==").about(v, ">=")]
        case "gamma" | "digamma" | "factorial" | "binomial":
            shifted = u if node.operation in ("gamma", "digamma") else u + ONE
            yield [goal.about(shifted, ">")]
            yield from _ways_to_be_nonzero(Expr("sin", PI * u), goal)
        case _:
            yield []


def _ways_to_be_nonzero(expr: Expr, goal: Goal) -> Iterator[list[Goal]]:
    for positive in expr, ZERO - expr, power(expr, 2):
        yield [goal.about(positive, ">")]


def _continuous(expr: Expr, x: Expr) -> bool:
    """Whether a simplified expression is continuous in the variable wherever it is defined."""
    moving = [node for node in walk(expr) if x.leaf in names(node)]
    # A power with a variable exponent jumps at 0**0.
    return not any(
        node.operation in JUMPING or (node.operation == "power" and fraction(node.arguments[1]) is None)
        for node in moving
    )


def smooth(show: Show, goal: Goal, x: Expr) -> bool:
    """Whether a simplified expression is defined, and analytic in the variable, on all of the scope."""
    if not _continuous(goal.expr, x) or possible_fault(show, goal):
        return False
    edges = [edge for node in walk(goal.expr) if x.leaf in names(node) and (edge := edge_of(node))]
    return all(any(show(*way) for way in _ways_to_be_nonzero(edge, goal)) for edge in edges)


def edge_of(node: Expr) -> Expr | None:
    """What is zero wherever the operation is defined but has no derivative."""
    if node.operation in ("asin", "acos"):
        return ONE - power(node.arguments[0], 2)
    is_root = node.operation == "power" and whole(node.arguments[1]) is None
    return node.arguments[0] if is_root or node.operation in ("abs", "sqrt") else None


def has_corner(expr: Expr) -> bool:
    return uses(expr, "abs", *JUMPING)
