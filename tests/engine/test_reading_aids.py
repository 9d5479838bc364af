"""The words and numbers by which a reader finds a claim and judges it."""

import pytest

from claimbook.records.formats.check_source import scan

CHECKS = b'''
import numpy as np
SCALE = 2
TABLE = {}
TABLE["a"] = 1
UNUSED = 3
class Model:
    size = SCALE
def energy(): return UNUSED
def entropy(): return UNUSED
def mean(): return UNUSED
def wrong(): return TABLE

@control("entropy dropped", route=wrong)
def check(route=None):
    """Compares the entropy."""
    energy = np.mean(Model.size)
    return {"entropy": energy}
'''


def test_a_listing_has_all_that_a_check_uses_and_no_namesake():
    assert scan("checks/a.py", CHECKS).functions["check"].uses == (
        "SCALE = 2",
        "TABLE = {}",
        'TABLE["a"] = 1',
        "class Model:\n    size = SCALE",
        "def wrong(): return TABLE",
    )


@pytest.fixture(scope="module")
def judged(shared):
    shared.checked(
        "digits", "return {'x': 137.50776405003785 + shift}", predicts={"x": {"rounds_to": "137.50776405"}}
    )
    shared.checked("close", "return {'x': 1 - 1e-9 + shift}", predicts={"x": {"below": 1}})
    shared.checked("strict", "return {'x': 1 - shift}", predicts={"x": {"above": 0}})
    shared.checked(
        "slack", "return {'x': -shift}", predicts={"x": {"equals": 0, "tolerance": "0.25", "units": "m"}}
    )
    shared.claim("doubtful", class_="NEGATIVE")
    shared.claim("resting", depends_on=["doubtful"])
    return shared, shared.claimbook("run").text


@pytest.mark.parametrize(
    ("id_", "words"),
    [
        ("digits", "measured 137.50776405 in"),
        ("close", "measured 0.999999999 in"),
        ("strict", "misses x since it equals 0, and has to be above that"),
        ("slack", "misses x by 0.75 m from the lower limit of -0.25"),
    ],
)
def test_a_measurement_can_be_held_against_its_bound(judged, id_, words):
    assert words in judged[0].claimbook("show", id_).stdout


def test_run_and_list_mark_what_is_undermined(judged):
    project, output = judged
    assert "Undermined by a premise in doubt: resting." in output
    marked = [
        line.split()[0] for line in project.claimbook("list").stdout.splitlines() if "undermined" in line
    ]
    assert marked == ["resting"]
