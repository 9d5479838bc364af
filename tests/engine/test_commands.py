"""Selecting, querying, hunting, debugging and exporting."""

import csv
import json
import os
import pty
import re
import subprocess
import sys

import pytest

import claimbook
from project import environment


@pytest.fixture
def ledger(project):
    project.checked("one/a", tags=["red"], title="[bold]Plain[/bold] words")
    project.checked("one/b", "raise ValueError('\\x1b[2Jwiped')")
    project.claim("one-more/c", class_="NEGATIVE")
    return project


def test_selectors(ledger):
    assert list(ledger.results("one")) == ["one/a", "one/b"]
    assert list(ledger.results("claims/one/a.yaml", "one-more/", cwd="checks/one", expect=0)) == [
        "one-more/c",
        "one/a",
    ]
    assert (
        "no claim matches 'one/z'; did you mean" in ledger.claimbook("run", "one/a", "one/z", expect=2).text
    )
    assert "no ledger at or above" in ledger.claimbook("run", cwd="..", expect=2).text
    ledger.claimbook("run", "--jobs", "0", expect=2)


def test_list_shows_stored_statuses_until_they_are_outdated(ledger):
    def listed(*words):
        return [re.split(r"  +", line)[::2] for line in ledger.claimbook("list", *words).stdout.splitlines()]

    assert listed("--status", "not run") == [
        ["one/a", "not run (no current result)"],
        ["one/b", "not run (no current result)"],
    ]
    assert not (ledger.root / ".claimbook").exists()
    ledger.claimbook("run", expect=1)
    assert (
        listed("--tag", "red")
        == listed("--status", "holds", "--source", "paper")
        == [["one/a", "holds (one computed value)"]]
    )
    assert listed("--status", "error") == [["one/b", "error (no answer)"]]
    assert listed("--class", "negative") == [["one-more/c", "unchecked (no check)"]]
    ledger.edit("checks/one/a.py", "shift}", "shift + 0}")
    assert listed("one/a") == [["one/a", "not run (no current result)"]]
    assert "did you mean 'holds'?" in ledger.claimbook("list", "--status", "hold", expect=2).text


def test_users_text_stays_text_in_the_terminal(ledger):
    text = ledger.claimbook("run", expect=1).text + ledger.claimbook("show", "one/a").text
    assert "\x1b" not in text and r"\x1b[2Jwiped" in text
    assert "[bold]Plain[/bold] words" in text
    assert "shifted: misses x by 1" in text


def test_history_has_only_runs_on_the_ledgers_own_seed(project):
    for body, words in (
        ("shift", []),
        ("shift", []),
        ("5", ["--seed", "9"]),
        ("7", []),
        ("shift", ["--seed", "0"]),
    ):
        project.checked("a", f"return {{'x': {body}}}")
        project.results(*words)
    lines = project.claimbook("history", "a").stdout.splitlines()
    assert [line.split()[1:3] for line in lines] == [["holds", "2"], ["failing", "1"], ["holds", "1"]]
    assert "measured 7" in lines[1]


def test_hunt_names_seeds_that_run_repeats_and_stores_no_result(project):
    project.checked(
        "flaky", "return {'x': rng.random() + 9 * shift}", seeded=True, predicts={"x": {"below": 0.5}}
    )
    project.checked(
        "sound", "return {'x': rng.random(10) + 9 * shift}", seeded=True, predicts={"x": {"below": 1}}
    )
    project.checked("fixed")
    project.results()
    before = project.snapshot(".claimbook")["results.sqlite"]
    text = project.claimbook("hunt", "--seeds", "40", expect=1).stdout
    assert re.search(r"^sound +400 +x \d[\d.e-]* inside its bound", text, re.MULTILINE)
    assert "fixed" not in text
    command = re.search(r"repeat with: claimbook (.*)", text)[1].split()
    assert "flaky: failing" in project.claimbook(*command, expect=1).stdout
    project.claimbook("hunt", "sound", "--seeds", "3")
    assert project.snapshot(".claimbook")["results.sqlite"] == before


def test_pdb_stops_inside_the_check(project):
    project.checked("a", "secret = 6 * 7\nreturn {'x': 1 / shift}")
    assert "(Pdb) 42" in project.claimbook("run", "--pdb", input="p secret\nc\n", expect=1).stdout


def test_a_terminal_gets_a_progress_bar(project):
    project.checked("a")
    screen, terminal = pty.openpty()
    subprocess.run(
        ["claimbook", "run"], cwd=project.root, env=environment(TERM="xterm"), stderr=terminal, check=True
    )
    assert b"Running checks" in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)


def test_exports(project):
    project.checked("a", title="=HYPERLINK(1)", statement='Größe, "quoted"\nline', locator="-2+3")
    project.claimbook("export", "csv", "out/all.csv")
    project.claimbook("export", "json", "out/all.json")
    with (project.root / "out/all.csv").open(encoding="utf-8-sig", newline="") as stream:
        [row] = csv.DictReader(stream)
    assert (row["title"], row["locator"], row["status"]) == ("'=HYPERLINK(1)", "'-2+3", "holds")
    assert row["statement"] == 'Größe, "quoted"\nline'
    assert json.loads(project.read("out/all.json"))["claims"] == list(project.results().values())


def test_ids_complete_in_the_shell(ledger):
    env = {"_CLAIMBOOK_COMPLETE": "complete_bash", "COMP_WORDS": "claimbook show one/", "COMP_CWORD": "2"}
    assert ledger.claimbook(env=env).stdout.split() == ["one/a", "one/b"]


def test_help_imports_nothing_heavy(project):
    text = project.command(sys.executable, "-X", "importtime", "-m", "claimbook", "--help").text
    assert "Usage: claimbook" in text
    assert not re.search(r"\| +(numpy|pydantic|sqlite3|mkdocs|rich)\b", text)


def test_the_python_api(ledger):
    evaluation = claimbook.evaluate(claimbook.load(ledger.root), ["one"], jobs=1)
    assert {id_: verdict.status for id_, verdict in evaluation.verdicts.items()} == {
        "one/a": "holds",
        "one/b": "error",
    }
    assert [verdict.claim.id for verdict in evaluation.flagged] == ["one/b"]


def test_a_check_stays_a_plain_function():
    @claimbook.control("doubled", factor=2)
    @claimbook.control("named", name="b")
    def check(factor=1, name="a"):
        return {name: factor}

    assert [check(), *(check(**overrides) for overrides in check.controls.values())] == [
        {"a": 1},
        {"a": 2},
        {"b": 1},
    ]
