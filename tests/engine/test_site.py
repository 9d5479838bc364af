"""The site's content, and each way of building it."""

import json
import re
import urllib.request
from contextlib import suppress
from html import unescape
from urllib.parse import unquote

import pytest

from project import ZERO, wait_until
from showcase import DOI, NASTY, fill


@pytest.fixture(scope="module")
def built(shared):
    fill(shared)
    shared.claimbook("build", expect=1)
    return shared


def words(html):
    article = re.search(r"<article.*</article>", html, re.DOTALL)[0]
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", article)).split())


def test_a_claims_page(built):
    html = built.page("claims/paper/printed")
    for part in (
        "refuted a counterexample among 2 cases",
        "= 0 nats Exact. 0 to 3 nats 2 cases, whole numbers missed by 3 nats from the upper limit of 0",
        "Counterexample: x is 3 n 20",
        "shifted Meets every prediction",
        "The source's claim, restated refuted",
        "Corrected by: A sound bound holds Class",
        "Evidence: counterexample",
        "Corrected holds",
        "pip install -r requirements.txt",
        "claimbook run paper/printed --fresh --seed 0 claimbook show paper/printed",
        "Amended 2027-01-01 Reworded.",
        "First result: refuted",
        "Second-hand, through Test Group 2020",
    ):
        assert part in words(html)
    assert '<span class="cb-keyword">def</span>' in html
    assert unquote(re.search(r'href="https://doi.org/([^"<;(]*)"', html)[1]) == DOI
    assert "<math" in built.page("claims/paper/sound")
    assert "Misses x by 1" in words(built.page("claims/paper/sound"))
    assert "Undermined. This claim rests on 1 premise in doubt" in words(built.page("claims/paper/index"))
    assert re.search(r"This claim \w+ undermined", words(built.page("claims/paper/index")))


def test_a_fenced_claim_opens_by_saying_so_and_shows_no_support(built):
    text = words(built.page("claims/paper/fenced"))
    assert text.startswith("The source does not assert this.")
    assert not re.search(r"\b(holds|met|no counterexample)\b", text)
    assert words(built.page("claims/paper/our-fence")).startswith("The ledger does not assert this")


def test_the_other_pages(built):
    assert re.search(r"1 claim flagged.*failing Broken.*Statuses by source", words(built.page("")))
    assert "Gone for good." in words(built.page("claims/paper/old"))
    source = words(built.page("sources/paper"))
    assert re.search(r"own order Eq 9 Wrong as printed.*Eq 10 A sound bound.*Elsewhere", source)
    assert "Table 1: not covered" in source
    assert "Claims that cite it Wrong as printed" in words(built.page("sources/cited~2f~1"))
    assert re.search(
        r"Errors.*Misprints.*Ambiguous", words(built.page("findings")).partition("Ambiguous readings: 1")[2]
    )
    assert "1 flagged" in (built.site / "badge.svg").read_text()


def test_ledger_json_is_what_run_writes(built):
    assert json.loads((built.site / "ledger.json").read_bytes())["claims"] == list(built.results().values())


def test_every_link_leads_somewhere_and_no_text_becomes_markup(built):
    for path in built.site.rglob("index.html"):
        html = path.read_text(encoding="utf-8")
        assert (
            NASTY not in html
            and "<img src=x" not in html
            and "\0" not in html
            and "claimbook-shell" not in html
        )
        for link in re.findall(r'(?:href|src)="(?!https?:|#)([^"?#]*)', html):
            target = path.parent / unquote(link)
            assert target.is_file() or (target / "index.html").is_file(), (path, link)


def test_search_has_every_claim(built):
    docs = json.loads((built.site / "search/search_index.json").read_bytes())["docs"]
    assert {f"claims/{id_}/" for id_ in built.results()} <= {unquote(doc["location"]) for doc in docs}


def plain_config(project, folder):
    config = (
        project.read("mkdocs.yml")
        .replace("  - claimbook\n", "")
        .replace("docs_dir: site", "docs_dir: out/pages")
    )
    project.write("plain.yml", config.replace("build/site", folder).partition("validation:")[0])
    project.claimbook("export", "pages", "out/pages", expect=1)


def test_stamped_pages_equal_what_mkdocs_makes_of_them(built):
    env = {"SITE_URL": "https://example.org/prefix/"}
    built.command("mkdocs", "build", "-d", "out/ours", env=env)
    plain_config(built, "out/plain")
    built.command("mkdocs", "build", "-f", "plain.yml", env=env)
    ours, plain = built.snapshot("out/ours"), built.snapshot("out/plain")
    assert ours.keys() == plain.keys()

    def comparable(html):
        ours = rb'<link rel="stylesheet"[^>]*claimbook.css">|<script src="[^"]*/claimbook/\w+.js"></script>'
        return re.sub(ours, b"", html).replace(b"<div></div>", b"").split()

    for name in (name for name in ours if name.startswith(("claims/", "sources/", "graph/"))):
        assert b"".join(comparable(ours[name])) == b"".join(comparable(plain[name])), name
    assert sorted(re.findall(b"<loc>.*", ours["sitemap.xml"])) == sorted(
        re.findall(b"<loc>.*", plain["sitemap.xml"])
    )


def test_exported_pages_build_under_zensical(built):
    plain_config(built, "out/zensical")
    built.command("zensical", "build", "-f", "plain.yml")
    for page in ("claims/paper/sound", "claims/paper/index", "claims/nasty", "findings", "sources/paper"):
        html = built.read(f"out/zensical/{page}/index.html")
        assert words(built.page(page)) in words(html)
        assert "<img src=x" not in html
        for link in re.findall(r'(?:href|src)="(\.[^"]*(?:claimbook.css|svg|claims/paper/\w+/))"', html):
            assert (built.root / "out/zensical" / page / link).exists()
    assert "other than exported pages" in built.claimbook("export", "pages", "claims", expect=2).text


def test_plain_mkdocs_and_strict(project):
    project.checked("a")
    project.command("mkdocs", "build", "--strict")
    project.checked("a", "return {'x': 5}")
    assert "a: failing" in project.command("mkdocs", "build", "--strict", expect=1).text
    project.command("mkdocs", "build", "--dirty")
    assert re.search(r"First result: holds \S+ Changed to failing", words(project.page("claims/a")))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("claims/a.yaml", "MODELED", "MODELLED", "claims/a.yaml:3: unknown class"),
        ("claims/a.yaml", "A scope.", "See [b](../b/).", "claims/a.yaml:6: dead link to '../b/'"),
        ("claims/a.yaml", "A scope.", "See [it](claim:a#nowhere).", "claims/a.yaml:6: dead link"),
        ("site/index.md", "Home", "Home\n\n[b](claim:b)", "site/index.md:3: dead link"),
        ("site/index.md", "Home", "Home\n\n[b](missing.md)", "missing.md"),
        ("site/index.md", "Home", "Home\n\n$\\betaa$", "site/index.md:3: the formula"),
    ],
)
def test_a_fault_fails_the_build_and_leaves_the_old_site(project, file, old, new, message):
    project.claim("a", notes="[Findings](../../findings/index.md), [home](/) and [itself](claim:a#scope).")
    project.claimbook("build")
    site = project.snapshot()
    project.edit(file, old, new)
    assert message in project.claimbook("build", expect=2).text
    assert message in project.command("mkdocs", "build", expect=1).text
    assert project.snapshot() == site


def test_figures_are_drawn_for_the_site_also_after_a_run_and_a_broken_one_is_an_error(project):
    project.checked("a", "return {'x': shift, 'f': Figure('A line', lambda axes: axes.plot([0, 1]))}")
    project.checked("b", "return {'x': shift, 'f': Figure('Broken', lambda axes: 1 / 0)}")
    project.claimbook("run")
    assert re.search(
        "b: error.*repeat with: claimbook build", project.claimbook("build", expect=1).text, re.S
    )
    assert "holds" in project.claimbook("list", "b").stdout
    picture = re.search(r'src="../../(assets/figures/.*?)"', project.page("claims/a"))[1]
    assert "<svg" in (project.site / picture).read_text()
    project.claimbook("build", "--fresh", expect=1)
    assert picture in project.page("claims/a")


def test_mkdocs_serve_follows_edits(project, port):
    def shows(text):
        with (
            suppress(OSError),
            urllib.request.urlopen(f"http://127.0.0.1:{port}/claims/a/", timeout=30) as answer,
        ):
            return text in words(answer.read().decode())

    project.checked("a", "return {'x': shift + int(open('n.txt').read())}")
    project.write("n.txt", "0")
    with project.start("mkdocs", "serve", "-a", f"127.0.0.1:{port}") as server:
        try:
            wait_until(lambda: shows("Status holds"))
            project.write("n.txt", "7")
            wait_until(lambda: shows("missed by 7"))
            project.edit("checks/a.py", "'x': shift", "'x': 1 + shift")
            wait_until(lambda: shows("missed by 8"))
            project.claim("a", class_="MODELLED")
            assert any("unknown class" in line for line in server.stdout)
            assert shows("Status failing")
            project.claim("a", check="checks/a.py::check", predicts=ZERO, title="Mended")
            wait_until(lambda: shows("Mended"))
        finally:
            server.terminate()


def test_an_export_replaces_its_own_files_and_no_others(project):
    project.claim("a")
    project.claim("b")
    project.claimbook("export", "pages", "docs")
    mine = ["docs/notes.md", "docs/claims/b/mine.png", "docs/claims/c/index.md"]
    for name in mine:
        project.write(name, "Mine")
    (project.root / "claims/b.yaml").unlink()
    project.claimbook("export", "pages", "docs")
    assert not (project.root / "docs/claims/b/index.md").exists()
    project.claim("c")
    assert "would overwrite" in project.claimbook("export", "pages", "docs", expect=2).text
    assert [project.read(name) for name in mine] == ["Mine"] * 3


def test_a_crowded_figure_stays_small(project):
    figure = "Figure('All', lambda axes: axes.scatter(*rng.random((2, 200_000)), s=1))"
    project.checked("a", f"return {{'x': shift, 'f': {figure}}}", seeded=True)
    project.claimbook("build")
    [svg] = (project.site / "assets/figures").iterdir()
    assert svg.stat().st_size < 2_000_000
