"""Each status, and each kind of bound and measurement, through `claimbook run`."""

import json

import pytest

from project import IMPORTS

REFUTED = {"expect": "refuted", "reason": "Wrong."}
ZERO = {"equals": 0}


def case(trial, control, prediction, status, message="", **fields):
    return trial, control, prediction, status, message, fields


CASES = {
    "holds": case("0", "1", ZERO, "holds"),
    "refuted": case("1", "0", ZERO, "refuted", **REFUTED),
    "ambiguous": case("0", "1", ZERO, "ambiguous", expect="ambiguous", reason="Two readings."),
    "illustrated": case(
        "0", "1", ZERO, "illustrated", expect="illustrated", reason="A model.", class_="HYPOTHESIZED"
    ),
    "failing": case("2", "1", ZERO, "failing", "predicted = 0, measured 2"),
    "failing-to-refute": case("0", "0", ZERO, "failing", "recorded as refuted", **REFUTED),
    "vacuous": case("0", "0", ZERO, "vacuous", "'shifted' meets every prediction"),
    "vacuous-refutation": case("1", "1", ZERO, "vacuous", "should be a true case", **REFUTED),
    "error-before-failing": case("1 / 0", "0", ZERO, "error", "ZeroDivisionError"),
    "failing-before-control-error": case("2", "1 / 0", ZERO, "failing"),
    "control-error": case("0", "1 / 0", ZERO, "error", "in the control 'shifted'"),
    "variant": case("0", "1", ZERO, "refuted", variant="shifted", **REFUTED),
    "nan": case("[0, float('nan')]", "1", ZERO, "error", "NaN at index 1"),
    "nan-array": case("np.array([0, np.nan, 0])", "1", ZERO, "error", "NaN"),
    "nan-control": case("0", "np.nan", ZERO, "error", "NaN"),
    "nan-refutes-nothing": case("np.nan", "0", ZERO, "error", "NaN", **REFUTED),
    "empty": case("np.zeros((3, 0))", "1", ZERO, "error", "empty"),
    "bool": case("False", "1", ZERO, "error", "bool"),
    "bool-array": case("np.zeros(3) > 1", "1", ZERO, "error", "bool"),
    "bool-among-floats": case("[0.0, False]", "1", ZERO, "error", "bool"),
    "text": case("'0'", "1", ZERO, "error", "str"),
    "none": case("None", "1", ZERO, "error", "NoneType"),
    "complex": case("np.array([1j])", "1", ZERO, "error", "complex"),
    "masked": case("np.ma.masked_invalid([0, np.nan])", "1", ZERO, "error", "masked"),
    "masked-rows": case("[np.ma.masked_invalid([0, np.nan])] * 2", "1", ZERO, "error", "masked"),
    "unindexable": case("Cases([0], n={1})", "1", ZERO, "error", "input 'n'"),
    "whole-fraction": case("Fraction(4, 2)", "1", {"equals": 2}, "holds"),
    "ragged": case("[[0], [0, 0]]", "1", ZERO, "error", "different lengths"),
    "short-inputs": case("Cases([0, 0], n=[1])", "1", ZERO, "error", "its input 'n' has 1"),
    "infinity": case("[1, np.inf]", "-np.inf", {"at_least": 0}, "holds"),
    "infinity-is-not-huge": case("np.inf", "np.inf", {"at_most": "1e999"}, "failing"),
    "every-value": case("[0, 0, -1e-300]", "-1", {"at_least": 0}, "failing"),
    "tolerance-ends": case("[0.2, 0.4]", "0.41", {"equals": "0.3", "tolerance": "0.1"}, "holds"),
    "no-default-slack": case("5e-9", "1", {"equals": "1e-9"}, "failing"),
    "relative": case(
        "[-203, -197]", "-204", {"equals": -200, "tolerance": 1, "relative_tolerance": "0.01"}, "holds"
    ),
    "above": case("1e-300", "0", {"above": 0}, "holds"),
    "below": case("Fraction(-1, 10**400)", "0", {"below": 0}, "holds"),
    "range": case("[1, 1.999]", "2", {"at_least": 1, "below": 2}, "holds"),
    "rounds": case("[Fraction(1295, 1000), Fraction(1305, 1000)]", "1.306", {"rounds_to": "1.30"}, "holds"),
    "rounds-exponent": case("[1250, 1350]", "1351", {"rounds_to": "1.3e3"}, "holds"),
    "fraction": case(
        "Fraction(216, 293)", "Fraction(216, 293) + Fraction(1, 10**30)", {"equals": "216/293"}, "holds"
    ),
    "float-as-float": case("0.1", "Fraction(0.1)", {"equals": "0.1"}, "holds"),
    "large-integer": case("[2**63 + 1]", "2**63", {"equals": 2**63 + 1}, "holds"),
    "huge-integer": case("10**5000", "0", {"above": 0}, "holds"),
    "some": case("[-1, 1]", "[-1, 0]", {"above": 0, "for": "some"}, "holds"),
    "none-found": case("[-1, 0]", "[-1, 1]", {"above": 0, "for": "some"}, "refuted", **REFUTED),
    "given-met": case("0", "1", ZERO, "holds", given={"x": {"at_most": 0}}),
    "given-missed": case("2", "1", ZERO, "error", "`given`", given={"x": {"at_most": 0}}),
    "given-absent": case("0", "1", ZERO, "error", "no measurement named 'y'", given={"y": ZERO}),
}


@pytest.fixture(scope="module")
def results(shared):
    for id_, (trial, control, prediction, _, _, fields) in CASES.items():
        shared.checked(
            id_, f"return {{'x': ({control}) if shift else ({trial})}}", predicts={"x": prediction}, **fields
        )
    two = {"x": ZERO, "y": ZERO}
    shared.checked("untested-prediction", "return {'x': shift, 'y': 0}", predicts=two)
    shared.checked("half-refuted", "return {'x': 1 - shift, 'y': 0}", predicts=two, **REFUTED)
    shared.checked("no-dict", "return False")
    shared.checked("witness", "return {'x': Cases([[0, 0], [7 - shift, 0]], n=[10, 20], q=np.eye(2))}")
    shared.checked(
        "lazy-figure", "return {'x': shift, 'other': 5, 'f': Figure('Never drawn', lambda axes: 1 / 0)}"
    )
    shared.write(
        "checks/two.py",
        f"{IMPORTS}@control('a', x=1)\n@control('b', x=0)\ndef check(x=0):\n return {{'x': x}}",
    )
    shared.claim("all-controls", check="checks/two.py::check", predicts={"x": ZERO})
    shared.claim("chosen-controls", check="checks/two.py::check", predicts={"x": ZERO}, controls=["a"])
    shared.claim("unchecked")
    shared.claim("negative", class_="NEGATIVE")
    shared.claim("middle", depends_on=["refuted", "holds", "ambiguous", "negative"])
    shared.checked("top", depends_on=["middle", "vacuous"])
    return shared.results(expect=1)


@pytest.mark.parametrize("id_", CASES)
def test_status(results, id_):
    *_, status, message, _ = CASES[id_]
    assert results[id_]["status"] == status
    assert message in results[id_]["message"]


def test_claims_with_several_predictions_or_controls(results):
    expected = {
        "untested-prediction": "vacuous",
        "half-refuted": "failing",
        "no-dict": "error",
        "lazy-figure": "holds",
        "all-controls": "vacuous",
        "chosen-controls": "holds",
        "unchecked": "unchecked",
    }
    assert {id_: results[id_]["status"] for id_ in expected} == expected


def test_undermining_reaches_through_premises_and_leaves_the_status(results):
    assert results["middle"]["undermined_by"] == ["negative", "refuted"]
    assert (results["top"]["status"], results["top"]["undermined_by"]) == (
        "holds",
        ["negative", "refuted", "vacuous"],
    )


def test_json_is_strict(results):
    assert results["infinity"]["measurements"]["x"] == {"min": 1, "max": "inf", "count": 2}
    assert results["fraction"]["measurements"]["x"]["min"] == 216 / 293
    assert [(c["name"], c["met"]) for c in results["control-error"]["controls"]] == [("shifted", None)]
    json.dumps(results, allow_nan=False)


def test_a_flagged_claim_is_explained(shared, results):
    text = shared.claimbook("run", "witness", expect=1).stdout
    assert "claims/witness.yaml:10: witness: failing (a counterexample among 4 cases)" in text
    for part in (
        "predicted = 0",
        "measured 0 to 7",
        "witness: n = 20; q = [0.0, 1.0]",
        "claimbook run witness --fresh --seed 0",
    ):
        assert part in text


def test_the_exit_status_covers_the_selection_and_not_its_premises(shared, results):
    assert shared.results("top", expect=0) == {"top": results["top"]}


def test_cached_results_equal_fresh_ones(shared, results):
    assert json.dumps(shared.results()) == json.dumps(results)
