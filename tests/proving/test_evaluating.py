from fractions import Fraction

import pytest
from flint import arb
from proving.stating import stated

from claimbook.proving.evaluating import as_fraction, compiled, holds_at, value_at
from claimbook.proving.expressions import Expr, rational, variable
from claimbook.proving.statements import GaveUp, Relation, Undefined


def relation(text):
    return stated(text)[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sqrt(4/9) + 8**(1/3) + log(1) + 0**0", Fraction(11, 3)),
        ("xlogy(0, 0) + sin(pi/6) + tan(3*pi/4) + acos(1)", Fraction(-1, 2)),
        ("factorial(20) + binomial(5, 7) + binomial(1/2, 3)", 2432902008176640000 + Fraction(1, 16)),
        ("(-7) % 3 + (-2)**3 + min(pi, 3)", -3),
    ],
)
def test_rational_values_are_exact(text, expected):
    value = value_at(relation(f"{text} == 0").expression)
    assert isinstance(value, Fraction)
    assert value == expected


@pytest.mark.parametrize(
    "text",
    [
        "1/x",
        "log(x)",
        "sqrt(x - 1)",
        "x**-1",
        "(x - 8)**(1/3)",
        "tan(pi/2 + pi*x)",
        "gamma(x)",
        "xlogy(1, x)",
    ],
)
def test_a_point_without_a_value_is_undefined(text):
    with pytest.raises(Undefined):
        holds_at(relation(f"0*({text}) == 0"), {"x": Fraction(0)})


def test_precision_rises_until_the_sign_is_known():
    assert holds_at(relation("exp(1e-200) > 1")) is True
    assert holds_at(relation("exp(1e-200) == 1 + 1e-200")) is False
    assert holds_at(relation("sqrt(2)**2 == 2")) is None
    assert holds_at(relation("1/(sqrt(2)**2 - 2) > 0")) is None


def test_a_float_is_never_exact():
    assert holds_at(Relation(Expr("approximate", leaf=0.5) - rational(Fraction(1, 2)), "==")) is None


def test_a_huge_power_becomes_a_ball():
    power = compiled(Expr("power", rational(9), variable("n")))
    assert power({"n": 2}) == 81
    huge = power({"n": 9**9})
    assert isinstance(huge, arb)
    with pytest.raises(GaveUp):
        as_fraction(huge)
