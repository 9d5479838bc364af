"""Each rule, through one `claimbook validate` of a ledger that breaks them all."""

import pytest

from project import FIELDS, IMPORTS, ZERO, record

CHECK = {"check": "checks/good.py::check", "predicts": ZERO}
PLAIN = record()
GOOD = '@control("shifted", shift=1)\ndef check(shift=0):\n    return {"x": shift}\n'


def bound(text):
    return record(check=CHECK["check"]) + f"predicts:\n  x: {text}\n"


# Each record with the line and the words of its problem. The usual fields take lines 1 to 7.
RECORDS = {
    **{
        f"no-{name}": (
            record(**{name: None}),
            3 if name in ("scope", "falsifier") else 1,
            f"missing {name!r}",
        )
        for name in FIELDS
    },
    "blank": (PLAIN.replace("A title", ""), 1, "missing 'title'"),
    "class": (record(class_="MODELLED"), 3, "unknown class 'MODELLED'; did you mean 'MODELED'?"),
    "field": (PLAIN + "depend_on: [a]\n", 9, "unknown field 'depend_on'; did you mean 'depends_on'?"),
    "id": (PLAIN + "id: a\n", 9, "a claim's id is its path"),
    "source": (record(source="papr"), 4, "unknown source 'papr'; did you mean 'paper'?"),
    "cites": (record(cites=["paper", "other"]), 11, "unknown source 'other'"),
    "premise": (record(depends_on=["sorce"]), 10, "unknown claim 'sorce'; did you mean 'source'?"),
    "gone-premise": (record(depends_on=["old"]), 10, "was withdrawn"),
    "covers": (record(covers=["eq3"]), 10, "not in the `contains`"),
    "no-reason": (record(reason=None), 1, "missing 'reason'"),
    "no-predicts": (record(check=CHECK["check"]), 8, "a check needs 'predicts'"),
    "no-check": (record(predicts=ZERO), 9, "'predicts' needs a 'check'"),
    "expect-alone": (record(expect="holds"), 9, "'expect' needs a 'check'"),
    "given-alone": (record(given=ZERO), 9, "'given' needs a 'check'"),
    "expect": (record(expect="refute", **CHECK), 8, "did you mean 'refuted'?"),
    "unexplained": (record(expect="refuted", **CHECK), 8, "missing 'reason'"),
    "erratum": (record(erratum="misprint", **CHECK), 8, "only with `expect: refuted`"),
    "corrected": (record(corrected_by="class", **CHECK), 8, "only with `expect: refuted`"),
    "corrector": (record(corrected_by="zz", expect="refuted", reason="R", **CHECK), 8, "unknown claim 'zz'"),
    "itself": (record(corrected_by="itself", expect="refuted", reason="R", **CHECK), 8, "by itself"),
    "empirical": (record(class_="OBSERVED-SINGLE", **CHECK), 3, "name its 'data'"),
    "fenced": (record(class_="NEGATIVE", data=["ledger/sources.bib"], **CHECK), 3, "fenced"),
    "fence": (record(fenced_by="ledger"), 9, "only with a fenced class"),
    "variant": (record(variant="shiftd", **CHECK), 8, "did you mean 'shifted'?"),
    "controls": (record(controls=["other"], **CHECK), 9, "has no control 'other'"),
    "no-controls": (record(controls=[], **CHECK), 8, "cannot be empty"),
    "both": (record(controls=["shifted"], variant="shifted", **CHECK), 8, "remove 'controls'"),
    "check-form": (record(check="checks/good.py", predicts=ZERO), 8, "checks/file.py::function"),
    "check-file": (record(check="checks/god.py::check", predicts=ZERO), 8, "did you mean 'checks/good.py'?"),
    "function": (record(check="checks/good.py::chek", predicts=ZERO), 8, "did you mean 'check'?"),
    "uncontrolled": (record(check="checks/good.py::helper", predicts=ZERO), 8, "has no control"),
    "outside": (record(check="checks/../../x.py::check", predicts=ZERO), 8, "leaves the ledger"),
    "everything": (record(data=[".."], **CHECK), 9, "may hold the whole ledger"),
    "data": (record(data=["ledger/data/none.csv"], **CHECK), 9, "does not exist"),
    "timeout": (record(timeout=0, **CHECK), 8, "must lie between"),
    "date": (record(amendments=[{"date": "01/02/2027", "reason": "R"}]), 10, "YYYY-MM-DD"),
    "several": (PLAIN + "tags: a, b\n", 9, "one item or several"),
    "no-bound": (bound("{units: nats}"), 10, "has no bound"),
    "bare-bound": (bound("about 3"), 10, "not a number as papers print them"),
    "bare-comma": (bound("0,5"), 10, "decimal comma"),
    "bare-list": (bound("[0, 1]"), 10, "must be a mapping"),
    "bound-name": (bound("{at_leest: 0}"), 10, "did you mean 'at_least'?"),
    "stray-slack": (bound("{above: 0, tolerance: 1}"), 10, "applies only to"),
    "negative-slack": (bound("{equals: 0, tolerance: -1}"), 10, "cannot be negative"),
    "two-sided-some": (bound("{equals: 0, for: some}"), 10, "one-sided"),
    "empty-range": (bound("{above: 1, at_most: 1}"), 10, "no number can meet"),
    "rounded-fraction": (bound("{rounds_to: 1/3}"), 10, "needs a decimal"),
    "comma-in-braces": (bound("{at_least: 0,5}"), 10, "decimal point"),
    "comma": (bound("\n    at_least: 1,5"), 11, "decimal point"),
    "infinite": (bound("{at_most: .inf}"), 10, "not finite"),
    "nan": (bound("{at_most: nan}"), 10, "not finite"),
    "over-zero": (bound("{at_most: 1/0}"), 10, "divides by zero"),
    "exponent": (bound("{at_most: 1e999999999}"), 10, "limit of ±1,000"),
    "digits": (bound(f"{{at_most: {'9' * 100_000}}}"), 10, "limit of 1,000 digits"),
    "size": (record(notes="word " * 60_000), 1, "limit of 256 KiB"),
    "nesting": (PLAIN + "tags: " + "[" * 100_000, 9, "limit of 16 levels"),
    "long-formula": (record(notes="$" + r"\frac{" * 20_000 + "$"), 9, "limit of 10,000"),
    "duplicate": (PLAIN + "title: Again\n", 9, "duplicate key 'title', first given on line 1"),
    "merge": (PLAIN + "<<<<<<< HEAD\nnotes: a\n=======\nnotes: b\n>>>>>>> other\n", 9, "merge conflict"),
    "beta": (PLAIN + r'notes: "$\beta$"', 9, "LaTeX in double quotes"),
    "nu": (PLAIN + r'notes: "$\nu + 1$"', 9, "LaTeX in double quotes"),
    "ln": (PLAIN + r'notes: "$\ln x$"', 9, "LaTeX in double quotes"),
    "formula": (PLAIN + "notes: |\n  Fine.\n  But $\\betaa$.\n", 11, "does not parse"),
    "unclosed": (PLAIN + r"notes: So $F \ge 0.", 9, "not closed"),
    "dead-link": (
        record(notes="See [this](claim:clas)."),
        9,
        "dead link to 'claim:clas'; did you mean 'class'?",
    ),
    "colon": (PLAIN + "notes: Note: this\n", 9, "a colon and a space"),
    "hash": (PLAIN + "notes: Equation #3 is wrong\n", 9, "start of a comment"),
    "hash-of": (PLAIN + "notes: The # of cases\n", 9, "start of a comment"),
    "hash-first": (PLAIN.replace("A title", "Größe") + "notes:  #1 concern\n", 9, "start of a comment"),
    "nexists": (PLAIN + r'notes: "$\nexists x$"', 9, "LaTeX in double quotes"),
    "brackets": (PLAIN + r"notes: So \(\nope\).", 9, "a macro in ledger/macros.tex can define it"),
    "comma-in-text": (bound("{equals: 0, why: rounding, mostly}"), 10, "needs single quotes"),
    "placeholder": (record(amendments=[{"date": "2027-01-02", "reason": "..."}]), 11, "in words"),
    "tab": (PLAIN + "tags:\n\t- a\n", 10, "tab"),
    "open-quote": (PLAIN + "notes: 'open\ntags: [a]\n", 9, "not valid YAML"),
    "alias": (PLAIN + "notes: *emphasis*\n", 9, "single quotes"),
    "documents": (PLAIN + "---\n" + PLAIN, 9, "second YAML document"),
    "list": ("- a\n", 1, "must be a mapping"),
    "latin-1": ((PLAIN + "notes: café\n").encode("latin-1"), 9, "save the file as UTF-8"),
    "self": (record(depends_on=["self"]), 9, "cycle: self -> self"),
}
OTHERS = {
    "claims/notes.txt": ("", 1, "would be passed over"),
    "claims/copy.yaml.txt": (PLAIN, 1, "would be passed over"),
    "claims/class.yml": (PLAIN, 1, "same id as claims/class.yaml"),
    "claims/twin.yaml": (PLAIN, 1, "differs only by case"),
    "checks/twice.py": (IMPORTS + GOOD + GOOD, 8, "defined twice, first on line 5"),
    "checks/rebound.py": (IMPORTS + GOOD + "if True:\n    check = print\n", 8, "defined twice"),
    "checks/name.py": (IMPORTS + GOOD.replace('"shifted"', "NAME"), 4, "one literal name"),
    "checks/names.py": (IMPORTS + '@control("shifted", shift=2)\n' + GOOD, 5, "two controls are named"),
    "checks/syntax.py": (IMPORTS + GOOD + "def (\n", 7, "not valid Python"),
    "ledger/broken.bib": ("\n@article{open, title = {T}\n@book{next, title = {T}}", 2, "does not parse"),
    "ledger/twice.bib": ("\n\n@book{Paper, title = {T}}", 3, "also at ledger/sources.bib:1"),
    "ledger/comma.bib": ("@book{comma, title = {T}\n year = 2000}", 1, "comma"),
    "ledger/brace.bib": ("@book{brace, title = {T}},\n year = {1999}}", 2, "would be skipped"),
    "ledger/setting.yaml": ("seed: 1", 1, "did you mean ledger/settings.yaml?"),
    "ledger/no-at.bib": ("book{lost,\n title = {T}}", 1, "would be skipped"),
    "ledger/notes/papr.md": ("A note.", 1, "did you mean 'paper'?"),
    "ledger/notes/paper.md": ("---\ncontains: [eq1]\nread: secondhand\n---\n", 3, "`via: <key>`"),
    "ledger/settings.yaml": ("timeout: 5\nsead: 1\n", 2, "did you mean 'seed'?"),
    "ledger/withdrawn.yaml": ("old: Gone.\nclass: Still here.\n", 2, "claims/class.yaml exists"),
}
FILES = {f"claims/{name}.yaml": case for name, case in RECORDS.items()} | OTHERS


@pytest.fixture(scope="module")
def problems(shared):
    shared.write("checks/good.py", IMPORTS + GOOD + "def helper():\n    pass\n")
    shared.claim("Twin", cites=["open", "comma", "brace", "lost"])
    for file, (content, _, _) in FILES.items():
        shared.write(file, content if isinstance(content, bytes) else content.encode())
    return shared.claimbook("validate", expect=2).text.splitlines()


@pytest.mark.parametrize("file", FILES)
def test_problem(problems, file):
    _, line, words = FILES[file]
    found = [problem for problem in problems if problem.startswith(f"{file}:")]
    assert len(found) == 1, found
    assert found[0].startswith(f"{file}:{line}: ")
    assert words in found[0]


def test_one_record_gives_all_its_problems(project):
    project.claim("a", class_="MODELLED", source="nobody", erratum="misprint", tgas=["x"])
    assert "4 problems" in project.claimbook("validate", expect=2).text


def test_together_names_what_exists(project):
    project.checked("a")
    project.write("ledger/settings.yaml", "together:\n- checks/a.py\n- checks/b.py\n")
    assert "settings.yaml:3: together: 'checks/b.py' does not" in project.claimbook("validate", expect=2).text


def test_an_empty_ledger_is_invalid(project):
    assert "has no claims" in project.claimbook("run", expect=2).text


def test_a_check_that_no_claim_uses(project):
    project.claim("a")
    project.write("checks/idle.py", IMPORTS + GOOD)
    assert "checks/idle.py:4: no claim uses the check 'check'" in project.claimbook("validate", expect=2).text


def test_validation_writes_nothing_and_runs_no_check(project):
    project.checked("a", top="open('ran', 'w')")
    before = project.snapshot(".")
    assert "valid: 1 claim" in project.claimbook("validate", cwd="claims").stdout
    assert project.snapshot(".") == before


def test_a_chain_of_5000_works_and_its_closing_is_a_cycle(project):
    project.claim("0", class_="NEGATIVE")
    template = record(depends_on=["PREMISE"])
    for n in range(1, 5000):
        project.write(f"claims/{n}.yaml", template.replace("PREMISE", str(n - 1)).encode())
    assert project.results("4999", expect=0)["4999"]["undermined_by"] == ["0"]
    project.claim("0", depends_on=["4999"])
    assert "dependency cycle" in project.claimbook("validate", expect=2).text
