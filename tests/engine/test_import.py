"""`claimbook import`, on sheets as spreadsheets save them."""

import csv
import io
import json
import shutil

import openpyxl
import pytest

import claimbook
from claimbook.api import open_workspace
from claimbook.records.schema import record_schema
from claimbook.reports.data import to_csv, to_json
from project import REPOSITORY

HEADER = ["id", "title", "statement", "class", "source", "locator", "falsifier", "reason", "tags"]


def row(id_, **cells):
    usual = [
        "A title",
        "Größe, in $\\mu$m.",
        "observed-single",
        "paper",
        "2.10",
        "Another size.",
        "No data.",
        "a; b",
    ]
    return list((dict(zip(HEADER, [id_, *usual], strict=True)) | cells).values())


def text(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def test_a_sheet_gives_the_same_record_however_it_was_saved(project):
    spaced = [name.title().center(12) for name in HEADER]
    forms = {
        "plain": text([HEADER, row("plain")], lineterminator="\n").encode(),
        "excel": text([HEADER, row("excel")]).encode("utf-8-sig"),
        "semicolons": text([HEADER, row("semicolons")], delimiter=";").encode(),
        "declared": ("sep=;\n" + text([HEADER, row("declared")], delimiter=";")).encode(),
        "unicode-text": text([HEADER, row("unicode-text")], delimiter="\t").encode("utf-16"),
        "titled": text([["Our claims"], [], spaced, [""] * 9, row("titled"), []]).encode(),
        "margins": text([["", *HEADER, ""], ["", *row("margins"), ""]]).encode(),
    }
    for name, content in forms.items():
        project.write(f"{name}.csv", content)
        project.claimbook("import", f"{name}.csv")

    book = openpyxl.Workbook()
    book.active.append(["A first sheet, with something else"])
    sheet = book.create_sheet("Claims")
    for cells in (HEADER, row("book", locator=2.1), row("merged", source=None)):
        sheet.append(cells)
    sheet["F2"].number_format = "0.00"
    sheet.merge_cells("E2:E3")
    book.save(project.root / "book.xlsx")
    assert "Imported 2 claims" in project.claimbook("import", "book.xlsx").text

    claims = claimbook.load(project.root).claims
    assert set(claims) == {*forms, "book", "merged"}
    for claim in claims.values():
        assert (claim.statement, claim.locator, claim.tags) == ("Größe, in $\\mu$m.", "2.10", ("a", "b"))
        assert (claim.class_, claim.source) == ("OBSERVED-SINGLE", "paper")


def test_every_bad_row_is_reported_and_nothing_is_written(project):
    project.claim("old")
    bad = {
        (3, "class", "did you mean 'MODELED'"): row("a", **{"class": "MODELLED"}),
        (4, "source", "did you mean 'paper'"): row("b", source="papr"),
        (5, "title", "missing 'title'"): row("c", title=""),
        (6, "id", "taken by claims/old.yaml"): row("OLD"),
        (7, "id", "taken by row 2"): row("new/good"),
        (8, "id", "cannot name a file"): row("../outside"),
        (9, "id", "is empty"): row("", statement="Two\nlines."),
        (10, "tags", "one item or several"): row("d", tags="a, b"),
        (11, "statement", ""): row("e", statement="First.\n\n$\\nosuchcommand$"),
        (12, "number 10", "under no heading"): [*row("f"), "stray"],
    }
    project.write("sheet.csv", text([HEADER, row("new/good"), *bad.values()]).encode())
    before = project.snapshot(".")
    _, *lines = project.claimbook("import", "sheet.csv", expect=2).text.splitlines()
    for line, (number, column, cause) in zip(lines, bad, strict=True):
        assert line.startswith(f"sheet.csv:{number}: row {number}, column '{column}': ") and cause in line
    assert project.snapshot(".") == before


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", text([[*HEADER, "scop"], row("a")]).encode(), "did you mean 'scope'"),
        ("a.csv", text([HEADER, row("a")]).encode("cp1252"), "save the file as UTF-8"),
        ("a.csv", text([HEADER]).encode() + b'a,"open\n', "a.csv:2: this row cannot be read"),
        ("a.xlsx", b"not a workbook", "cannot be read as a workbook"),
    ],
)
def test_a_file_that_cannot_be_used_names_the_cause(project, name, content, cause):
    project.write(name, content)
    assert cause in project.claimbook("import", name, expect=2).text
    assert not project.snapshot("claims")


def test_a_workbook_cell_without_a_value_is_not_taken_for_blank(project):
    book = openpyxl.Workbook()
    for cells in (HEADER, row("a", tags="=A1"), row("b", locator="#REF!")):
        book.active.append(cells)
    book.save(project.root / "book.xlsx")
    printed = project.claimbook("import", "book.xlsx", expect=2).text
    assert "row 2, column 'tags': holds a formula" in printed
    assert "row 3, column 'locator': holds the error #REF!" in printed


def test_a_failure_while_writing_leaves_nothing(project):
    project.claim("a/kept")
    # The last row's folder has the name of the first row's file.
    project.write("sheet.csv", text([HEADER, row("b/new"), row("c"), row("c.yaml/d")]).encode())
    project.claimbook("import", "sheet.csv", expect=2)
    assert [path.name for path in (project.root / "claims").rglob("*")] == ["a", "kept.yaml"]


def test_the_exports_have_every_field_and_the_csv_imports_back(project):
    for folder in ("claims", "checks", "ledger"):
        shutil.copytree(REPOSITORY / folder, project.root / folder, dirs_exist_ok=True)
    awkward = ["=1+1", "'=quoted", "null", "a; b", "[x", "- y", "2.10", "one, two", "# z", "Two\n\n  lines"]
    for number, words in enumerate(awkward):
        amendments = [{"date": "2020-01-02", "reason": f"Why: {words}"}]
        project.claim(f"odd/{number}", title=words, tags=[words], value="-1 ± 2", amendments=amendments)
    project.write("ledger/t.csv", ",a\nx,1\n")
    program = {"run": "sh 'a b.sh'", "data": "ledger/t.csv", "table": "ledger/t.csv", "given": {"p": "<.001"}}
    project.claim("odd/program", expect="refuted", wrong_cells=[["x", "a"]], **program)
    formula = {"formula": "max(a, 1) >= a", "over": {"a": {"above": 0}}, "where": "min(a, 2) < 3"}
    project.claim("odd/formula", statement=None, scope=None, reason=None, **formula)
    before = open_workspace(claimbook.load(project.root)).recall()
    project.write("all.csv", to_csv(before).encode())
    shutil.rmtree(project.root / "claims")
    (project.root / "claims").mkdir()
    project.claimbook("import", "all.csv")
    after = open_workspace(claimbook.load(project.root)).recall()
    assert to_json(after) == to_json(before)
    assert "statement" not in project.read("claims/odd/formula.yaml")

    fields = set(json.loads(record_schema())["properties"])
    assert fields <= set(project.read("all.csv").partition("\n")[0].split(","))
    exported = {claim["id"]: claim for claim in json.loads(to_json(after))["claims"]}
    assert all(fields | {"chosen_controls"} <= claim.keys() for claim in exported.values())
    assert exported["odd/0"]["scope"] == "A scope."
    assert exported["odd/0"]["amendments"] == [{"date": "2020-01-02", "reason": "Why: =1+1"}]
