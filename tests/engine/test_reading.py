"""Files as people and reference managers really save them."""

import re
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import claimbook
from claimbook.records.formats import prose
from project import BIB, record

TYPED = """\
title: no
statement: Größe $\\beta$ ≥ 1706.03760
class: modeled
source: paper
locator: 2.10
scope: "Two\\nlines"
falsifier: 1e-9
notes:
tags: single
check: checks\\größe.py::check   # a comment
predicts:
  x: {at_least: −1.50, below: 1 / 2}
"""
SAVED = {
    "plain.yaml": TYPED.encode(),
    "bom.yaml": TYPED.encode("utf-8-sig"),
    "crlf.yml": TYPED.replace("\n", "\r\n").encode(),
    "utf16.YAML": TYPED.replace("\n", "\r\n").encode("utf-16"),
    "utf16be.yaml": b"\xfe\xff" + TYPED.encode("utf-16-be"),
    "markers.yaml": f"---\n{TYPED}...\n".encode(),
    unicodedata.normalize("NFD", "теория/größe x.yaml"): TYPED.encode(),
}
EXPORTED = r"""% Encoding: UTF-8
@String{ent = {Entropy}}
@preamble{"\newcommand{\x}{}"}

@article{zotero_2020,
	title = {On {DNA} \& 50\% of {\textless}things{\textgreater}},
	doi = {https://doi.org/10.1002/(SICI)1099-0518%3C1::AID%3E2.0.CO;2-\_},
	journaltitle = {A {Journal}},
	author = {Gödel, Kurt and {The Group and Friends}},
	date = {2020-03-01},
	month = mar,
	file = {Full Text:C\:\\Users\\x\\a.pdf:application/pdf},
}

% @article{hidden, title = {Commented out}}
@Article{Jab/Ref:1,
  Author  = {Erd{\H{o}}s, P{\'a}l and van der Waals, Johannes and others},
  Journal = ENT # " Letters",
  Title   = "A {"}quoted{"} title",
  Year    = 1959,
  Volume  = {6}, Number = {1}, Pages = {1--25},
  Url     = {javascript:alert(1)},
}

@misc{scholar,
  title={Schr{\"o}dinger's $\alpha$ cat},
  eprint={1706.03760}, archivePrefix={arXiv}
}
@Comment{jabref-meta: databaseType:bibtex;}
"""


@pytest.mark.parametrize("locale", [{}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}])
def test_every_way_of_saving_a_record_reads_the_same(project, locale):
    project.checked("größe")
    for name, data in SAVED.items():
        project.write(f"claims/{name}", data)
    for ignored in ("README.md", ".DS_Store", ".cache/x.txt"):
        project.write(f"claims/{ignored}", "")
    results = project.results(env=locale, expect=0)
    del results["größe"]
    assert set(results) == {"plain", "bom", "crlf", "utf16", "utf16be", "markers", "теория/größe x"}
    for id_, claim in results.items():
        assert claim == results["plain"] | {"id": id_}
    plain = results["plain"]
    assert (plain["title"], plain["locator"], plain["class"], plain["tags"]) == (
        "no",
        "2.10",
        "MODELED",
        ["single"],
    )
    assert plain["statement"] == "Größe $\\beta$ ≥ 1706.03760"
    assert (plain["status"], plain["predictions"]["x"]["predicted"]) == ("holds", "≥ -1.50 and < 1/2")
    project.claimbook("build", env=locale)
    assert "Größe" in project.page("claims/теория/größe x")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bibtex_as_reference_managers_export_it(project, encoding):
    project.claim("a")
    project.write("ledger/more/Export.BIB", EXPORTED.replace("\n", "\r\n").encode(encoding))
    project.write("ledger/notes/scholar.md", "---\r\nread: Full\r\n---\r\nA note.".encode(encoding))
    sources = claimbook.load(project.root).sources
    assert set(sources) == {"paper", "zotero_2020", "Jab/Ref:1", "scholar"}
    zotero, jabref, scholar = sources["zotero_2020"], sources["Jab/Ref:1"], sources["scholar"]
    assert (zotero.title, zotero.year, zotero.venue) == ("On DNA & 50% of <things>", "2020", "A Journal")
    assert zotero.authors == ("Kurt Gödel", "The Group and Friends")
    assert zotero.doi == "10.1002/(SICI)1099-0518<1::AID>2.0.CO;2-_"
    assert jabref.authors == ("Pál Erdős", "Johannes van der Waals", "et al.")
    assert (jabref.title, jabref.venue, jabref.url) == ('A "quoted" title', "Entropy Letters, 6(1), 1–25", "")
    assert (scholar.title, scholar.url) == ("Schrödinger's α cat", "https://arxiv.org/abs/1706.03760")
    assert (scholar.note.read, scholar.note_text) == ("full", "A note.")


@pytest.mark.parametrize(
    ("typed", "attribute", "expected"),
    [
        ("title = {A}, % check this\n author = {Doe, J}", "authors", ("J Doe",)),
        ("year = {1999} % check\n", "year", "1999"),
        ("title = {Up by 5\n% or more}", "title", "Up by 5 % or more"),
        ("author = {A. Smith, B. Jones}", "authors", ("A. Smith, B. Jones",)),
        ("author = {Smith, A.; Jones, B.}", "surnames", ("Smith et al.",)),
        ("author = {Doe, Jr., John}", "authors", ("John Doe Jr.",)),
        ("author = {family=Berg, given=Jan, prefix=van}", "authors", ("Jan van Berg",)),
        (r"note = {At \url{https://example.org/~me/a--b}}", "remark", "At https://example.org/~me/a--b"),
        (r"title = {A \mbox{well-known} cost of $5}", "title", "A well-known cost of $5"),
        (r"journal = {\apj}", "venue", "The Astrophysical Journal"),
        ("doi = {DOI 10.1000/ab}", "doi", "10.1000/ab"),
        ("doi = {N/A}", "doi", ""),
    ],
)
def test_bibtex_as_people_type_it(project, typed, attribute, expected):
    project.claim("a")
    project.write("ledger/sources.bib", f"@misc{{paper, {typed}}}".encode())
    assert getattr(claimbook.load(project.root).sources["paper"], attribute) == expected


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("At 10$^{-3}$ m and small $y$", "At 10[^{-3}] m and small [y]"),
        (r"$\sim$10 and $ x $", r"[\sim]10 and [ x ]"),
        ("$e > 5% + y$", r"[e &gt; 5\% + y]"),
        ("From $5 to $10, or $2-$3", "From $5 to $10, or $2-$3"),
        ("2*3*4 and x**2 + y**2, but *this*", "2*3*4 and x**2 + y**2, but <em>this</em>"),
    ],
)
def test_prose_as_people_type_it(typed, shown):
    rendered = prose.render(typed, inline=True)
    assert re.sub(r"<math>.*?<annotation.*?>(.*?)</annotation>.*?</math>", r"[\1]", rendered.html) == shown
    assert not rendered.faults


PIECES = [
    *"\n\t :-#'\"\\{}[],&*!|>%@$=?~/.0e\0\x85\u2028é",
    *(
        "\n  ",
        ": ",
        "\n- ",
        "---",
        "$$",
        "\\frac",
        "\\ud800",
        "](",
        "claim:",
        "::",
        ".py",
        "..",
        " and ",
        "\\H",
        "null",
    ),
    *("\npredicts:\n  x: ", "\namendments: ", "\ndata: ", "\ncheck: ", "\ncontrols: ", "\n@string{", "\n@a{"),
]
FUZZ = settings(
    max_examples=300, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(text)))
        inserted = "".join(draw(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=4)))
        text = text[:start] + inserted + text[start + draw(st.integers(0, 12)) :]
    return text.encode()


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("claims/fuzzed.yaml", TYPED),
        (
            "claims/fuzzed.yaml",
            record(notes="[a](claim:größe) $x$", amendments=[{"date": "2027-01-01", "reason": "R"}]),
        ),
        ("ledger/fuzzed.bib", EXPORTED),
        ("ledger/fuzzed.bib", BIB.replace("paper", "other")),
        ("ledger/notes/paper.md", "---\nread: part\ncontains: [eq1]\n---\n# Note\n$x$ [a](source:paper)"),
        ("ledger/settings.yaml", "seed: 1\ntimeout: 5\npass_env: [A]\n"),
        ("ledger/withdrawn.yaml", "old/claim: A reason.\n"),
    ],
    ids=["record", "prose", "bibtex", "entry", "note", "settings", "withdrawn"],
)
def test_any_text_is_read_or_refused_with_file_and_line(project, file, text):
    project.checked("größe")

    @FUZZ
    @given(mangled(text) | st.binary(max_size=40))
    def read(data):
        project.write(file, data)
        try:
            assert "größe" in claimbook.load(project.root).claims
        except claimbook.InvalidLedger as error:
            assert all(problem.file == file and problem.line >= 1 for problem in error.problems)

    read()
