"""Claims that are a formula, through `claimbook run`."""

import random
from fractions import Fraction

import mpmath
import pytest
import yaml

REAL, POSITIVE, UNIT = {}, {"above": 0}, {"at_least": 0, "at_most": 1}
WEIGHTED = {"p": {"kind": "distribution", "shape": 3, "above": 0}, "x": {"above": 0, "shape": 3}}
REFUTED = {"expect": "refuted", "reason": "Wrong."}


def integers(low, high=None):
    return {"kind": "integer", "at_least": low} | ({"at_most": high} if high else {})


def formula(project, id_, text, over=None, **fields):
    implied = dict.fromkeys(["statement", "scope", "falsifier", "reason"])
    project.claim(id_, formula=text, over=over, **implied | fields)


def case(text, over, status, evidence, words="", **fields):
    return text, over, status, evidence, words, fields


CASES = {
    "means": case("(a + b) / 2 >= sqrt(a * b)", {"a": POSITIVE, "b": POSITIVE}, "holds", "proved"),
    "floats-miss-it": case("(x + 0.1) + 0.2 == x + 0.3", {"x": REAL}, "holds", "proved"),
    "constant": case("pi < 22 / 7", None, "holds", "proved", proof="required"),
    "enumerated": case("(n**5 - n) % 30 == 0", {"n": integers(0, 5000)}, "holds", "exhaustive"),
    "counted": case(
        "sum(i for i in range(n)) == n * (n - 1) / 2", {"n": integers(1, 30)}, "holds", "exhaustive"
    ),
    "counted-without-end": case("sum(1 for i in range(n)) == n", {"n": integers(1)}, "holds", "searched"),
    "unproved": case(
        "sum(1 for i in range(n)) == n",
        {"n": integers(1)},
        "error",
        None,
        "`proof: required`",
        proof="required",
    ),
    "covariance": case(
        "s[0, 1]**2 < s[0, 0] * s[1, 1]", {"s": {"kind": "covariance", "shape": 2}}, "holds", "proved"
    ),
    "past-the-best": case(
        "a**2 + b**2 >= 2.000001 * a * b", {"a": REAL, "b": REAL}, "failing", "counterexample", "a = 1; b = 1"
    ),
    "floats-hide-it": case(
        "x + 1e-30 == x", {"x": {"at_least": 1}}, "failing", "counterexample", "at x = 1:"
    ),
    "single-point": case("49 * x**2 + 9 > 42 * x", {"x": REAL}, "failing", "counterexample", "x = 3/7"),
    "irrational-point": case(
        "cos(x) > -1", {"x": {"above": 0, "below": 4}}, "failing", "counterexample", "x = pi"
    ),
    "beyond-floats": case("log(log(x)) < 7", {"x": {"at_least": 2}}, "failing", "counterexample"),
    "at-a-condition": case(
        "sin(x) >= 0.63662 * x", {"x": {"at_least": 0}}, "failing", "counterexample", where="x <= pi / 2"
    ),
    "on-an-equation": case(
        "x + y < 1.414", {"x": REAL, "y": REAL}, "failing", "counterexample", where="x**2 + y**2 == 1"
    ),
    "left-free-by-an-equation": case(
        "y == 0", {"x": REAL, "y": REAL}, "failing", "counterexample", "x = 0; y = 1", where="x * y == 0"
    ),
    "parabola-turned-line": case(
        "x > 0", {"x": UNIT, "y": REAL}, "failing", "counterexample", "y = 1", where="x**3 * y**2 + y == 1"
    ),
    "sums-of-powers": case(
        "abs(a**5 + b**5 + c**5 + d**5 - e**5) > 0",
        dict.fromkeys("abcde", integers(1, 150)),
        "failing",
        "counterexample",
        "e = 144",
    ),
    "equal-sums": case(
        "(a**4 + b**4 - c**4 - d**4)**2 > 0",
        dict.fromkeys("abcd", integers(1, 200)),
        "failing",
        "counterexample",
        "a = 59; b = 158; c = 133; d = 134",
        where=["a < c", "c <= d", "d < b"],
    ),
    "weighted-means": case("prod(x**p) <= sum(p * x)", WEIGHTED, "holds", "proved"),
    "weighted-means-exchanged": case("prod(x**p) >= sum(p * x)", WEIGHTED, "failing", "counterexample"),
    "pell": case(
        "abs(x**2 - 29 * y**2 - 1) > 0",
        {"x": integers(1), "y": integers(1)},
        "failing",
        "counterexample",
        "9801",
    ),
    "smallest-size": case(
        "sum(p**2) >= 0.3",
        {"n": [8, 4, 2], "p": {"kind": "distribution", "shape": "n"}},
        "failing",
        "counterexample",
        "n = 4; p = [1/4, 1/4, 1/4, 1/4]",
    ),
    "refuted": case("exp(x) <= 1 + x", {"x": REAL}, "refuted", "counterexample", **REFUTED),
    "not-refuted": case("x**2 >= 0", {"x": REAL}, "failing", "proved", "recorded as refuted", **REFUTED),
    "pole": case("1 / (x - 0.37)**2 > 0", {"x": UNIT}, "error", None, "undefined at x = 0.37"),
    "cancelled-pole": case("x / x == 1", {"x": REAL}, "error", None, "undefined at x = 0"),
    "empty": case("x > 0", {"x": UNIT}, "error", None, "may be empty", where="x > 2"),
    "empty-integers": case("n > 5", {"n": integers(1, 9)}, "error", None, "may be empty", where="n * n == 2"),
    "empty-but-for-rounding": case(
        "x > 0", {"x": POSITIVE}, "error", None, "may be empty", where="x + 1 <= x"
    ),
    "empty-lists": case("n > 5", {"n": [1, 2]}, "error", None, "may be empty", where="n > 2"),
}


@pytest.fixture(scope="module")
def results(shared):
    for id_, (text, over, *_, fields) in CASES.items():
        formula(shared, id_, text, over, **fields)
    return shared.results(expect=1)


@pytest.mark.parametrize("id_", CASES)
def test_status_and_evidence(results, id_):
    _, _, status, evidence, words, _ = CASES[id_]
    claim = results[id_]
    assert (claim["status"], claim["evidence"]) == (status, evidence), claim["message"]
    assert words in claim["message"]


def test_studies_are_cached_and_shown(shared, results):
    sound = [id_ for id_, claim in results.items() if claim["status"] != "error"]
    assert shared.results(*sound) == {id_: results[id_] for id_ in sound}
    assert shared.ran == 0
    shown = shared.claimbook("show", "means").stdout
    assert "evidence  proved" in shown and "for the whole domain" in shown and ": refuted at a = " in shown


def test_the_page(project):
    formula(project, "true", "x**2 >= x", {"x": {"at_least": 1}})
    formula(project, "false", "x**2 >= x", {"x": UNIT}, statement="In words.", **REFUTED)
    project.claimbook("build")
    true, false = project.page("claims/true"), project.page("claims/false")
    assert "for the whole domain" in true and "was given a slip" in true and r"x \ge 1" in true
    assert "The formula that is tested" in false and "Confirmed in exact arithmetic" in false
    assert "<code>1/2</code>" in false and "<strong>1/4</strong>" in false


BAD = {
    "caret": ("x^2 >= 0", {"x": REAL}, {}, "formula", "**"),
    "unknown": ("x + why >= 0", {"x": REAL}, {}, "formula", "why"),
    "tower": ("9**9**9 > 0", None, {}, "formula", "digits"),
    "long-range": ("sum(i for i in range(10**12)) > 0", None, {}, "formula", "terms"),
    "shapes": ("sum(x + y) > 0", {"x": {"shape": 2}, "y": {"shape": 3}}, {}, "formula", "shape"),
    "let": ("g > 0", {"x": REAL}, {"let": {"g": "x +"}}, "g", "let.g"),
    "where": ("x > 0", {"x": REAL}, {"where": "x = 1"}, "where", "=="),
    "size": ("sum(x) > 0", {"n": [2], "x": {"shape": "m"}}, {}, "shape", "no listed input"),
    "vast": ("sum(x) > 0", {"x": {"shape": [10**6, 10**6]}}, {}, "x", "the limit is 100,000"),
    "ends": ("x > 0", {"x": {"above": 1, "at_most": 1}}, {}, "x", "the domain is empty"),
    "field": ("x > 0", {"x": {"min": 1}}, {}, "min", "unknown field 'min'"),
    "end-of-pi": ("x > 0", {"x": {"below": "pi"}}, {}, "below", "in `where`"),
    "both": ("x > 0", {"x": REAL}, {"predicts": {"x": {"above": 0}}}, "predicts", "its own check"),
}


def test_bad_input_names_file_line_and_cause(project):
    for id_, (text, over, fields, _, _) in BAD.items():
        formula(project, id_, text, over, **fields)
    problems = project.claimbook("validate", expect=2).text.splitlines()
    for id_, (*_, key, words) in BAD.items():
        lines = [line.strip() for line in project.read(f"claims/{id_}.yaml").splitlines()]
        number = 1 + next(index for index, line in enumerate(lines) if line.startswith(f"{key}:"))
        [problem] = [problem for problem in problems if problem.startswith(f"claims/{id_}.yaml:")]
        assert problem.startswith(f"claims/{id_}.yaml:{number}: ") and words in problem


def test_a_kept_case_is_tried_by_every_run(project):
    over = dict.fromkeys("abcde", integers(1, 150))
    formula(project, "euler", "abs(a**5 + b**5 + c**5 + d**5 - e**5) > 0", over)
    case = dict(zip("abcde", (27, 84, 110, 133, 144), strict=True))
    project.write("ledger/counterexamples.yaml", yaml.safe_dump([{"claim": "euler", "case": case}]))
    assert "a = 27; b = 84; c = 110; d = 133; e = 144" in project.results()["euler"]["message"]
    project.edit("ledger/counterexamples.yaml", "euler", "oiler")
    assert "did you mean 'euler'" in project.claimbook("validate", expect=2).text


UNARY = ["exp({})", "log(1 + ({})**2)", "sin({})", "sqrt(1 + ({})**2)", "abs({})", "({})**2", "atan({})"]
BINARY = ["{} + {}", "{} - ({})", "({}) * ({})", "({}) / (1 + ({})**2)"]
# Each is true for any real u and v, and comes with a slip that is barely false wherever u is not v.
PATTERNS = [
    ("({u})**2 + ({v})**2 >= 2 * ({u}) * ({v})", "({u} - ({v}))**2 <= 1e-40"),
    ("({u} + {v})**2 == ({u})**2 + 2 * ({u}) * ({v}) + ({v})**2", "({u}) + 1e-25 * ({u} - ({v})) == {u}"),
    ("exp({u} - ({v})) >= 1 + {u} - ({v})", "exp({u} - ({v})) <= 1 + {u} - ({v}) + 1e-30"),
]


def random_expression(rng, depth):
    if not depth:
        return rng.choice(["x", "y", "x", "y", "2"])
    form = rng.choice(UNARY + BINARY)
    return form.format(*(random_expression(rng, depth - 1) for _ in range(form.count("{}"))))


def holds_by_mpmath(text, witness):
    with mpmath.workdps(300):
        fractions = {name: Fraction(value) for name, value in witness.items()}
        scope = vars(mpmath) | {
            name: mpmath.mpf(f.numerator) / f.denominator for name, f in fractions.items()
        }
        return eval(text, scope)


@pytest.mark.parametrize("seed", range(2))
def test_no_random_truth_is_refuted_and_no_slip_of_one_is_proved(project, seed):
    rng, slips = random.Random(seed), {}
    over = {name: {"at_least": -2, "at_most": 2} for name in "xy"}
    for number, (truth, slip) in enumerate(PATTERNS * 2):
        parts = {"u": f"x + {random_expression(rng, 2)}", "v": f"y * {random_expression(rng, 1)}"}
        formula(project, f"true{number}", truth.format(**parts), over)
        slips[f"false{number}"] = slip.format(**parts)
        formula(project, f"false{number}", slips[f"false{number}"], over)
    for id_, claim in project.results().items():
        assert claim["status"] == ("failing" if id_ in slips else "holds"), claim["message"]
        if id_ in slips:
            [prediction] = claim["predictions"].values()
            assert not holds_by_mpmath(slips[id_], prediction["witness"])
