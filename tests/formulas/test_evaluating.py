"""Floats, expressions and Python itself agree on what a formula means."""

import random
from fractions import Fraction

import mpmath
import numpy as np
import pytest

from claimbook.formulas.formula import FormulaError, parse
from claimbook.proving.expressions import variable, walk
from claimbook.records.formats.prose import mathml

SHAPES = {"a": (), "b": (), "x": (3,), "y": (3,), "A": (3, 3), "B": (3, 2), "T": (2, 3, 3)}
LISTED = {"n": Fraction(3)}
NAMES = [*SHAPES, *LISTED]
RNG = np.random.default_rng(0)
ARRAYS = {name: RNG.uniform(-2, 2, (4, *shape)) for name, shape in SHAPES.items()}
PRECISE = {
    "add": mpmath.fadd, "subtract": mpmath.fsub, "multiply": mpmath.fmul, "divide": mpmath.fdiv,
    "mod": mpmath.fmod, "min": min, "max": max, "abs": abs, "pi": lambda: +mpmath.pi,
    "xlogy": lambda x, y: x and x * mpmath.log(y),
}  # fmt: skip


def precisely(expression, point):
    values = {}
    for node in walk(expression):
        if node.operation == "variable":
            value = mpmath.mpf(point[node.leaf])
        elif node.operation == "rational":
            value = mpmath.mpf(node.leaf.numerator) / node.leaf.denominator
        else:
            function = PRECISE.get(node.operation) or getattr(mpmath, node.operation)
            try:
                value = function(*(values[argument] for argument in node.arguments))
            except (ZeroDivisionError, ValueError):
                return np.nan
        if isinstance(value, mpmath.mpc) or not mpmath.isfinite(value):
            return np.nan
        values[node] = value
    return float(values[expression])


def through_expressions(formula, case):
    """The left side."""
    symbols, point = {}, {}
    for name, shape in SHAPES.items():
        symbols[name] = np.empty(shape, dtype=object)
        for place in np.ndindex(shape):
            symbols[name][place] = variable(f"{name}{place}")
            point[f"{name}{place}"] = float(ARRAYS[name][case][place])
    left, _ = formula.as_expressions(LISTED, symbols)
    with mpmath.workdps(40):
        return np.reshape([precisely(entry, point) for entry in left.flat], left.shape)


@pytest.mark.parametrize(
    "text",
    [
        "a * x + A", "x @ y", "A @ x", "x @ B", "A @ B", "T @ B", "x @ T", "T @ x", "A @ T", "x @ A @ y",
        "x[-1] - x[0]", "x[1:] - x[:-1]", "x[::-1]", "A[1]", "A[:, 1]", "T[1, :, 2]", "x[:, None] * y",
        "sum(A) + prod(x)", "min(A) - max(x)", "sum(a)", "sum(x[:0]) + prod(x[3:])", "-a**2 % 0.7",
        "sum(x[i] * y[(i + 1) % n] for i in range(n))",
        "sum(A[i, j] * j for i in range(n) for j in range(i))",
        "sum(prod(a + j for j in range(i)) * i for i in range(5))",
        "sum((A * i)[i] @ B for i in range(n))",
        "sum((x * i)[1:] for i in range(n))",
        "sum(sum(x[:k]) / k for k in range(1, n + 1))",
        "sum(sum(x[i:j]) for i in range(n) for j in range(i, n + 1))",
        "sum(a for k in range(7, -3, -2)) + sum(x[k] * k for k in range(0))",
        "sum(k * j for k in range(0) for j in range(k))",
        "sum(sum(k for k in range(k)) for k in range(2**n))",
    ],
)  # fmt: skip
def test_arrays_and_sums_mean_what_they_do_in_numpy(text):
    def total(terms):
        return np.sum(terms) if isinstance(terms, np.ndarray | float) else sum(terms)

    def product(terms):
        return np.prod(terms if isinstance(terms, np.ndarray) else list(terms))

    formula = parse(f"{text} >= 0", NAMES)
    left, right = formula.on_floats(LISTED, ARRAYS)
    assert left.shape == right.shape
    for case in range(4):
        scope = {name: array[case] for name, array in ARRAYS.items()}
        expected = eval(text, {**scope, "n": 3, "sum": total, "prod": product, "min": np.min, "max": np.max})
        assert left[case].shape == np.shape(expected)
        np.testing.assert_allclose(left[case], expected)
        np.testing.assert_allclose(through_expressions(formula, case), expected)
    mathml(formula.latex(), display=True)


@pytest.mark.parametrize(
    "text",
    [
        "1 / (1 / a)", "exp(log(a))", "1 / a**-1", "(1 / a)**0", "1**(1 / a)", "0 * (1 / a)", "1 % a",
        "1 / gamma(a)", "1 / factorial(a - 1)", "min(1, 1 / a)", "xlogy(1, a)", "xlogy(0, 1 / a)",
        "sqrt(a - 1)", "(a - 8)**(1 / 3)", "asin(a + 2)", "a / a",
    ],
)  # fmt: skip
def test_no_later_step_hides_an_undefined_one(text, recwarn):
    left, _ = parse(f"{text} == 0", ["a"]).on_floats({}, {"a": np.zeros(1)})
    assert np.isnan(left).all()
    assert not recwarn


def test_constants_are_exact_as_typed_and_overflow_quietly():
    left, right = parse("0.1 == 1e-30", []).as_expressions({}, {})
    assert (left.item().leaf, right.item().leaf) == (Fraction(1, 10), Fraction(1, 10**30))
    left, right = parse("1e400 > xlogy(0, 0) - 10**400", []).on_floats({}, {})
    assert (left.tolist(), right.tolist()) == ([np.inf], [-np.inf])


def test_a_long_sum_over_many_cases():
    a = np.linspace(0, 1, 100)
    left, right = parse("sum(a * k for k in range(100001)) == a * 5000050000", ["a"]).on_floats({}, {"a": a})
    np.testing.assert_allclose(left, right)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x + B > 0", r"\(3,\) and \(3, 2\) of `x \+ B` do not fit"),
        ("x > B", "the two sides"),
        ("B @ x > 0", "do not fit @"),
        ("a @ x > 0", "multiply a number with"),
        ("a[0] > 0", "more indices"),
        ("sum(x[i + 1] for i in range(n)) > 0", "index 3 .* from 0 to 2"),
        ("x[n / 2] > 0", "whole number"),
        ("x[1 / (n - 3)] > 0", "whole number"),
        ("x[a] > 0", "list its values"),
        ("x[::0] > 0", "step of 0"),
        ("x[n:] > 0", "no entries"),
        ("min(x[n:]) > 0", "no entries"),
        ("n**n**n**n > 0", "too large"),
        ("sum(1 for i in range(10**5) for j in range(10**5)) > 0", "1,000,000 terms"),
        ("sum(sum(x[:k]) for k in range(10**6)) > 0", "limit"),
        ("sum(sum(T * T * k) for k in range(10**6)) > 0", "20,000,000 operations"),
    ],
)
def test_what_does_not_fit_is_refused(text, message):
    with pytest.raises(FormulaError, match=message):
        parse(text, NAMES).check(LISTED, SHAPES)


def random_text(rng, depth, leaves=("a", "b", "x", "y", "n", "s", "0.3", "1.7", "pi", "x[1]")):
    if depth == 0:
        return rng.choice(leaves)
    one, other = random_text(rng, depth - 1, leaves), random_text(rng, rng.randrange(depth), leaves)
    term = random_text(rng, depth - 1, (*leaves, "x[k]"))
    smooth = ["abs", "sqrt", "log", "sin", "cos", "atan", "tanh", "erf", "asin", "acos", "sum", "prod", "min"]
    steep = ["exp", "gamma", "factorial", "sinh", "cosh", "tan", "floor"]
    return rng.choice(
        [
            f"({one}) {rng.choice('+-*/')} ({other})",
            f"{one} {rng.choice('+-*')} {other}",
            f"-({one})",
            f"({one})**{rng.choice(['2', '-1', '0.5', 'a'])}",
            f"{rng.choice(smooth)}({one})",
            f"{rng.choice(steep)}({rng.choice(leaves)})",
            f"{rng.choice(['min', 'max', 'xlogy'])}({one}, {other})",
            f"binomial({rng.choice(leaves)}, 2) % 0.77",
            f"{rng.choice(['sum', 'prod'])}({term} for k in range(n))",
        ]
    )


def test_random_formulas_and_their_slips_agree_on_floats_expressions_and_text():
    rng = random.Random(0)
    let = {"s": "a - 2 * sum(y[k] for k in range(n))"}
    defined = 0
    for _ in range(150):
        formula = parse(f"{random_text(rng, 3)} >= 0", NAMES, let)
        left, _ = formula.on_floats(LISTED, ARRAYS)
        np.testing.assert_allclose(
            left[0], through_expressions(formula, 0), 1e-8, 1e-10, err_msg=formula.text
        )
        defined += np.isfinite(left[0]).all()
        for _, slip in formula.slips():
            again = parse(slip.text, NAMES, let)
            assert again.latex() == slip.latex()
            np.testing.assert_array_equal(again.on_floats(LISTED, ARRAYS), slip.on_floats(LISTED, ARRAYS))
        mathml(formula.latex(), display=True)
    assert defined > 75
