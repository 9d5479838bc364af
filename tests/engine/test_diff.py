"""`claimbook diff`, in real repositories."""

import re

import pytest
import yaml

from project import IMPORTS, ZERO, Project, record

CHECK = {"check": "checks/shared.py::check", "predicts": {"x": {"at_least": "0.5", "tolerance": "1e-9"}}}
SHARED = (
    IMPORTS
    + '@control("a", shift=1, k=2)\n@control("b", shift=2)\n'
    + 'def check(shift=0, k=1):\n    return {"x": shift}\n'
)
AMENDED = {"amendments": [{"date": "2027-01-01", "reason": "A `good` reason."}]}


def changed(text):
    return dict(re.findall(r"^### `(.*?)`\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL))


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
    "title": ({"title": "<b>@all</b>"}, True, "`<b>@all</b>`"),
    "units": (bounds(at_least="0.5", tolerance="1e-9", units="g"), True, "`predicts.x.units` (**goalpost**)"),
    "tags": ({"tags": ["new"]}, False, "`tags`: none → `new`"),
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
    shared.claim("replaced-amendment", **AMENDED)
    shared.claim("premise", depends_on=["scope", "title"])
    shared.claim("reordered", depends_on=["scope", "title"])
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
    shared.claim("replaced-amendment", amendments=[{"date": "2027-01-02", "reason": r} for r in "AB"])
    shared.claim("premise", depends_on=["title"])
    shared.claim("reordered", depends_on=["title", "scope"])
    shared.claim("digits", **CHECK | bounds(rounds_to="1.3"))
    shared.claim("first-check", **CHECK, expect="ambiguous", reason="R")
    text = shared.claimbook("diff", "HEAD", expect=1).stdout
    return changed(text)


@pytest.mark.parametrize("id_", EDITS)
def test_edit(report, id_):
    _, moved, words = EDITS[id_]
    assert words in report[id_]
    assert ("Moved goalpost" in report[id_]) == moved


def test_edits_that_look_like_something_else(report):
    assert "respelled" not in report and "reordered" not in report
    assert "Put the earlier entry back" in report["old-amendment"]
    assert "Put the earlier entry back" in report["replaced-amendment"]
    assert "Moved goalpost" in report["premise"]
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


@pytest.mark.parametrize("change", ["WRONG['k'] = 2", "WRONG.update(k=2)", "for n in (1, 2): WRONG['k'] = n"])
def test_so_is_a_change_made_to_that_constant_in_place(project, change):
    project.write("checks/shared.py", f"WRONG = {{}}\n{change}\n" + SHARED.replace("shift=2", "shift=WRONG"))
    project.claim("a", **CHECK)
    project.commit()
    project.edit("checks/shared.py", change, change.replace("2", "200"))
    assert "arguments changed" in project.claimbook("diff", "main", expect=1).stdout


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
    assert "in 1 claim" in text and "looser" in text and "2 claims could not be wholly compared" in text


def test_added_renamed_and_deleted(project):
    for id_ in ("stays", "moves", "goes"):
        project.claim(id_, title=id_, statement=f"It {id_}.")
    project.commit()
    assert "Nothing changed" in project.claimbook("diff", "HEAD").stdout
    (project.root / "claims/moves.yaml").rename(project.root / "claims/moved.yml")
    project.claim("comes")
    project.write("ledger/settings.yaml", "timeout: 7")
    text = project.claimbook("diff", "HEAD").stdout
    assert "## Added\n\n- `comes`" in text and "`moves` → `moved`" in text and "`60.0` → `7.0`" in text
    assert "Add `formerly: [moves]` to its record, as `claimbook rename` does" in text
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
    assert text.endswith("any check may read\n\n- `checks/commented.py`\n")
    assert "No check was run" in text and not (project.root / "ran").exists()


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


def test_a_new_seed_needs_a_reason_and_changed_macros_are_shown(project):
    project.claim("a")
    project.write("ledger/macros.tex", "\\newcommand{\\rel}{\\le}\n\\newcommand{\\same}{x}\n")
    project.commit()
    project.write("ledger/settings.yaml", "seed: 7\n")
    assert "no reason given, in the settings" in project.claimbook("diff", "HEAD", expect=1).stdout
    project.write("ledger/settings.yaml", "seed: 7\namendments: [{date: 2027-01-01, reason: A new one.}]")
    project.edit("ledger/macros.tex", "{\\le}", "{\\ge}")
    text = project.claimbook("diff", "HEAD").stdout
    assert "has its reason. Macros changed" in text and "{\\ge}" in text and "same" not in text
    project.commit()
    project.edit("ledger/settings.yaml", "seed: 7", "seed: 8")
    project.claimbook("diff", "HEAD", expect=1)


def test_withdrawing_an_id_hides_no_loosened_bound(project):
    project.write("checks/shared.py", SHARED)
    project.claim("old", **CHECK)
    project.write("ledger/withdrawn.yaml", "earlier: Wrong.\n")
    project.commit()
    (project.root / "claims/old.yaml").unlink()
    project.claim("new", **CHECK | bounds(at_least=-5), title="Another", statement="Reworded.")
    project.claim("earlier", statement="It is back.")
    project.write("ledger/withdrawn.yaml", "old: Replaced.\n")
    text = project.claimbook("diff", "HEAD", expect=1).stdout
    assert "in 2 claims" in text and "`old` → `new`" in text and "looser" in text and "brought back" in text


def test_records_in_a_submodule_or_behind_a_link_are_compared(project, tmp_path):
    part = Project(tmp_path / "part", bare=True)
    part.write("inner.yaml", record(**CHECK))
    part.commit()
    project.write("checks/shared.py", SHARED)
    for name in ("relative", "absolute"):
        project.write(f"paper/{name}.yaml", record(**CHECK))
    (project.root / "claims/relative.yaml").symlink_to("../paper/relative.yaml")
    (project.root / "claims/absolute.yaml").symlink_to(project.root / "paper/absolute.yaml")
    project.commit()
    project.command("git", "-c", "protocol.file.allow=always", "submodule", "add", part.root, "claims/part")
    project.commit()
    assert "Nothing changed" in project.claimbook("diff", "HEAD").stdout
    for file in ("paper/relative.yaml", "paper/absolute.yaml", "claims/part/inner.yaml"):
        project.edit(file, "'0.5'", "'-5'")
    assert project.claimbook("diff", "HEAD", expect=1).stdout.count("goalpost, looser") == 3
    project.command("git", "clone", ".", "../clone")
    project.command("git", "checkout", "HEAD~", cwd="../clone")
    (tmp_path / "clone/claims/absolute.yaml").unlink()
    assert "git submodule update" in project.claimbook("diff", "main", cwd="../clone", expect=2).text


def test_running_both_sides_shows_results_and_leaves_no_trace(project, tmp_path):
    log = tmp_path / "log"
    counted = f"open({str(log)!r}, 'a').write('.')\nreturn {{'x': shift}}"
    project.checked("same", counted)
    project.checked("cut", "return {'x': np.zeros(100_000) + shift * rng.random()}", seeded=True)
    project.checked("rounded", "return {'x': Fraction(shift)}")
    project.checked("broken")
    project.checked("ignored", "return {'x': shift + int(open('build/n').read())}", data=["build/n"])
    project.write("build/n", "0")
    project.write("claims/invalid.yaml", "title: [")
    project.commit()
    project.claim("invalid")
    project.results()
    project.edit("checks/cut.py", "100_000", "2")
    project.edit("checks/rounded.py", "Fraction(shift)", "float(shift)")
    project.edit("checks/broken.py", "'x': shift", "'x': shift + 3")
    project.checked("added", "open('out.txt', 'w').write('new')\nreturn {'x': shift}")
    before, runs = project.snapshot("."), log.read_text()
    text = project.claimbook("diff", "HEAD", "--run", expect=1).stdout
    assert project.snapshot(".") == before and log.read_text() == runs
    found = changed(text)
    assert set(found) == {"cut", "rounded", "broken"} and "in 2 claims" in text
    assert "(**goalpost, weaker evidence**): `100,000` → `2`" in found["cut"]
    assert "`holds` → `failing`" in found["broken"] and "`measured x`: `0` → `3`" in found["broken"]
    assert "`added`: `A title` (holds)" in text and "- `invalid`: `the old record" in text
    for id_ in ("cut", "rounded"):
        project.write(f"claims/{id_}.yaml", project.read(f"claims/{id_}.yaml") + yaml.safe_dump(AMENDED))
    project.claimbook("diff", "HEAD", "--run")


@pytest.mark.parametrize("stored", [False, True])
def test_each_side_runs_with_its_own_files_beside_the_ledger(project, tmp_path, stored):
    beside = Project(tmp_path, bare=True)
    files = ("src/mylab.py", "relative.txt", "absolute.txt", "root/data/run_1.csv")
    for file in files:
        beside.write(file, "K = 0" if file.endswith(".py") else "0")
    project.checked("package", "return {'x': shift + mylab.K}", top="import mylab")
    project.checked("relative", "return {'x': shift + int(open('../relative.txt').read())}")
    project.checked("absolute", f"return {{'x': shift + int(open('{beside.root}/absolute.txt').read())}}")
    project.checked(
        "globbed", "return {'x': shift + np.loadtxt(*glob('data/*'))}", top="from glob import glob"
    )
    beside.commit()
    env = {"PYTHONPATH": str(beside.root / "src")}
    for file in files:
        beside.edit(file, "0", "5")
        text = project.claimbook("diff", "HEAD").stdout
        assert "Nothing changed" not in text and file.rpartition("/")[2] in text
    if stored:
        project.claimbook("run", env=env, expect=1)
    text = project.claimbook("diff", "HEAD", "--run", env=env).stdout
    assert {id_ for id_, part in changed(text).items() if "`holds` → `failing`" in part} == {
        "package",
        "relative",
        "globbed",
    }
    assert "`absolute`: `the old check read the present ../absolute.txt`" in text


def test_a_kept_counterexample_follows_a_rename_and_its_removal_needs_an_amendment(project):
    project.checked("kept", "return {'x': shift * rng.random()}", seeded=True)
    project.write(
        "ledger/counterexamples.yaml", "- claim: kept  # once\n  seed: 5\n- {claim: kept, seed: 6}\n"
    )
    project.commit()
    project.claimbook("rename", "kept", "moved")
    assert project.read("ledger/counterexamples.yaml").startswith("- claim: moved  # once\n")
    project.claimbook("diff", "HEAD")
    project.edit("ledger/counterexamples.yaml", "- {claim: moved, seed: 6}\n", "")
    text = project.claimbook("diff", "HEAD", expect=1).stdout
    assert "(**goalpost, removed**): `seed 6` → none" in text and "seed 5" not in text


def test_a_lost_proof_needs_an_amendment(project):
    domain = {"over": {"a": {"at_least": 0, "at_most": 1}}, "predicts": {"x": {"at_least": 0}}}
    for id_, fields in {"lost": {}, "required": {"proof": "required"}}.items():
        project.checked(id_, "return {'x': a * a - shift}", **domain, **fields)
        project.edit(f"checks/{id_}.py", "check(shift", "check(a, shift")
    project.claim("narrowed", formula="a * a >= 0", over={"a": {}}, statement=None, scope=None, reason=None)
    project.commit()
    for id_ in ("lost", "required"):
        project.edit(f"checks/{id_}.py", "a * a", "np.interp(a, [0, 1], [0, 1])")
    project.edit("claims/narrowed.yaml", "a: {}", "a: {at_least: 1}")
    found = changed(project.claimbook("diff", "HEAD", "--run", expect=1).stdout)
    for id_ in ("lost", "required"):
        assert "(**goalpost, weaker evidence**): `proved` → `searched`" in found[id_]
    assert re.findall(r"`(.*?)` \(\*\*goalpost", found["narrowed"]) == ["over.a"]
