"""`claimbook source`, against a resolver on loopback that answers as the DOI agencies say that theirs do."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest

import claimbook
from claimbook.fetching.adding import add_sources

CROSSREF = (
    " @article{M_ller_2015, title={The <i>first</i> bound on CO<sub>2</sub> &amp; 5% more}, volume={5}, "
    "DOI={10.1000/a_(1)<2>;3}, journal={A Journal}, author={Møller, Bo and Roe, Ann}, "
    "year={2015}, month=may }\n"
)
DATACITE = """@misc{https://doi.org/10.48550/arxiv.%s,
  doi = {10.48550/ARXIV.%s},
  author = {Møller, Bo},
  title = {A second bound},
  publisher = {arXiv},
  year = {2015}
}"""
REPLIES = {
    "10.1000/a_(1)<2>;3": (200, CROSSREF),
    "10/abc12": (200, CROSSREF),
    **{f"10.48550/arxiv.{id_}": (200, DATACITE % (id_, id_)) for id_ in ("1501.00001", "math/0101001")},
    "10.1000/empty": (204, ""),
    "10.1000/format": (406, ""),
    "10.1000/busy": (429, ""),
    "10.1000/down": (503, ""),
    "10.1000/page": (200, "<html>@misc{a, title = {A page}}</html>"),
    "10.1000/cut": (200, CROSSREF[:60]),
    "10.1000/two": (200, CROSSREF + '@string{a = "b"}'),
}


class Resolver(BaseHTTPRequestHandler):
    """Sends a known DOI on to its agency, which is this server again."""

    def do_GET(self):
        self.server.asked.append(self.path)
        doi = unquote(self.path).removeprefix("/agency")[1:].lower()
        status, body = REPLIES.get(doi, (404, "<html>DOI Not Found</html>"))
        if self.headers["Accept"] != "application/x-bibtex":
            status, body = 200, "<html>A landing page</html>"
        elif doi in REPLIES and not self.path.startswith("/agency"):
            status, body = 302, ""
        self.send_response(status)
        self.send_header("Location", f"/agency{self.path}")
        self.send_header("Retry-After", "7")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(project, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Resolver) as server:
        server.asked = []
        project.write("ledger/settings.yaml", f"resolver: http://127.0.0.1:{server.server_port}/\n")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_a_source_is_added_once_under_a_readable_key(project):
    project.claim("a", source="moller2015")  # which makes the ledger invalid until then
    ids = ("doi:10.1000/A_(1)<2>;3", "arXiv:1501.00001v2", "math.AG/0101001", "10/abc12")
    said = project.claimbook("source", *ids).stdout.splitlines()
    assert [line.split()[:2] for line in said[:3]] == [
        ["Added", "moller2015"],
        ["Added", "moller2015-second"],
        ["Added", "moller2015-second-2"],
    ]
    assert said[3].startswith("Already there as moller2015 (ledger/fetched.bib)")
    sources = claimbook.load(project.root).sources
    assert sources["moller2015"].title == "The first bound on CO₂ & 5% more"
    assert sources["moller2015"].authors == ("Bo Møller", "Ann Roe")
    assert sources["moller2015-second"].venue == "arXiv, arXiv:1501.00001"


def test_no_spelling_adds_a_work_that_the_ledger_has(project, server):
    project.write("ledger/a.bib", "@misc{scholar, journal = {arXiv preprint arXiv:1501.00001}}")
    project.write("ledger/b.bib", r"@misc{zotero, url = {http://dx.doi.org/10.1000/A\_(1)%3C2%3E;3}}")
    spellings = {
        "scholar": "1501.00001 https://arxiv.org/pdf/1501.00001v3.pdf arxiv.org/abs/1501.00001?context=cs "
        "https://doi.org/10.48550/arXiv.1501.00001",
        "zotero": "https://doi.org/10.1000/a_%281%29%3C2%3E%3B3 DOI:10.1000/a_(1)<2>;3.",
    }
    for key, ids in spellings.items():
        assert {(o.source.key, o.is_new) for o in add_sources(project.root, ids.split())} == {(key, False)}
    assert not server.asked
    assert not (project.root / "ledger/fetched.bib").exists()


@pytest.mark.parametrize(
    ("id_", "cause"),
    [
        ("Møller 2015", "neither a DOI nor an arXiv id"),
        ("10.1000/unknown", "does not know it"),
        ("10.1000/empty", "offers no BibTeX"),
        ("10.1000/format", "offers no BibTeX"),
        ("10.1000/busy", "try again in 7 seconds"),
        ("10.1000/down", "HTTP status 503"),
        *((f"10.1000/{name}", "not a BibTeX entry") for name in ("page", "cut", "two")),
    ],
)
def test_a_failure_changes_no_file(project, id_, cause):
    before = project.snapshot("ledger")
    with pytest.raises(claimbook.ClaimbookError, match=cause):
        add_sources(project.root, ["1501.00001", id_])
    assert project.snapshot("ledger") == before


def test_no_connection(project):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        project.write("ledger/settings.yaml", f"resolver: http://127.0.0.1:{closed.getsockname()[1]}\n")
        assert "check the network" in project.claimbook("source", "1501.00001", expect=2).text
