"""Claims that reproduce a printed table."""

import re

import pytest

from project import record

TABLE = "term,b,p\nage,1.50,<.001\n<i>dose</i>,−0.25*,—\n"
CHECKS = """
from fractions import Fraction
from claimbook import control

def cells(age=1.5, dose=-0.25):
    rows = {"age": {"b": age, "p": 1e-5}, "<i>dose</i>": {"b": dose, "p": None}, "extra": {"b": "text"}}
    return {row: values for row, values in rows.items() if values["b"] is not None}

@control("other age", age=2)
@control("dose dropped and other age", age=2, dose=None)
@control("dose dropped", dose=None)
@control("the author's slip", age=1.05)
@control("the slip with dose dropped", age=1.05, dose=None)
@control("other dose", dose=Fraction(1, 3))
def fit(age=1.5, dose=-0.25):
    return {"table": cells(age, dose)} | ({} if dose is None else {"slope": dose})

@control("other age", age=2)
def frame(age=1.5):
    import pandas
    return {"table": pandas.DataFrame(cells(age)).T}

@control("other age", age=2)
def unindexed(age=1.5):
    import pandas
    return {"table": pandas.DataFrame(cells(age)).T.reset_index()}

@control("other age", age=2)
def absent(age=1.5):
    return {"tabel": age}
"""
MISPRINTED = TABLE.replace("1.50", "1.05")
REFUTED = {
    "expect": "refuted",
    "reason": "A misprint.",
    "wrong_cells": [["age", "b"]],
    "controls": "other dose",
}
# Each claim's table and fields, with its status and a part of its message.
CASES = {
    "holds": (TABLE, {}, "holds", ""),
    "frame": (TABLE, {"check": "checks/fit.py::frame"}, "holds", ""),
    "unindexed": (TABLE, {"check": "checks/fit.py::unindexed"}, "holds", ""),
    "absent": (TABLE, {"check": "checks/fit.py::absent"}, "error", "no measurement named 'table'; did you"),
    "misses": (MISPRINTED, {}, "failing", "row 'age', column 'b': printed 1.05, recomputed 1.5"),
    "row": (TABLE.replace("age", "ages"), {}, "error", "no row 'ages'; did you mean 'age'?"),
    "column": (TABLE.replace(",b,", ",B,"), {}, "error", "no column 'B' in the row 'age'; did you mean 'b'?"),
    "gap": (TABLE.replace("—", ".5"), {}, "error", "no number in row '<i>dose</i>', column 'p'"),
    "dropped": (TABLE, {"controls": "dose dropped and other age"}, "holds", ""),
    "only-dropped": (TABLE, {"controls": "dose dropped"}, "vacuous", "meets every prediction"),
    "dropped-measurement": (
        TABLE,
        {"controls": "dose dropped and other age", "predicts": {"slope": "-.25", "blank": "—"}},
        "vacuous",
        "no control misses the prediction 'slope'",
    ),
    "refuted": (MISPRINTED, REFUTED, "refuted", ""),
    "true-case": (MISPRINTED, REFUTED | {"controls": "the author's slip"}, "refuted", ""),
    "part-of-a-true-case": (
        MISPRINTED,
        REFUTED | {"controls": "the slip with dose dropped"},
        "vacuous",
        "neither",
    ),
    "same-misses": (MISPRINTED, REFUTED | {"controls": "other age"}, "vacuous", "neither"),
    "not-wrong": (TABLE, REFUTED, "failing", "in `wrong_cells`, but"),
    "more-wrong": (
        MISPRINTED.replace("0.25", "0.52"),
        REFUTED,
        "failing",
        "printed −0.52*, recomputed -0.25",
    ),
}


@pytest.fixture(scope="module")
def results(shared):
    shared.write("checks/fit.py", CHECKS)
    for name, (table, fields, _, _) in CASES.items():
        shared.write(f"ledger/printed/{name}.csv", table)
        usual = {
            "check": "checks/fit.py::fit",
            "table": f"ledger/printed/{name}.csv",
            "controls": "other age",
        }
        shared.claim(name, **usual | fields)
    return shared.results()


@pytest.mark.parametrize("name", CASES)
def test_each_cell_is_judged(results, name):
    _, _, status, message = CASES[name]
    assert results[name]["status"] == status and message in results[name]["message"]


def test_the_terminal_lists_only_the_cells_that_miss(shared, results):
    printed = shared.claimbook("run", "misses", expect=1).text
    assert "row 'age', column 'b'" in printed and "dose" not in printed and "column 'p'" not in printed
    assert "0 jobs run" in printed


def test_the_page_marks_each_cell(shared, results):
    shared.claimbook("build", expect=1)
    page = shared.page("claims/refuted")
    marked = re.findall(r'<td class="cb-(met|missed)">(.*?)</td>', page)
    assert [mark for mark, _ in marked] == ["missed", "met", "met"]
    assert "1.05" in marked[0][1] and "recomputed: 1.5" in marked[0][1]
    assert "&lt;i&gt;dose" in page and "<i>dose" not in page
    assert results["refuted"]["cells"][0] == {
        "row": "age",
        "column": "b",
        "printed": "1.05",
        "value": 1.5,
        "met": False,
    }


def test_a_record_must_fit_its_table(project):
    project.checked("good")
    project.write("ledger/printed/t.csv", TABLE)
    project.write("ledger/printed/bad.csv", TABLE + "sex,0.1 (0.2)\n")
    usual = {"check": "checks/good.py::check", "table": "ledger/printed/t.csv"}
    refuted = usual | {"expect": "refuted", "reason": "A misprint."}
    faults = {
        "does not exist": usual | {"table": "ledger/printed/none.csv"},
        "ledger/printed/bad.csv:4: row 'sex', column 'b'": usual | {"table": "ledger/printed/bad.csv"},
        "missing 'wrong_cells'": refuted,
        "no row 'agee'; did you mean 'age'?": refuted | {"wrong_cells": [["agee", "b"]]},
        "is blank": refuted | {"wrong_cells": [["<i>dose</i>", "p"]]},
        "[[row, column]]": refuted | {"wrong_cells": ["age", "b"]},
        "goes only with a 'table' and `expect: refuted`": usual | {"wrong_cells": [["age", "b"]]},
        "'table' needs a 'check'": {"table": usual["table"]},
    }
    for number, fields in enumerate(faults.values()):
        project.write(f"claims/{number}.yaml", record(**fields))
    printed = project.claimbook("validate", expect=2).text
    assert [cause for cause in faults if cause not in printed] == []


def test_a_changed_cell_is_a_moved_goalpost_wherever_the_table_lies(project):
    project.checked("good")
    files = {"usual": "ledger/printed/t.csv", "with-data": "ledger/data/t.csv", "apart": "tables/t.csv"}
    for id_, file in files.items():
        project.write(file, TABLE)
        project.claim(id_, check="checks/good.py::check", table=file)
    project.commit()
    for file in files.values():
        project.write(file, "term;p;b\n<i>dose</i>;;-.25\nage;p < 0.001;1.50\n")
    assert "No goalpost moved" in project.claimbook("diff", "main").text
    for file in files.values():
        project.write(file, TABLE.replace("1.50", "1.5").replace("<.001", ""))
    report = project.claimbook("diff", "main", expect=1).stdout
    assert report.count("column 'b'` (**goalpost, looser**): `1.50` → `1.5`") == 3
    assert report.count("column 'p'` (**goalpost, looser**): `<.001` → none") == 3
