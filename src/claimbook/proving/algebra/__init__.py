"""Proofs by normal forms, which take many variables in their stride.

`shapes` shows that an expression is defined. `normalising` writes it as a `Form`: a sum of logarithms whose
coefficients are `ratios`. An identity's form is empty. `positivity` and `gibbs` find the sign of any other.
"""

import contextlib
from collections.abc import Callable
from functools import partial

from claimbook.proving.algebra.normalising import Normaliser
from claimbook.proving.algebra.sign_sets import NOT_NEGATIVE, OF_RELATION, ZERO, SignSet
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import GaveUp, Proof, Relation


def prove(goal: Relation, workings: Workings, certificate: Expr | None = None) -> Proof:
    """Shows that the goal is defined and holds at every point of the region, or raises `GaveUp`.

    The certificate is a sum of terms, each of which must be shown not to be negative. What is left of the
    goal without them must meet the goal too. A certificate that fails is set aside.
    """
    unaided = partial(_unaided, goal.expression, OF_RELATION[goal.sign])
    if certificate is None or goal.sign == "==":
        return _attempt(unaided, workings)
    try:
        certified = partial(_by_certificate, goal.expression, OF_RELATION[goal.sign], certificate)
        return _attempt(certified, workings)
    except GaveUp as reason:
        with contextlib.suppress(GaveUp):
            return _attempt(unaided, workings)
        raise GaveUp(f"the certificate was not verified: {reason}") from None


def _attempt(method: Callable[[Normaliser], Proof], workings: Workings) -> Proof:
    if workings.are_second_hand:
        with contextlib.suppress(GaveUp):
            return _in_shares_or_weights(method, workings)
        workings.start_afresh()
    return _in_shares_or_weights(method, workings)


def _in_shares_or_weights(method: Callable[[Normaliser], Proof], workings: Workings) -> Proof:
    normaliser = workings.normaliser(in_shares=True)
    try:
        return method(normaliser)
    except GaveUp:
        if not normaliser.shares:
            raise
    return method(workings.normaliser(in_shares=False))


def _unaided(expression: Expr, wanted: SignSet, normaliser: Normaliser) -> Proof:
    normaliser.make_room_for(expression)
    signs = normaliser.evident_signs(expression)
    if signs <= wanted and signs != ZERO:
        return Proof("from the signs of its terms")
    form = normaliser.form(expression)
    signs &= normaliser.signs_of_form(form)
    if signs <= wanted:
        return Proof(
            "as an algebraic identity" if signs == ZERO else "from the signs of its factors and terms"
        )
    if wanted == ZERO:
        raise GaveUp("the two sides have different normal forms")
    if signs & normaliser.signs_by_gibbs(form, 1) <= wanted:
        return Proof("by Gibbs' inequality")
    raise GaveUp("its sign does not follow from its normal form")


def _by_certificate(expression: Expr, wanted: SignSet, certificate: Expr, normaliser: Normaliser) -> Proof:
    for term in _terms(certificate, normaliser):
        if not _is_never_negative(term, normaliser):
            raise GaveUp("one of its terms may be negative")
    if not normaliser.signs_of_form(normaliser.form(expression - certificate)) <= wanted:
        raise GaveUp("its terms do not add up to the measurement")
    return Proof("by a verified certificate")


def _terms(total: Expr, normaliser: Normaliser) -> list[Expr]:
    """The terms of a sum, but for those that are plainly not negative."""
    terms, waiting = [], [total]
    while waiting:
        node = waiting.pop()
        if normaliser.evident_signs(node) <= NOT_NEGATIVE:
            continue
        if node.operation == "add":
            waiting += node.arguments
        else:
            terms.append(node)
    return terms


def _is_never_negative(term: Expr, normaliser: Normaliser) -> bool:
    factors = term.arguments if term.operation == "multiply" else (term,)
    return all(normaliser.signs(factor, NOT_NEGATIVE.issuperset) <= NOT_NEGATIVE for factor in factors)
