"""Libraries as reference managers export them, and each source's macros."""

import pytest

import claimbook
from claimbook.site.pages.outline import short_name

COMMON = r"""
@preamble{"\newcommand{\Pe}{Péclet}"}
@book{whole, editor = {Roe, Ann}, title = {Collected Bounds}, year = {2001}, doi = {10.1000/whole}}
@string{a = "A", b = "B" stray}
@string{c = "C",}
@misc{UN(FAO)2015, title = {T}}
%@misc{left-out,
  title = {T}}
"""
# The fields as typed, and what is read from them.
ENTRIES = [
    (
        "author = {Doe, Bo}, title = {One}, pages = {5--9}, crossref = {Whole}",
        {"title": "One", "venue": "Collected Bounds, 5–9", "year": "2001", "doi": "", "name": "Doe 2001"},
    ),
    ("booktitle = {B}, year = 2002, crossref = {not-exported}", {"venue": "B"}),
    ("author = {Doe, Bo, Jr. and Roe, Ann}", {"authors": ("Bo Doe Jr.", "Ann Roe"), "name": "Doe and Roe"}),
    ("author = {Q. Doe, Bo and Roe, Ann}", {"authors": ("Bo Q. Doe", "Ann Roe")}),
    ("author = {Doe, B., Roe, A. and Poe, C. and Low, D.}", {"name": "Doe et al."}),
    ("author = {Bo Doe et al.}", {"name": "Doe et al."}),
    ("author = {Doe, Bo\xa0and\xa0Roe, Ann}", {"authors": ("Bo Doe", "Ann Roe")}),
    (r"author = {{\O}re, {\'{I}}. and Gau{\ss}, C. and \v Sil, T.}", {"surnames": ("Øre", "Gauß", "Šil")}),
    (r"title = {$\sqrt{n}$, $x^{a+b}$ and $\frac{a+b}{c}$}", {"title": "√n, x^(a+b) and (a+b)/c"}),
    (
        r"title = {H$_2$O at 10$^{-3}$ {M$_{\sun}$}, $\frac12 x^a y$}",
        {"title": "H₂O at 10⁻³ M_⊙, (1/2)x^a y"},
    ),
    (r"title = {On $\binom{n}{k}$ and $\odd x$}", {"title": r"On $\binom {n}{k}$ and $\odd x$"}),
    (
        r"title = {Size\hyphen free \Rey\ in \textnormal{thin} \Pe}",
        {"title": r"Size-free \Rey in thin Péclet"},
    ),
    (r"title = {{\ensuremath{\Lambda}}CDM \emph{in $d$ dimensions}}", {"title": "ΛCDM in d dimensions"}),
    ("title = a # { and } # c", {"title": "A and C"}),
    ("title = {Bounds}, subtitle = {Part II}", {"title": "Bounds: Part II"}),
    (r"journal = {\aap}", {"venue": "Astronomy & Astrophysics"}),
    ("url = {https://example.org/a https://example.org/b}", {"url": "https://example.org/a"}),
    ("url = {www.example.org/paper}", {"url": "https://www.example.org/paper"}),
    ("doi = {10/abc123}", {"doi": "10/abc123"}),
    ("url = {https://doi.org/abc123}", {"doi": "10/abc123", "url": ""}),
    ("eprint = {hep-th/0101001}", {"url": "https://arxiv.org/abs/hep-th/0101001"}),
    ("journal = {arXiv preprint arXiv:1706.03762}", {"url": "https://arxiv.org/abs/1706.03762"}),
    ("eprint = {1706.03762}, eprinttype = {other}", {"url": ""}),
    ("title = {T}, keywords = {a}, keywords = {b}, title = {T}", {"title": "T"}),
]
# An entry with a fault, the line that is blamed, and the cause.
FAULTS = {
    "stray": ("@misc{stray,\n author = {A}, check this\n title = {T}}", 1, "'check this' stands before"),
    "after": ("@misc{after, title = {T} or so, year = 2000}", 1, "'or so' stands after"),
    "field": ("@misc{field, title = {T}, title = {U}}", 1, "title is given twice"),
    "twice": ("@misc{twice, title = {T}}\n@misc{twice, title = {U}}", 2, "duplicate BibTeX key"),
    "string": ("@misc{string, title = b}", 1, "'stray' stands after"),
    "orphan": ("@misc{orphan, title = {T}, crossref = {gone}}", 1, "'gone' is in no .bib file"),
    "circle": ("@misc{circle, crossref = {circle}}", 1, "leads back to itself"),
    "unclosed": ("@misc{unclosed, title = {T}", 1, "does not parse"),
}


@pytest.fixture(scope="module")
def sources(shared):
    shared.claim("a")
    shared.write("ledger/common.bib", COMMON)
    shared.write("ledger/macros.tex", r"\renewcommand{\O}{\mathcal{O}} \def\v#1{\vec{#1}}")
    entries = [f"@misc{{entry{i}, {fields}}}\n" for i, (fields, _) in enumerate(ENTRIES)]
    shared.write("ledger/entries.bib", "".join(entries).encode())
    return claimbook.load(shared.root).sources


@pytest.mark.parametrize("index", range(len(ENTRIES)))
def test_an_entry_is_read_as_it_is_meant(sources, index):
    source, expected = sources[f"entry{index}"], ENTRIES[index][1]
    read = source.model_dump() | {"name": short_name(source)}
    assert {name: read[name] for name in expected} == expected


def test_a_fault_matters_only_in_an_entry_that_is_used(project):
    project.write("ledger/common.bib", COMMON)
    project.write(
        "ledger/export.bib", "@misc{same, title = {T}}\n@misc{same,\n title = {{T}}}\n@misc{, year = 1}"
    )
    for key, (text, _, _) in FAULTS.items():
        project.write(f"ledger/{key}.bib", text)
    project.claim("a", cites=["same", "UN(FAO)2015"])
    assert set(claimbook.load(project.root).sources) == {"paper", "whole", "same", "UN(FAO)2015"}

    project.claim("a", cites=list(FAULTS))
    with pytest.raises(claimbook.InvalidLedger) as raised:
        claimbook.load(project.root)
    assert len(raised.value.problems) == len(FAULTS)
    for problem in raised.value.problems:
        _, line, cause = FAULTS[problem.file.removeprefix("ledger/").removesuffix(".bib")]
        assert problem.line == line
        assert cause in problem.message


def test_a_large_library_shows_only_what_is_used(project):
    project.write(
        "ledger/library.bib", "".join(f"@misc{{k{i}, title = {{Work {i}}}}}\n" for i in range(2000))
    )
    project.write("ledger/reading.bib", "@misc{later, title = {To read}}")
    project.write("ledger/notes/k3.md", "---\nread: secondhand\nvia: k4\n---\nSee [this](source:k5).")
    project.claim("a", source="k0", cites=["k1"], notes="See [that](source:k2).")
    project.claimbook("build")
    pages = {path.parent.name for path in project.site.glob("sources/*/index.html")}
    assert pages == {"paper", "later", "k0", "k1", "k2", "k3", "k4", "k5"}
    assert "1,994 BibTeX records" in project.page("sources")
    project.claim("a", source="kk1999")
    assert "did you mean 'k1999'?" in project.claimbook("validate", expect=2).text


def test_macros_serve_the_ledger_or_one_source_and_a_change_reaches_the_pages(project):
    project.write("ledger/other.bib", r"@misc{other, title = {On \field}}")
    project.write("ledger/macros.tex", r"\newcommand{\field}{\ensuremath{\mathbb{R}}}")
    project.write("ledger/macros/paper.tex", r"\renewcommand{\field}{\mathbb{Q}} \def\own{\aleph}")
    project.write("ledger/notes/paper.md", r"About $\field$.")
    project.write("ledger/withdrawn.yaml", r"old: Not in $\field$.")
    project.claim("own", title=r"In $\field$", statement=r"$\own$")
    project.claim("common", source="other", statement=r"$\field$")
    project.claimbook("build")
    for page, symbol in {"claims/own": "ℚ", "claims": "ℚ", "sources/paper": "ℚ", "claims/old": "ℝ"}.items():
        assert f">{symbol}<" in project.page(page)
    assert ">ℝ<" in project.page("claims/common")
    assert "On ℝ" in project.page("sources")

    project.edit("ledger/macros/paper.tex", "{Q}", "{Z}")
    project.claimbook("build")
    for page in ("claims/own", "claims", "sources/paper"):
        assert ">ℤ<" in project.page(page)

    project.claim("common", source="other", statement=r"$\own$")
    project.write("ledger/macros/papr.tex", "")
    said = project.claimbook("validate", expect=2).text
    assert r"claims/common.yaml:2: the formula $\own$ does not parse" in said
    assert "macros for the unknown source 'papr'; did you mean 'paper'?" in said
