"""Times a printed table of 10,000 cells, and the import of a sheet of 5,000 rows, in seconds of CPU."""

import csv
import os
import shutil

import openpyxl
from timing import BIN, WORK, run

LEDGER = WORK / "printed"
FIELDS = {
    "title": "A title",
    "statement": "A statement, with $x^2$ in it.",
    "class": "OBSERVED-SINGLE",
    "source": "cauchy1821",
    "locator": "Table 1",
    "falsifier": "Another number.",
}
CHECK = """import csv

def halves(data):
    rows = csv.DictReader(open(data[0]))
    return {"table": {row.pop("name"): {k: float(v) / 2 for k, v in row.items()} for row in rows}}
"""


def write_csv(name, rows):
    with open(LEDGER / name, "w", newline="") as stream:
        csv.writer(stream).writerows(rows)


def grid(factor):
    rows = ([f"r{i}", *(f"{factor * (100 * i + j) / 100:.2f}" for j in range(100))] for i in range(100))
    return [["name", *(f"c{j}" for j in range(100))], *rows]


def sheet(folder):
    rows = ([f"{folder}/c{n}", *FIELDS.values(), f"{n}.5 ± 0.2 kg", "a; b"] for n in range(5000))
    return [["id", *FIELDS, "value", "tags"], *rows]


def report(*words):
    before = os.times()
    run(LEDGER, BIN / "claimbook", *words)
    after = os.times()
    spent = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"{' '.join(words):30} {spent:5.1f} s of CPU, {after.elapsed - before.elapsed:5.1f} s in all")


shutil.rmtree(LEDGER, ignore_errors=True)
LEDGER.mkdir(parents=True)
run(LEDGER, BIN / "claimbook", "init", ".")
write_csv("ledger/data.csv", grid(2))
write_csv("ledger/table.csv", grid(1))
(LEDGER / "checks/halves.py").write_text(CHECK)
record = FIELDS | {
    "check": "checks/halves.py::halves",
    "data": "ledger/data.csv",
    "table": "ledger/table.csv",
}
(LEDGER / "claims/table.yaml").write_text("".join(f"{name}: {text}\n" for name, text in record.items()))
report("run", "table", "--fresh")
report("run", "table")

(LEDGER / "claims/table.yaml").unlink()
write_csv("sheet.csv", sheet("csv"))
report("import", "sheet.csv")
shutil.rmtree(LEDGER / "claims/csv")
book = openpyxl.Workbook()
for row in sheet("xlsx"):
    book.active.append(row)
book.save(LEDGER / "sheet.xlsx")
report("import", "sheet.xlsx")
