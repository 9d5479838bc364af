"""The sign of a product from the signs of its factors."""

from claimbook.proving.analysis.goals import Goal, Search
from claimbook.proving.analysis.polynomials import factors
from claimbook.proving.analysis.scopes import sign_at
from claimbook.proving.analysis.terms import ZERO, names, outline, power, product, scaled
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import Relation


def constant_sign(search: Search, goal: Goal) -> bool | None:
    if names(goal.expr) or not (sign := sign_at(goal.expr, {}, bits=2048)):
        return None
    return sign > 0 and goal.sign != "=="


def by_factors(search: Search, goal: Goal) -> bool | None:
    """Leaves out each factor that keeps one sign, and goes on with the rest."""
    constant, parts = factors(goal.expr)
    if len(parts) == 1 and parts[0][1] == 1:
        return None
    if goal.sign == "==":
        return _some_factor_is_zero(search, goal, [factor for factor, count in parts if count > 0])
    rest, changed = [], False
    for factor, count in parts:
        strict = goal.sign == ">" and count > 0
        if count % 2 == 0 and not (strict and 0 in goal.scope.signs(power(factor, 2))):
            changed = True
        elif direction := search.direction(goal.about(factor, ">" if strict else ">=")):
            constant, changed = constant * direction ** abs(count), True
        else:
            rest.append(power(factor, 2 - count % 2))
    # A lone factor has just been tried.
    if len(rest) == 1 and rest[0] in dict(parts):
        return False
    return search.show(goal.about(scaled(constant, product(rest)))) if changed else None


def _some_factor_is_zero(search: Search, goal: Goal, candidates: list[Expr]) -> bool | None:
    candidates = [factor for factor in candidates if 0 in goal.scope.signs(factor)]
    return any(search.show(goal.about(factor)) for factor in candidates) or (
        None if len(candidates) > 1 else False
    )


def by_sign_of_a_factor(search: Search, goal: Goal) -> bool | None:
    """Where factors change sign together, as in (x - y) * (exp(x) - exp(y)), splits on the plainest."""
    parts = factors(goal.expr)[1]
    if goal.sign == "==" or (len(parts) == 1 and parts[0][1] == 1):
        return None
    changing = [factor for factor, _ in parts if len(goal.scope.signs(factor)) == 3]
    if not changing:
        return None
    factor = min(changing, key=lambda factor: (outline(factor).depth, outline(factor).checksum))
    cases = [goal.on(goal.scope.where(Relation(side, ">"))) for side in (factor, ZERO - factor)]
    if goal.sign == ">" and dict(parts)[factor] > 0:
        # There the product is zero, so there must be no such point.
        cases.append(goal.on(goal.scope.where(Relation(factor, "=="))))
    return search.show(*cases)
