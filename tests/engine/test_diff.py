"""`claimbook diff`, in real repositories."""

import re

import pytest

from project import IMPORTS, ZERO

CHECK = {"check": "checks/shared.py::check", "predicts": {"x": {"at_least": "0.5", "tolerance": "1e-9"}}}
SHARED = (
    IMPORTS
    + '@control("a", shift=1, k=2)\n@control("b", shift=2)\n'
    + 'def check(shift=0, k=1):\n    return {"x": shift}\n'
)
AMENDED = {"amendments": [{"date": "2027-01-01", "reason": "A `good` reason."}]}


def bounds(**prediction):
    return {"predicts": {"x": prediction}}


# The fields that change, whether that moves a goalpost, and what the report says.
EDITS = {
    "statement": ({"statement": "Another."}, True, "`A statement.` → `Another.`"),
    "scope": ({"scope": "Narrower."}, True, "`scope`"),
    "falsifier": ({"falsifier": "None."}, True, "`falsifier`"),
    "class": ({"class_": "CONJECTURED"}, True, "`MODELED` → `CONJECTURED`"),
    "expect": ({"expect": "refuted", "reason": "R"}, True, "`holds` → `refuted`"),
    "check": ({"check": "checks/helped.py::check"}, True, "`check`"),
    "variant": ({"variant": "a"}, True, "`variant`"),
    "controls": ({"controls": ["a"]}, True, "`control 'b'` (**goalpost, dropped**)"),
    "data": ({"data": ["mkdocs.yml"]}, True, "`data`"),
    "given": ({"given": ZERO}, True, "`given.x`"),
    "looser": (bounds(at_least="0.5", tolerance="1e-3"), True, "goalpost, looser"),
    "tighter": (bounds(above="0.5"), True, "goalpost, tighter"),
    "shifted": (bounds(at_least=0, at_most=1), True, "shifted"),
    "some": (bounds(at_least="0.5", tolerance="1e-9", **{"for": "some"}), True, "goalpost, looser"),
    "unchecked": ({"check": None, "predicts": None}, True, "`predicts.x`"),
    "title": ({"title": "<b>@all</b>"}, False, "`<b>@all</b>`"),
    "why": (bounds(at_least="0.5", tolerance="1e-9", why="Rounding."), False, "`predicts.x.why`"),
    "amended": ({"statement": "Another.", **AMENDED}, False, "> Amended 2027-01-01: `` A `good` reason. ``"),
}


@pytest.fixture(scope="module")
def report(shared):
    shared.write("checks/shared.py", SHARED)
    shared.checked("helped")
    for id_ in (*EDITS, "respelled"):
        shared.claim(id_, **CHECK)
    shared.claim("old-amendment", **CHECK, **AMENDED)
    shared.claim("digits", **CHECK | bounds(rounds_to="1.30"))
    shared.claim("first-check")
    shared.commit()
    for id_, (fields, _, _) in EDITS.items():
        shared.claim(id_, **CHECK | fields)
    respelled = bounds(at_least="1/2", tolerance="0.000000001")
    shared.claim(
        "respelled", **CHECK | respelled, statement="A\nstatement.", class_="modeled", expect="holds"
    )
    shared.claim(
        "old-amendment", **CHECK, scope="Other.", amendments=[{"date": "2027-01-01", "reason": "Reworded."}]
    )
    shared.claim("digits", **CHECK | bounds(rounds_to="1.3"))
    shared.claim("first-check", **CHECK, expect="ambiguous", reason="R")
    text = shared.claimbook("diff", "HEAD", expect=1).stdout
    return dict(re.findall(r"^### `(.*?)`\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL))


@pytest.mark.parametrize("id_", EDITS)
def test_edit(report, id_):
    _, moved, words = EDITS[id_]
    assert words in report[id_]
    assert ("Moved goalpost" in report[id_]) == moved


def test_edits_that_look_like_something_else(report):
    assert "respelled" not in report
    assert "Moved goalpost" in report["old-amendment"]
    assert "goalpost, looser" in report["digits"]
    assert "goalpost" not in report["first-check"]


def test_controls_are_compared_by_their_arguments(project):
    project.write("checks/shared.py", SHARED)
    project.claim("both", **CHECK)
    project.claim("only-a", **CHECK, controls=["a"])
    project.commit()
    project.edit("checks/shared.py", "shift=1, k=2)", "k = 2.0,\n shift = 1)  # same\n@control('new', k=3)")
    project.claimbook("diff", "main")
    project.edit("checks/shared.py", "shift=2", "shift=200")
    text = project.claimbook("diff", "main", expect=1).stdout
    assert "in 1 claim" in text and "arguments changed**): `shift=2` → `shift=200`" in text


def test_a_constant_that_a_control_names_is_one_of_its_arguments(project):
    project.write("checks/shared.py", "TWO = 2\nSHIFT = TWO\n" + SHARED.replace("shift=2", "shift=SHIFT"))
    project.claim("a", **CHECK)
    project.commit()
    project.edit("checks/shared.py", "TWO = 2", "TWO = 200")
    assert "TWO = 200" in project.claimbook("diff", "main", expect=1).stdout


def test_an_invalid_or_moved_base_hides_no_goalpost(project):
    project.write("checks/shared.py", SHARED)
    project.claim("a", **CHECK | {"check": "checks/shared.py:check"})
    project.claim("b", **CHECK | bounds(at_least="0,5"))
    project.commit()
    project.claim("a", **CHECK | bounds(at_least=0))
    project.claim("b", **CHECK)
    project.write("book/.keep", "")
    project.command("git", "mv", "claims", "checks", "ledger", "book")
    text = project.claimbook("diff", "main", cwd="book", expect=1).stdout
    assert "in 1 claim" in text and "looser" in text and text.endswith("was invalid\n\n- `a`\n- `b`\n")


def test_added_renamed_and_deleted(project):
    for id_ in ("stays", "moves", "goes"):
        project.claim(id_, title=id_, statement=f"It {id_}.")
    project.commit()
    assert "Nothing changed" in project.claimbook("diff", "HEAD").stdout
    (project.root / "claims/moves.yaml").rename(project.root / "claims/moved.yml")
    project.claim("comes")
    project.write("ledger/settings.yaml", "seed: 7")
    text = project.claimbook("diff", "HEAD").stdout
    assert "## Added\n\n- `comes`" in text and "`moves` → `moved`" in text and "`seed`: `0` → `7`" in text
    (project.root / "claims/goes.yaml").unlink()
    assert "`goes`: **moved goalpost.**" in project.claimbook("diff", "HEAD", expect=1).stdout
    project.write("ledger/withdrawn.yaml", "goes: A duplicate.")
    assert "withdrawn: `A duplicate.`" in project.claimbook("diff", "HEAD").stdout
    project.commit()
    project.write("ledger/withdrawn.yaml", "")
    project.edit("ledger/sources.bib", "2020", "2021")
    text = project.claimbook("diff", "HEAD", expect=1).stdout
    assert "`goes`: **moved goalpost.**" in text and "Test Group. 2021" in text
    project.edit("claims/moved.yml", "It moves.", "It moved.")
    assert "`statement` (**goalpost**)" in project.claimbook("diff", "HEAD~", expect=1).stdout


def test_changed_code_and_data_name_the_claims_that_they_reach_and_nothing_runs(project):
    project.write("src/model/__init__.py", "from .inner import N")
    project.write("src/model/inner.py", "N = 0")
    project.write("ledger/data/t.csv", "1")
    project.checked("modelled", "return {'x': N}", top="from model import N\nopen('ran', 'w')")
    project.checked("tabled", data=["ledger/data/t.csv"])
    project.checked("commented", top="def unused(): return 1")
    project.checked("looped", "return {'x': XS}", top="XS = []\nfor n in (1, 2): XS.append(n)")
    project.checked("reading", "return {'x': int(open('m.csv').read())}")
    project.commit()
    project.write("m.csv", "1")
    project.edit("checks/looped.py", "(1, 2)", "(1, 3)")
    project.write("src/model/inner.py", "N = 1")
    project.write("ledger/data/t.csv", "2")
    project.edit("checks/commented.py", "return 1", "return 2  # not used")
    text = project.claimbook("diff", "HEAD").stdout
    assert re.findall("^- `(.*)`: `(.*)`", text, re.MULTILINE) == [
        ("checks/looped.py", "looped"),
        ("ledger/data/t.csv", "tabled"),
        ("m.csv", "reading"),
        ("src/model/inner.py", "modelled"),
    ]
    assert "commented" not in text and not (project.root / "ran").exists()


def test_a_ledger_in_a_folder_of_its_repository(project):
    project.claim("a")
    assert "not a git repository" in project.claimbook("diff", "HEAD", expect=2).text
    for words in (["init"], ["commit", "--allow-empty", "-m", "Before the ledger"]):
        project.command("git", *words, cwd="..")
    assert "## Added" in project.claimbook("diff", "HEAD").stdout
    for words in (["add", "-A"], ["commit", "-m", "The ledger"]):
        project.command("git", *words)
    project.claim("a", scope="Other.")
    text = project.claimbook("diff", "HEAD", cwd="claims", env={"GITHUB_ACTIONS": "true"}, expect=1).stdout
    assert "::error file=claims/a.yaml,line=6," in text
    assert "no revision '--output=x'" in project.claimbook("diff", "--", "--output=x", expect=2).text
