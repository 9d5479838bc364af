"""Text to formula, and formula to LaTeX and slips."""

import re
import subprocess
import sys

import pytest

from claimbook.formulas.formula import FormulaError, latex_name, parse, parse_conditions
from claimbook.formulas.tree import FUNCTIONS, OF_TWO
from claimbook.records.formats.prose import mathml

NAMES = ["a", "b", "c", "x", "n", "lambda", "sigma"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a^2 >= 0", "**"), ("a = b", "=="), ("a => b", ">="), ("ln(a) < a", "write log(x)"),
        ("e**a > 0", "exp(1)"), ("np.sqrt(a) > 0", "write sqrt"), ("2x > 0", "2 * x"), ("2π > 0", "2 * x"),
        ("sin x < 2", "sin(x)"), ("2(a + b) > 0", "lacks a *"), ("a(b + c) > 0", "a * (...)"),
        ("ab > 0", "a * b"), ("sigam > 0", "did you mean 'sigma'"), ("sqr(a) > 0", "did you mean 'sqrt'"),
        ("n! > 0", "factorial"), ("|a| > 0", "abs"), ("a² > 0", "**"), (r"\frac{a}{b} > 0", "LaTeX"),
        ("a + b", "states nothing"), ("", "empty"), ("0 < a < b", "one of"), ("a != b", "one of"),
        ("a > 0 or b > 0", "`or`"), ("a > 0,5", "comma"), ("(a > 0", "never closed"), ("a > 0 # - 1", "#"),
        ("a > True", "not a real number"), ("a > 1j", "not a real number"), ("a > '1'", "not a real number"),
        ("(a > 0) > 0", "statement"), ("a.real > 0", "vocabulary"), ("print(1) > 0", "unknown function"),
        ("log(a, 2) > 0", "base"), ("binomial(n) > 0", "two arguments"), ("max(a, key=b) > 0", "by position"),
        ("sum(k for k in x) > 0", "a range"), ("sum(k for k in range(n) if k) > 0", "no `if`"),
        ("sum(n for n in range(3)) > 0", "hides"), ("sum(k for k in range(k)) > 0", "unknown name 'k'"),
        ("9**9**9 > 0", "too large"), ("a > 2**-10**9", "too large"), ("1e999999999 > 0", "too large"),
        ("((9**999)**999)**999 > 0", "too large"), ("factorial(10**9) > 0", "too large"),
        ("binomial(10**9, 10**8) > 0", "too large"), ("exp(exp(exp(9))) > 0", "too large"),
        ("sum(k for k in range(10**12)) > 0", "1,000,000 terms"),
        ("sum(2**2**k for k in range(99)) > 0", "too large"),
        ("prod(k for k in range(1, 10**6)) > 0", "too large"),
        ("(" * 900 + "a" + ")" * 900 + " > 0", "nested"), ("-" * 1900 + "a > 0", "nested"),
        ("a+" * 900 + "a > 0", "nested"), ("a + " * 10**5 + "a > 0", "characters"),
    ],
    ids=lambda value: value[:30],
)  # fmt: skip
def test_a_refusal_gives_the_cause_or_the_mend(text, message):
    with pytest.raises(FormulaError, match=re.escape(message)) as refusal:
        parse(text, NAMES)
    assert refusal.value.let is None


@pytest.mark.parametrize(
    ("let", "message", "entry"),
    [
        ({"s": "t + 1", "t": "a^2"}, "not ^", "t"),
        ({"s": "a", "unused": "9**9**9"}, "too large", "unused"),
        ({"s": "t", "t": "s"}, "s → t → s", "t"),
        ({"s": "1", "a": "2"}, "both `over` and `let`", "a"),
        ({"s": "a > 0"}, "statement", "s"),
        ({"s0": "a", **{f"s{i + 1}": f"s{i} * s{i}" for i in range(60)}}, "parts", "s11"),
        ({f"s{i}": f"s{i + 1}" for i in range(5000)}, "nested", "s100"),
    ],
)
def test_a_fault_in_let_names_its_entry(let, message, entry):
    with pytest.raises(FormulaError, match=re.escape(message)) as refusal:
        parse("s > 0", NAMES, let)
    assert refusal.value.let == entry


def test_signs_pasted_from_a_paper_are_read():
    pasted = parse("−a × b\n ≤ 2 · π", NAMES)
    assert pasted.latex() == parse("-a * b <= 2 * pi", NAMES).latex()
    assert pasted.relation == "<="


def test_names_are_followed_through_let_and_hide_the_vocabulary():
    let = {"s": "sum(x[k] for k in range(m))", "m": "n - 1", "unused": "c"}
    formula = parse("s > gamma(gamma) * pi * µ", [*NAMES, "gamma", "pi", "µ"], let)
    assert formula.names == {"x", "n", "gamma", "pi", "µ"}
    assert formula.counting_names == {"n"}
    assert formula.let_latex()[:2] == ["m = n - 1", r"s = \sum_{k=0}^{m - 1} x_{k}"]


def test_conditions_take_chains():
    conditions = parse_conditions("0 < a <= b and c != 1", NAMES)
    assert [condition.text for condition in conditions] == ["0 < a", "a <= b", "c != 1"]


def test_parsing_imports_nothing_heavy():
    code = "import sys; from claimbook.formulas.formula import parse; parse('1 < 2', []); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "scipy", "sympy"} & set(modules)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(a + b) / 2", r"\frac{a + b}{2}"),
        ("a - (b - c) + -a", r"a - (b - c) + (-a)"),
        ("-a * b - lambda", r"-a \, b - \lambda"),
        ("(-a)**2 + (a**b)**c + (a / b)**2", r"(-a)^{2} + (a^{b})^{c} + (\frac{a}{b})^{2}"),
        ("2 * 3 * (1 / 2)", r"2 \times 3 \times \frac{1}{2}"),
        ("1e-30**2 + 2.5e3", r"(10^{-30})^{2} + 2.5 \times 10^{3}"),
        ("a + b % 3", r"a + (b \bmod 3)"),
        ("factorial(2 * n) * log(a)**2", r"(2 \, n)! \, (\ln(a))^{2}"),
        ("sum(k + 1 for k in range(1, n + 1)) * a", r"(\sum_{k=1}^{n} (k + 1)) \, a"),
        ("a * sum(x) * b", r"(a \, \sum x) \, b"),
        ("prod(k for k in range(n - 1))", r"\prod_{k=0}^{n - 2} k"),
        ("sum(k for k in range(1, 9, 2))", r"\sum_{1 \le k < 9,\ \text{step } 2} k"),
        ("a * (b @ c)", r"a \, (b \cdot c)"),
        ("x[0][1:]**2", r"(x_{0})_{{1}{:}}^{2}"),
    ],
)
def test_typesetting(text, expected):
    latex = parse(f"{text} >= 0", NAMES).latex()
    assert latex.replace(r"\left", "").replace(r"\right", "") == rf"{expected} \ge 0"
    mathml(latex, display=True)


def test_every_function_and_name_can_be_typeset():
    for function in FUNCTIONS:
        arguments = "a, b" if function in OF_TWO else "a"
        mathml(parse(f"{function}({arguments}) < 1", NAMES).latex(), display=True)
    names = {
        "x1": "x_{1}", "sigma_max": r"\sigma_{\mathrm{max}}", "theta_hat_0": r"\hat{\theta}_{0}",
        "prior": r"\mathrm{prior}", "_a_": r"\mathrm{\_a\_}", "α": "α", "größe": r"\mathrm{größe}",
    }  # fmt: skip
    for name, expected in names.items():
        assert latex_name(name) == expected
        mathml(expected, display=False)


def test_slips_run_from_signs_to_the_relation():
    slips = parse("mean >= sqrt(a * b)", NAMES, {"mean": "(a + b) / 2"}).slips()
    assert [(description, slip.text) for description, slip in slips] == [
        ("the sign of b flipped", "(a - b) / 2 >= sqrt(a * b)"),
        ("the divisor 2 dropped", "a + b >= sqrt(a * b)"),
        ("the factor b dropped", "mean >= sqrt(a)"),
        ("the factor a dropped", "mean >= sqrt(b)"),
        ("the term b dropped", "a / 2 >= sqrt(a * b)"),
        ("the term a dropped", "b / 2 >= sqrt(a * b)"),
        ("2 changed to 3", "(a + b) / 3 >= sqrt(a * b)"),
        (">= changed to <=", "mean <= sqrt(a * b)"),
        (">= changed to <", "mean < sqrt(a * b)"),
    ]
