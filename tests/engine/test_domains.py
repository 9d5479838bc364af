"""Checks over a domain, and counterexamples that stay."""

import re

import pytest

import claimbook
from claimbook.judging.judge import judge_claim
from project import IMPORTS

LAW = {"kind": "distribution", "shape": "n"}
UNIT = {"at_least": 0, "at_most": 1}
DIGIT = {"kind": "integer", "at_least": 1, "at_most": 9}
NON_NEGATIVE = {"at_least": 0, "tolerance": "1e-12"}
ZERO = {"equals": 0, "tolerance": "1e-9"}
REFUTED = {"expect": "refuted", "reason": "Wrong."}


def over(project, id_, inputs, value, prediction, *, shift=-1, takes=None, **fields):
    """A check whose control adds `shift` to its value."""
    parameters = ", ".join(inputs if takes is None else takes)
    code = f"@control('shifted', shift={shift})\ndef check({parameters}, shift=0):\n"
    code += f"    return {{'v': ({value}) + shift}}\n"
    code += "HALVED = functools.cache(lambda n, k: n / k)\n"
    imports = f"{IMPORTS}import functools, math\nfrom scipy.special import gammaln, j0, xlogy\n"
    project.write(f"checks/{id_}.py", imports + code)
    project.claim(id_, check=f"checks/{id_}.py::check", over=inputs, predicts={"v": prediction}, **fields)


def case(inputs, value, prediction, status, evidence, words="", **fields):
    return inputs, value, prediction, status, evidence, words, fields


CASES = {
    "identity": case({"x": {}, "y": {}}, "(x + y)**2 - x*x - 2*x*y - y*y", ZERO, "holds", "proved"),
    "gibbs": case(
        {"n": [2, 4], "p": LAW, "q": LAW | {"above": 0}},
        "xlogy(p, p / q).sum(-1)",
        NON_NEGATIVE,
        "holds",
        "proved",
        proof="required",
    ),
    # The plainest points near the worst case have a zero, which is outside the domain.
    "floats-at-an-open-end": case(
        {"n": [3], "p": LAW | {"above": 0}},
        "j0(1 / p).min(-1) + 1 + p.min(-1)",
        NON_NEGATIVE,
        "holds",
        "searched",
        shift=-5,
    ),
    "written-through-a-reshape": case(
        {"m": {"shape": [2, 3], "at_least": 1, "at_most": 2}},
        "[np.divide(r := m.reshape(-1, 3), r.sum(-1, keepdims=True), out=r), m.sum(-1) - 1][1]",
        ZERO,
        "holds",
        "proved",
    ),
    "rarely-written-through-a-reshape": case(
        {"m": {"shape": [2, 3], "at_least": 0}},
        "[np.putmask(r := m.reshape(-1), r > 1000, -5), (m + 0 * j0(m)).min((-1, -2))][1]",
        NON_NEGATIVE,
        "failing",
        "counterexample",
    ),
    "on-one-bound-and-beyond-the-other": case(
        {"x": UNIT},
        "j0(x)[:, None] * np.array([0, 1.5])",
        UNIT,
        "failing",
        "counterexample",
    ),
    "no-exact-value-there": case(
        {"x": {"at_least": -0.9, "at_most": -0.1}},
        "2 - gammaln(x)",
        NON_NEGATIVE,
        "failing",
        "counterexample",
    ),
    "no-exact-value-anywhere": case(
        {"x": UNIT},
        "0.5 - x - np.sqrt(abs(1 - np.sin(x) ** 2 - np.cos(x) ** 2))",
        NON_NEGATIVE,
        "failing",
        "counterexample",
    ),
    "no-exact-value-at-a-tie": case(
        {name: {"at_least": 1, "at_most": 9} for name in "xy"},
        "np.sqrt((x + y) / 2 - np.sqrt(x) * np.sqrt(y))",
        NON_NEGATIVE,
        "holds",
        "proved",
    ),
    "no-exact-value-far-out": case({"x": {}}, "np.arctanh(np.tanh(x)) - x", ZERO, "holds", "proved"),
    "cut-off-by-a-function": case(
        {"n": DIGIT}, "np.reciprocal(n) * n - 1", ZERO, "failing", "counterexample"
    ),
    "overflow-is-not-cutting-off": case({"n": DIGIT}, "n**30 - n", NON_NEGATIVE, "holds", "exhaustive"),
    "nor-is-the-rounding-of-floats": case(
        {"n": DIGIT | {"at_most": 38}}, "3 ** (n + 1) - 3**n - 2 * 3**n", ZERO, "holds", "exhaustive"
    ),
    "cut-off-on-a-small-scale": case(
        {"n": DIGIT},
        "(np.reciprocal(n) - 1 / n) / 10**19.0",
        {"equals": 0, "tolerance": "1e-30"},
        "error",
        None,
        "in an array of integers",
    ),
    "no-exact-value-among-integers": case(
        {"n": DIGIT}, "gammaln(0.5 - n)", NON_NEGATIVE, "failing", "counterexample"
    ),
    "missed-by-less-than-the-bounds-rounding": case(
        {"x": UNIT},
        "x / 10 + np.exp(-50 * x) / 100",
        {"at_most": "0.1"},
        "failing",
        "counterexample",
        shift=1,
    ),
    "cut-off-by-zeros-like": case(
        {"n": DIGIT},
        "[(out := np.zeros_like(2 * n)).__setitem__(..., n / 2), out - n / 2][1]",
        ZERO,
        "failing",
        "counterexample",
    ),
    "cut-off-by-full-like": case(
        {"n": DIGIT}, "np.full_like(np.asarray(n), 0.5) - 0.5", ZERO, "failing", "counterexample"
    ),
    "whole-numbers-stored-among-integers": case(
        {"n": DIGIT},
        "[(out := np.zeros_like(n)).__setitem__(..., n * (n + 1) / 2), 2 * out - n * n - n][1]",
        ZERO,
        "holds",
        "exhaustive",
    ),
    "rarely-pooled": case(
        {"x": {"at_least": 0}},
        "1 + 0 * j0(x) - 2 * ((x > 1000) & (len(x) > 1))",
        NON_NEGATIVE,
        "error",
        None,
        "depends on the other cases",
        shift=-5,
    ),
    "viewed-as-complex": case(
        {"z": UNIT | {"shape": 2}}, "abs(z.view(complex))", NON_NEGATIVE, "holds", "searched", shift=-5
    ),
    "raises-at-a-plain-point": case(
        {"x": {"at_least": 6, "at_most": 8.3}},
        "j0(x) + np.array([math.log(abs(v - 7)) * 0 + (v - 7) ** 2 for v in map(float, x)]) - j0(x) + 1",
        NON_NEGATIVE,
        "error",
        None,
        "x = 7",
        shift=-5,
    ),
    "zeros-apart": case(
        {"n": [3], "p": LAW}, "np.where(p > 0, p, 0).sum(-1) - 1", ZERO, "holds", "proved", "positive entries"
    ),
    "a-floor-is-no-zero": case(
        {"n": [2], "p": LAW | {"at_least": "1/8"}},
        "np.where(p > 0.125, 0, 0).sum(-1)",
        ZERO,
        "holds",
        "searched",
    ),
    "no-positive-case": case(
        {"n": [3], "p": LAW},
        "np.where(p > 0, p, 0).sum(-1) - 1",
        ZERO,
        "holds",
        "searched",
        where="p[0] <= 0",
    ),
    "false-at-a-zero": case(
        {"n": [3], "p": LAW}, "np.where(p > 0, 0, -1).sum(-1)", NON_NEGATIVE, "failing", "counterexample"
    ),
    "false-at-an-end": case({"x": UNIT}, "np.where(x < 1, 0, -1)", NON_NEGATIVE, "failing", "counterexample"),
    "false-when-large": case(
        {"n": [2, 9], "p": LAW}, "(p * p).sum(-1) - 1 / 8", NON_NEGATIVE, "failing", "counterexample"
    ),
    "float-constant": case({"x": {"above": 1}}, "x * (1 / 3) * 3 - x", {"equals": 0}, "holds", "searched"),
    "every-integer": case(
        {"k": {"kind": "integer", "at_least": 0, "at_most": 999}},
        "k * (k + 1) % 2",
        ZERO,
        "holds",
        "exhaustive",
    ),
    "fractions": case(
        {"n": [1, 2, 3]}, "Fraction(n, n + 1) - Fraction(1, 2)", NON_NEGATIVE, "holds", "exhaustive"
    ),
    "a-count": case({"n": [1, 2, 3]}, "int(math.sqrt(n)**2 > n + 1)", ZERO, "holds", "computed"),
    "rounded-to-zero": case({"n": [60], "x": UNIT}, "(1 + 2.0**-n) - 1", {"equals": 0}, "holds", "searched"),
    "cancels": case(
        {"n": [3, 10**9]}, "math.sqrt(n * n + 1) - n", {"above": 0}, "error", None, "rounding could explain"
    ),
    "cancels-far-from-its-bound": case(
        {"n": [10**9]}, "math.sqrt(n * n + 1) - n", {"above": 1}, "failing", "counterexample"
    ),
    "cancels-and-misses": case(
        {"n": [10**9], "x": UNIT},
        "math.sqrt(n * n + 1) - n - x / 10**10",
        {"above": 0},
        "error",
        None,
        "rounding",
    ),
    **{
        f"rounded-{id_}": case({"n": [n], "x": UNIT}, f"x * ({value})", {"equals": 0}, "holds", "searched")
        for id_, n, value in [
            ("root", 10**9, "math.sqrt(n * n + 1) - n"),
            ("array", 10**9, "(np.sqrt((n + np.arange(2))**2 + 1) - n - np.arange(2)).sum()"),
            ("float", 10**9, "math.sqrt(float(n)**2 + 1) - n"),
            ("power", 60, "(1 + 2.0**-np.maximum(n, 1)) - 1"),
            ("overflow", 64, "np.power(2, n)"),
        ]
    },
    **{
        f"whole-{id_}": case(
            {"n": [3], "x": UNIT}, f"x * ({value}) - 2 * x", {"equals": 0}, "holds", "proved"
        )
        for id_, value in [
            ("comparisons", "(n > 1) + (n > 2)"),
            ("digits", "len(str(10 * n))"),
            ("fraction", "int(Fraction(6, n))"),
            ("bits", "(1 << n) // 4"),
            ("cached", "HALVED(n + 1, 2)"),
        ]
    },
    "rounded-where-a-condition-holds": case(
        {"n": [10**9], "x": {}},
        "(math.sqrt(n * n + 1) - n) * np.sqrt(x - 20)",
        {"equals": 0},
        "holds",
        "searched",
        where="x > 20",
    ),
    "false-at-a-zero-of-the-larger-size": case(
        {"n": [2, 3], "x": {"at_least": 0, "shape": "n"}, "y": {"at_least": -1, "at_most": 7.3, "shape": 4}},
        "np.where(x[:, 0] > 0, x[:, 0] + 5, ((y - 3.3)**2).sum(-1) - (n == 3) / 1024)",
        NON_NEGATIVE,
        "failing",
        "counterexample",
    ),
    "type-test": case(
        {"n": [3], "x": UNIT}, "x * (1 if isinstance(n, int) else -1)", NON_NEGATIVE, "holds", "searched"
    ),
    "cancels-in-a-loop": case(
        {"n": [10**9], "x": UNIT},
        "x * sum(math.sqrt(k * k + 1) - k for k in range(n, n + 2))",
        {"equals": 0},
        "holds",
        "searched",
    ),
    "counts": case(
        {"n": [3], "x": UNIT},
        "np.repeat(x[:, None], n, -1) @ np.array([1] * n) / n - sum(x for _ in range(n // 2))",
        {"equals": 0},
        "holds",
        "proved",
    ),
    "indexes": case(
        {"n": [3], "x": UNIT},
        "np.stack([x, 2 * x], -1)[:, np.clip(np.arange(n) - n % 2, 0, n)] @ np.arange(n) / n - 5 * x / 3",
        {"equals": 0},
        "holds",
        "proved",
    ),
    "a-share-of-floats": case(
        {"n": [5]}, "sum(math.sqrt(k) > 1.5 for k in range(n)) / n", {"above": 0}, "holds", "computed"
    ),
    "floats-only": case({"x": UNIT}, "1 - j0(x)", NON_NEGATIVE, "holds", "searched"),
    "floats-only-required": case(
        {"x": UNIT}, "1 - j0(x)", NON_NEGATIVE, "error", None, "is not proved", proof="required"
    ),
    "floats-only-false": case(
        {"x": {"above": 0}}, "j0(x) + 0.4", NON_NEGATIVE, "failing", "counterexample", "floating point only"
    ),
    "floats-only-rounding": case(
        {"x": UNIT}, "(j0(x) + 0.1) - 0.1 - j0(x)", {"equals": 0}, "error", None, "rounding could explain"
    ),
    "random": case(
        {"x": UNIT}, "x * rng.random(len(x))", NON_NEGATIVE, "holds", "sampled", takes=["x", "rng"]
    ),
    "instance": case({"x": UNIT}, "1e-9 - (x - 0.25)**2", {"above": 0, "for": "some"}, "holds", "proved"),
    "no-instance": case(
        {"x": UNIT},
        "-x * x",
        {"above": 0, "for": "some"},
        "refuted",
        "proved",
        "impossible",
        shift=1,
        **REFUTED,
    ),
    "refuted": case({"x": UNIT}, "x * x - x", NON_NEGATIVE, "refuted", "counterexample", shift=1, **REFUTED),
    "control-misses-by-rounding": case(
        {"x": {}}, "(x + 1)**2 - x*x - 2*x - 1", ZERO, "vacuous", "proved", shift=0
    ),
    "pooled": case(
        {"x": UNIT}, "-x.max()", {"at_least": "-0.999"}, "error", None, "depends on the other cases"
    ),
    "nan": case({"x": {}}, "np.sqrt(x)", NON_NEGATIVE, "error", None, "is NaN at x = "),
    "raises": case({"x": UNIT}, "x if x.all() else 1 / 0", NON_NEGATIVE, "error", None, "raised at x = 0"),
}


@pytest.fixture(scope="module")
def results(shared):
    for id_, (inputs, value, prediction, *_, fields) in CASES.items():
        over(shared, id_, inputs, value, prediction, **fields)
    shared.checked("fixed")
    shared.checked("seeded", seeded=True)
    shared.checked("missed", "return {'x': 5}")
    shared.claim("unchecked")
    return shared.results(expect=1)


@pytest.mark.parametrize("id_", CASES)
def test_status_and_evidence(results, id_):
    *_, status, evidence, words, _ = CASES[id_]
    claim = results[id_]
    assert (claim["status"], claim["evidence"]) == (status, evidence), (
        claim["message"] or claim["predictions"]
    )
    assert words in f"{claim['message']} {claim['extent']}"


def test_claims_without_a_domain_have_their_evidence_too(results):
    expected = {"fixed": "computed", "seeded": "sampled", "missed": "counterexample", "unchecked": None}
    assert {id_: results[id_]["evidence"] for id_ in expected} == expected


def test_a_counterexample_is_plain_and_a_failed_proof_names_its_line(results):
    assert results["refuted"]["predictions"]["v"]["witness"] == {"x": "1/2"}
    assert "floats-only.py:8" in results["floats-only"]["predictions"]["v"]["account"]


def two_goals(project, body, inputs, predicts, control, **fields):
    code = f"@control('wrong', {control}=1)\ndef check({', '.join(inputs)}, {control}=0):\n    {body}\n"
    project.write("checks/two.py", IMPORTS + code)
    project.claim("two", check="checks/two.py::check", over=inputs, predicts=predicts, **fields)
    return project.results()["two"]


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_one_predictions_proof_is_not_in_the_way_of_anothers(project, order):
    body = "s = 1 + y.sum(-1); return {'a': (x * (x + 1) - x**2 - x).sum(-1) + shift, "
    body += "'b': (s**2 + 1) * (s**2 - 1) - (s**4 - 1) + shift}"
    inputs = {name: {"above": 0, "below": 1, "shape": size} for name, size in (("x", 10), ("y", 36))}
    predicts = {name: {"equals": 0, "tolerance": "1e-6"} for name in order}
    assert two_goals(project, body, inputs, predicts, "shift")["evidence"] == "proved"


def test_the_order_of_predictions_changes_no_job(project):
    body = "return {'a': x + shift, 'b': x**2 + shift}"
    two_goals(project, body, {"x": UNIT}, dict.fromkeys("ab", NON_NEGATIVE), "shift")
    predicts = dict.fromkeys("ba", NON_NEGATIVE)
    project.claim("two", check="checks/two.py::check", over={"x": UNIT}, predicts=predicts)
    assert "0 jobs run" in project.claimbook("run", expect=None).text


def test_a_control_is_drawn_on_every_scale_for_each_prediction(project):
    body = "return {'a': 0 * x[:, 0] - slip, 'b': 10**12 - slip * (n - 1) * x[:, 0]}"
    inputs = {"n": [1, 2], "x": {"shape": "n", "at_least": 0}}
    assert two_goals(project, body, inputs, dict.fromkeys("ab", NON_NEGATIVE), "slip")["status"] == "holds"


def test_a_control_that_pools_its_cases_is_told_so(project):
    body = "return {'a': x.sum(None if pooled else -1) + 0 * x[:, 0]}"
    claim = two_goals(project, body, {"x": UNIT | {"shape": 2}}, {"a": NON_NEGATIVE}, "pooled")
    assert "depends on the other cases" in claim["message"]


def test_a_counterexample_whose_value_meets_the_bound_is_an_error_and_never_holds(project):
    over(project, "a", {"x": UNIT}, "x - 0.5", NON_NEGATIVE)
    ledger = claimbook.load(project.root)
    verdict = claimbook.evaluate(ledger).verdicts["a"]
    assert (verdict.status, verdict.evidence) == ("failing", "counterexample")
    receipts = {outcome.receipt.job.call: outcome.receipt for outcome in verdict.outcomes}
    measurements = verdict.trial.receipt.measurements
    measurements["v"] = measurements["v"]._replace(lowest=measurements["v"].highest)
    assert judge_claim(ledger, verdict.claim, receipts).status == "error"


def test_a_check_gets_only_what_the_domain_gives(project):
    over(project, "a", {"size": [2]}, "0", ZERO, takes=["sise"])
    assert "takes 'sise', which `over` does not give; did you mean 'size'?" in (
        project.claimbook("validate", expect=2).text
    )


def test_what_a_hunt_finds_stays(project):
    # One seed in ten misses, and the ledger's own is not among them.
    body = "draw = rng.random()\nreturn {'x': shift + int(draw > 0.9)}"
    project.checked("rare", body, seeded=True)
    over(project, "false", {"x": UNIT}, "x * x - x", NON_NEGATIVE)
    assert project.statuses("rare") == {"rare": "holds"}
    project.write("ledger/counterexamples.yaml", "# A remark.\n")
    project.claimbook("hunt", "rare", "--seeds", "200", expect=1)
    project.claimbook("hunt", "false", "--seeds", "1", expect=1)
    kept = project.read("ledger/counterexamples.yaml")
    assert re.fullmatch(
        r"# A remark.\n- claim: rare\n  seed: \d+\n- claim: 'false'\n  case: \{x: 1/2\}\n", kept
    )
    claim = project.results("rare")["rare"]
    assert (claim["status"], claim["evidence"]) == ("failing", "counterexample")
    assert "on the kept seed" in claim["extent"]
    project.claimbook("hunt", "false", "--seeds", "1", expect=1)
    assert project.read("ledger/counterexamples.yaml") == kept


def test_a_hunt_repeats_no_proof_and_still_searches_the_zeros(project):
    over(project, "whole", {"x": UNIT}, "x * x", NON_NEGATIVE)
    over(project, "positive", {"n": [3], "p": LAW}, "np.where(p > 0, p, 0).sum(-1) - 1", ZERO)

    def cases(seeds):
        text = project.claimbook("hunt", "--seeds", str(seeds)).stdout
        assert "proved, so no seed was tried" in text and "1 claim with random draws" in text
        return {
            id_: int(n.replace(",", "")) for id_, n in re.findall(r"^(whole|positive) +([\d,]+)", text, re.M)
        }

    once, thrice = cases(1), cases(3)
    assert thrice["whole"] == once["whole"]
    assert thrice["positive"] > 2.5 * once["positive"]


def test_a_proof_does_not_depend_on_what_is_imported_already(project):
    code = "@control('shifted', shift=-1)\ndef check(x, shift=0):\n    return {'v': x * x + shift}\n"
    project.write("checks/plain.py", IMPORTS + code)
    project.claim("plain", check="checks/plain.py::check", over={"x": {}}, predicts={"v": NON_NEGATIVE})
    assert project.results("--jobs", "1")["plain"]["evidence"] == "proved"


def test_a_miss_counts_whichever_prediction_was_being_searched(project):
    code = """
@control("shifted", shift=-5)
def check(x, shift=0):
    gap = ((np.vectorize(float)(x) - [0.371, 0.612, 0.283]) ** 2).sum(-1)
    return {"flat": np.where(gap < 1e-8, -1, 1) + shift, "sloping": gap + shift}
"""
    project.write("checks/a.py", IMPORTS + code)
    predicts = {"flat": NON_NEGATIVE, "sloping": NON_NEGATIVE}
    project.claim("a", check="checks/a.py::check", over={"x": UNIT | {"shape": 3}}, predicts=predicts)
    assert project.statuses(expect=1) == {"a": "failing"}
