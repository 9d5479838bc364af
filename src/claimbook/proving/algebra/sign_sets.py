"""What is known of a sign: the set of those among -1, 0 and 1 that it may be."""

from collections.abc import Callable, Iterable
from functools import cache, reduce
from typing import Any

from claimbook.proving.statements import Variable

SignSet = frozenset[int]

NEGATIVE, ZERO, POSITIVE = frozenset([-1]), frozenset([0]), frozenset([1])
NOT_NEGATIVE, NOT_ZERO, NOT_POSITIVE = ZERO | POSITIVE, NEGATIVE | POSITIVE, NEGATIVE | ZERO
ANY = NEGATIVE | ZERO | POSITIVE
OF_RELATION = {"==": ZERO, ">=": NOT_NEGATIVE, ">": POSITIVE}


def of_number(number: Any) -> SignSet:
    """A ball that holds zero is neither above it, nor below, nor equal."""
    if number == 0:
        return ZERO
    if number > 0:
        return POSITIVE
    return NEGATIVE if number < 0 else ANY


def of_span(span: Variable) -> SignSet:
    signs = ANY
    if span.low is not None and span.low >= 0:
        signs &= NOT_NEGATIVE if span.low == 0 and span.low_included else POSITIVE
    if span.high is not None and span.high <= 0:
        signs &= NOT_POSITIVE if span.high == 0 and span.high_included else NEGATIVE
    return signs


@cache
def negated(signs: SignSet) -> SignSet:
    return frozenset(-sign for sign in signs)


@cache
def raised(signs: SignSet, power: int) -> SignSet:
    """A negative power is taken only of what is never zero."""
    return frozenset(sign ** abs(power) for sign in signs if sign or power >= 0)


def product(factors: Iterable[SignSet]) -> SignSet:
    return reduce(_times, factors, POSITIVE)


def extreme(choose: Callable[[int, int], int], rivals: Iterable[SignSet]) -> SignSet:
    """Of the least or the greatest of some numbers."""
    result, *others = rivals
    for signs in others:
        result = frozenset(choose(left, right) for left in result for right in signs)
    return result


def total(terms: Iterable[SignSet]) -> SignSet:
    result = ZERO
    for signs in terms:
        result = _plus(result, signs)
        if result == ANY:
            break
    return result


@cache
def _times(first: SignSet, second: SignSet) -> SignSet:
    return frozenset(left * right for left in first for right in second)


@cache
def _plus(first: SignSet, second: SignSet) -> SignSet:
    if -1 in _times(first, second):
        return ANY
    return frozenset(left or right for left in first for right in second)
