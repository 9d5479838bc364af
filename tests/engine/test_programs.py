"""Claims that run a program, and the control on scrambled data."""

import csv
import json
import os
import random
import statistics

import nbformat
import pytest

from claimbook.running.scrambling import scramble
from project import is_alive, wait_until

DATA = "x,y\n" + "".join(f"{n},{n * n}.5\n" for n in range(1, 11))
SUM = """awk -F, 'NR > 1 {sum += $1} END {print "{\\"sum\\": " sum "}"}' "$1"\n"""
NOTEBOOK = [
    "import csv, json, sys\nrows = list(csv.DictReader(open(sys.argv[1])))\nlen(rows)",
    "%time total = sum(int(row['x']) for row in rows)",
    "print(json.dumps({'sum': total}))",
]
CHECKS = """
import csv
def total(data):
    return {"sum": sum(int(row["x"]) for row in csv.DictReader(open(data[0])))}
def constant(data):
    open(data[0]).close()
    return {"sum": 55}
"""
# Each script, with the status and a part of the message.
SCRIPTS = {
    "shell": (f"echo working; echo a warning >&2\n{SUM}", "holds", ""),
    "constant": ("""echo '{"sum": 55}'""", "vacuous", "scrambled"),
    "own-path": (SUM.replace('"$1"', "ledger/data/d.csv"), "vacuous", "scrambled"),
    "fails": (f"{SUM}echo no such model >&2; exit 3", "error", "exited with status 3; its output ends: "),
    "chatty": (f"{SUM}echo all done", "error", "printed no JSON object on its last line"),
    "text": ("""echo '{"sum": "many"}'""", "error", "not a real number"),
    "fails-scrambled": (f'grep -q "^10,100.5" "$1" || exit 1\n{SUM}', "error", "in the control"),
}


def summing(project, id_, **fields):
    project.claim(id_, **{"data": "ledger/data/d.csv", "predicts": {"sum": "55"}, "reason": None} | fields)


@pytest.fixture(scope="module")
def results(shared):
    shared.write("ledger/data/d.csv", DATA)
    shared.write("ledger/data/a b; touch hit.csv", DATA.replace("\n1,", "\n2,"))
    for name, (script, _, _) in SCRIPTS.items():
        shared.write(f"checks/{name}.sh", script)
        summing(shared, name, run=f"sh checks/{name}.sh")
    cells = list(map(nbformat.v4.new_code_cell, NOTEBOOK))
    shared.write("checks/sum.ipynb", nbformat.writes(nbformat.v4.new_notebook(cells=cells)).encode())
    summing(shared, "notebook", run="ipython checks/sum.ipynb")
    summing(shared, "missing", run="no-such-interpreter checks/shell.sh")
    shared.write("checks/words.sh", f"""test "$1" = '$(touch hit) *' && shift && {SUM}""")
    summing(shared, "words", run='sh checks/words.sh "$(touch hit) *"')
    other = {"data": "ledger/data/a b; touch hit.csv", "predicts": {"sum": "56"}}
    summing(shared, "other-data", run="sh checks/shell.sh", **other)
    shared.write("checks/sums.py", CHECKS)
    summing(shared, "python", check="checks/sums.py::total")
    summing(shared, "python-other-data", check="checks/sums.py::total", **other)
    summing(shared, "python-constant", check="checks/sums.py::constant")
    wrong = {"predicts": {"sum": "999"}, "expect": "refuted", "reason": "A slip."}
    summing(shared, "refuted", run="sh checks/shell.sh", **wrong)
    summing(shared, "refuted-constant", run="sh checks/constant.sh", **wrong)
    before = shared.snapshot("ledger")
    found = shared.results()
    assert shared.snapshot("ledger") == before and not list(shared.root.glob("hit*"))
    return found


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_gets_its_status(results, name):
    _, status, message = SCRIPTS[name]
    assert results[name]["status"] == status and message in results[name]["message"]


def test_an_error_shows_the_end_of_the_output(results):
    assert results["fails"]["message"].endswith("no such model")
    assert results["chatty"]["message"].endswith("all done")
    assert "'no-such-interpreter' is not on the PATH" in results["missing"]["message"]


@pytest.mark.parametrize("name", ["notebook", "words", "other-data", "python", "python-other-data"])
def test_each_claim_is_recomputed_from_its_own_data(results, name):
    assert (results[name]["status"], results[name]["evidence"]) == ("holds", "recomputed")
    assert [control["met"] for control in results[name]["controls"]] == [False]


def test_a_constant_answer_neither_supports_nor_refutes(results):
    statuses = [results[name]["status"] for name in ("python-constant", "refuted-constant", "refuted")]
    assert statuses == ["vacuous", "vacuous", "refuted"]


def test_the_page_says_what_was_run_and_what_the_control_did(shared, results):
    shared.claimbook("build", expect=1)
    page = shared.page("claims/shell")
    assert "sh checks/shell.sh" in page and "shuffled" in page and "not touched" in page


def test_a_changed_script_interpreter_or_path_runs_again(project, tmp_path):
    def interpreter(folder, text):
        path = project.write(f"../{folder}/interpret", f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)
        return {"PATH": f"{path.parent}{os.pathsep}{project.command('printenv', 'PATH').stdout.strip()}"}

    project.write("ledger/data/d.csv", DATA)
    project.write("checks/sum.sh", SUM)
    summing(project, "a", run="interpret checks/sum.sh")
    env = interpreter("bin", 'exec sh "$@"')
    for ran in (2, 0):
        assert project.statuses(env=env) == {"a": "holds"} and project.ran == ran
    wrong = """echo '{"sum": 1}'"""
    assert project.statuses(env=interpreter("other", wrong)) == {"a": "failing"}
    assert project.statuses(env=env) == {"a": "holds"}
    assert project.statuses(env=interpreter("bin", wrong)) == {"a": "failing"}
    assert project.statuses(env=interpreter("bin", 'exec sh "$@"')) == {"a": "holds"}
    project.write("checks/sum.sh", wrong)
    assert project.statuses(env=env) == {"a": "failing"}


def test_a_program_that_hangs_is_ended_and_leaves_no_copy_of_the_data(project, tmp_path):
    project.write("ledger/data/d.csv", DATA)
    project.write("checks/hang.sh", f"echo $$ $1 >> {tmp_path}/started; exec sleep 600")
    summing(project, "a", run="sh checks/hang.sh", timeout=2)
    assert "timed out after 2 s" in project.results()["a"]["message"]
    started = [line.split() for line in project.read("../started").splitlines()]
    wait_until(lambda: not any(is_alive(int(pid)) for pid, _ in started))
    assert [os.path.exists(path) for _, path in started if os.path.isabs(path)] == [False]


def test_a_program_needs_data_that_can_be_scrambled(project):
    project.write("ledger/data/d.json", json.dumps([1]))
    project.write("ledger/data/d.csv", DATA)
    summing(project, "a", run="sh x.sh", data="ledger/data/d.json")
    summing(project, "b", run="sh 'x.sh")
    summing(project, "c", run="sh x.sh | tail")
    summing(project, "d", run="sh x.sh", controls="shifted")
    a, b, c, d, _ = project.claimbook("validate", expect=2).text.splitlines()
    assert "CSV or TSV" in a and "quotation" in b and "without a shell" in c and "'controls'" in d


@pytest.mark.parametrize("seed", range(20))
def test_scrambled_data_keeps_its_form_and_loses_its_content(seed):
    rng = random.Random(seed)
    delimiter, mark = rng.choice([(",", "."), (";", ","), ("\t", ".")])
    header = ["name", "group", "treated", "x", "twice x"]
    rows = []
    for number in range(200):
        x = rng.uniform(0, 1)
        decimals = [f"{value:.3f}".replace(".", mark) for value in (x, 2 * x)]
        rows.append([f"é{number}", rng.choice("aab"), rng.choice("01"), *decimals])
    text = "".join(f"{delimiter.join(row)}\n" for row in [["# A comment"], header, *rows])
    _, first, *new = csv.reader(scramble(text.encode(), rng).decode().splitlines(), delimiter=delimiter)
    assert first == header and len(new) == 160
    before, after = list(zip(*rows, strict=True)), list(zip(*new, strict=True))
    assert all(set(after[column]) <= set(before[column]) for column in range(3))
    assert after[1].count("b") / 160 > before[1].count("b") / 200 + 0.05
    old_x, x, twice = (
        [float(cell.replace(mark, ".")) for cell in cells] for cells in (before[3], *after[3:])
    )
    assert min(old_x) < min(x) and max(x) < max(old_x)
    assert statistics.mean(x) > statistics.mean(old_x) + 0.05
    assert abs(statistics.correlation(x, twice)) < 0.4
