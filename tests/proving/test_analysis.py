import os
import random
from fractions import Fraction

import mpmath
import pytest
from proving import randomly
from proving.stating import lines_of, stated

from claimbook.proving.analysis import strategy
from claimbook.proving.analysis.scopes import Scope
from claimbook.proving.analysis.spans import as_plain, finite
from claimbook.proving.analysis.terms import replaced
from claimbook.proving.evaluating import as_fraction, value_at
from claimbook.proving.expressions import rational, variable
from claimbook.proving.statements import GaveUp, Relation, Undefined

# For a longer hunt: CLAIMBOOK_TEST_SEEDS=1000:9000
SEEDS = range(*map(int, os.environ.get("CLAIMBOOK_TEST_SEEDS", "0:150").split(":")))


@pytest.fixture
def blind(monkeypatch):
    """Without samples nothing stops a false statement but the methods themselves."""
    monkeypatch.setattr(Scope, "samples", [])
    monkeypatch.setattr(strategy, "BUDGET", strategy.BUDGET // 10)
    monkeypatch.setattr(strategy, "RESERVE", strategy.RESERVE // 16)


def proved(goal, region):
    try:
        return strategy.prove(goal, region)
    except GaveUp:
        return None


def test_textbook_statements_are_proved():
    assert [line for line in lines_of("true.txt") if not proved(*stated(line))] == []


def test_an_expression_that_is_far_too_large_is_refused():
    goal, region = stated("sum(sin(x + i) for i in range(900)) <= 901")
    with pytest.raises(GaveUp, match="too large"):
        strategy.prove(goal, region)


def test_the_fault_that_remains_possible_is_named():
    with pytest.raises(GaveUp, match="a division by zero could not be ruled out"):
        strategy.prove(*stated("sin(x)/x <= 1 ; x >= 0"))


def test_near_misses_are_not_proved(blind):
    assert [line for line in lines_of("false.txt") if proved(*stated(line))] == []


def values_on(rng, expr, region, count):
    for point in randomly.points(rng, region, count):
        try:
            yield point, randomly.value(expr, point)
        except randomly.Unsure:
            continue


def close(a, b):
    with mpmath.workdps(randomly.DIGITS):
        return abs(a - b) <= 1e-45 * (1 + abs(a))


def real(x):
    return mpmath.fdiv(x.numerator, x.denominator, dps=randomly.DIGITS)


def random_case(seed, depth):
    rng = random.Random(seed)
    names = ["x", "y"][: rng.choice([1, 1, 2])]
    return rng, randomly.expression(rng, names, depth), randomly.region(rng, names)


def test_values_agree_with_mpmath():
    compared = 0
    for seed in SEEDS:
        rng, expr, region = random_case(seed, 3)
        for point, expected in values_on(rng, expr, region, 12):
            try:
                found = real(as_fraction(value_at(expr, point, bits=512)))
            except Undefined:
                found = None
            except GaveUp:
                continue
            compared += 1
            assert found is expected or close(found, expected), (seed, expr, point)
    assert compared > len(SEEDS)


def test_spans_and_simplified_forms_agree_with_mpmath():
    compared = 0
    for seed in SEEDS:
        rng, expr, region = random_case(seed, 3)
        try:
            scope = Scope.of_region(region)
            span, simple = scope.span(expr), scope.simplified(expr)
        except GaveUp:
            continue
        for point, expected in values_on(rng, expr, region, 20):
            try:
                found = None if expected is None else randomly.value(simple, point)
            except randomly.Unsure:
                continue
            if expected is not None:
                compared += 1
                assert found is not None and close(found, expected), (seed, expr, simple, point)
                for side, (end, is_open) in zip((1, -1), span.ends, strict=True):
                    if finite(end) and not close(expected, real(as_plain(end))):
                        assert (expected > real(as_plain(end))) == (side == 1), (seed, expr, point)
                    assert not (is_open and finite(end) and expected == 0 == end), (seed, expr, point)
    assert compared > len(SEEDS)


def test_what_is_proved_of_random_expressions_is_true(blind):
    """Each expression is compared with its own value at a plain point, so that a true bound is tight."""
    proofs = 0
    for seed in SEEDS:
        rng, expr, region = random_case(seed, 2 + seed % 2)
        anchor = {
            variable(each.name): rational(rng.choice([each.low, each.high, 0, 1]) or Fraction(0))
            for each in region.variables
        }
        gap = expr - rng.choice([replaced(expr, anchor), replaced(expr, anchor), rational(0), variable("x")])
        goal = Relation(rng.choice([gap, -gap]), rng.choice([">=", ">=", ">", "=="]))
        if proved(goal, region):
            proofs += 1
            for point, value in values_on(rng, goal.expression, region, 100):
                assert value is not None, (seed, goal, region, point)
                assert close(value, 0) or (value > 0 and goal.sign != "=="), (seed, goal, region, point)
                assert goal.sign != ">" or value != 0, (seed, goal, region, point)
    assert proofs > len(SEEDS) // 20
