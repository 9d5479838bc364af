"""The words and numbers by which a reader finds a claim and judges it."""

import pytest

from claimbook.records.formats.check_source import scan
from claimbook.site.pages.locators import part_words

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


def test_list_filters_by_evidence(judged):
    rows = judged[0].claimbook("list", "--evidence", "computed").stdout.splitlines()
    assert [row.split()[0] for row in rows] == ["close", "digits", "slack", "strict"]


def test_run_and_list_mark_what_is_undermined(judged):
    project, output = judged
    assert "Undermined by a premise in doubt: resting." in output
    marked = [
        line.split()[0] for line in project.claimbook("list").stdout.splitlines() if "undermined" in line
    ]
    assert marked == ["resting"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Section 6.1, Eqs 13–15 and 20; Abstract", "section6 section6.1 eq13 eq14 eq15 eq20"),
        ("Equations (3)-(5)", "eq3 eq4 eq5"),
        ("(12b)", "eq12 eq12b"),
        ("Eq. A.1 to A.3, 2018", "eqa.1 eqa.2 eqa.3"),
        ("pp. 11--12, Fig. S2", "page11 page12 figures2"),
        ("Eqs 1-99999999999999", "eq1 eq99999999999999"),
        ("Lu (2025) on f(3), and the sequel 2", ""),
    ],
)
def test_the_parts_that_a_locator_names(text, words):
    assert part_words(text) == words.split()


def test_a_notice_is_the_ledgers_own_and_its_links_are_checked(project):
    project.claim("a")
    project.write("ledger/notes/paper.md", "---\nread: abstract\n---\n")
    project.write("ledger/settings.yaml", "notice: Nobody has reviewed [this](claim:b).")
    assert "ledger/settings.yaml:1: dead link" in project.claimbook("validate", expect=2).text
    project.edit("ledger/settings.yaml", "claim:b", "claim:a")
    project.claimbook("build")
    for page, root in (("", "./"), ("findings", "../")):
        assert f'Nobody has reviewed <a href="{root}claims/a/">this</a>.' in project.page(page)
        assert "Only the abstract was read:" in project.page(page)
