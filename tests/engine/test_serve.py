"""`claimbook serve`, through HTTP."""

import json
import re
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from html import unescape

import psutil

from project import ZERO, is_alive, wait_until


class Server:
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}"

    def get(self, path):
        try:
            answer = urllib.request.urlopen(self.address + path, timeout=30)
        except urllib.error.HTTPError as error:
            answer = error
        with answer:
            self.code = answer.status
            return answer.read().decode()

    def words(self, path):
        with suppress(OSError):
            return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.get(path))).split())
        return ""

    def shows(self, text, path="/claims/a/"):
        wait_until(lambda: text in self.words(path))

    def has(self, **statuses):
        def current():
            with suppress(OSError, ValueError):
                return {c["id"]: c["status"] for c in json.loads(self.get("/ledger.json"))["claims"]}
            return {}

        wait_until(lambda: statuses.items() <= current().items())

    def comes_to_rest(self):
        def is_still():
            version = self.get("/.claimbook/version")
            time.sleep(3)
            return version == self.get("/.claimbook/version") and "Running" not in self.words("/")

        wait_until(is_still, seconds=120)


@contextmanager
def serving(project, port):
    with project.start("claimbook", "serve", "--port", str(port)) as process:
        try:
            yield Server(port)
            children = [child.pid for child in psutil.Process(process.pid).children(recursive=True)]
        finally:
            process.terminate()
        assert "Traceback (most recent call last):\n  File" not in process.communicate()[0]
    wait_until(lambda: not any(map(is_alive, children)))


def test_each_fault_shows_in_the_browser_until_it_is_mended(project, port):
    project.checked("a", class_="MODELLED")
    with serving(project, port) as server:
        server.shows("claims/a.yaml:3: unknown class")
        project.checked("a")
        server.has(a="holds")
        for file, old, new, message in [
            ("claims/a.yaml", "MODELED", "<b>", "claims/a.yaml:3: unknown class '<b>'"),
            ("checks/a.py", "def check(", "def check((", "checks/a.py:6: not valid Python"),
            ("claims/a.yaml", "A scope.", "See [b](../b/).", "claims/a.yaml:6: dead link to '../b/'"),
            ("site/index.md", "Home", "Home\n\n[b](claim:b)", "site/index.md:3: dead link"),
            ("site/index.md", "Home", "Home\n\n[b](missing.md)", "missing.md"),
            ("mkdocs.yml", "name: material", "name: materail", "materail"),
            ("mkdocs.yml", "name: material", "name: [material", 'mkdocs.yml", line'),
        ]:
            project.edit(file, old, new)
            server.shows(message)
            assert "out of date" in server.words("/")
            assert message in server.get("/ledger.json") and server.code == 503
            project.edit(file, new, old)
            server.has(a="holds")
            assert "out of date" not in server.words("/")
        project.claimbook("new", "b")
        server.shows("claims/b.yaml:")


def test_it_follows_whatever_a_status_or_a_page_depends_on(project, port, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(project.write("../lab/mylab.py", "K = (").parent))
    project.checked("a", "return {'x': shift + mylab.K}", top="import mylab")
    project.checked("b", "return {'x': shift + helper.K}", top="import helper")
    project.checked("c", "return {'x': shift + int(open('n.txt').read())}")
    project.checked("d", "return {'x': shift + int(open('data/n').read())}", data=["data/n"])
    with serving(project, port) as server:
        server.shows("'data/n' does not exist")
        project.write("data/n", "0")
        server.has(a="error", b="error", c="error", d="holds")
        for id_, file, text, status in [
            ("a", "../lab/mylab.py", "K = 0", "holds"),
            ("a", "../lab/mylab.py", "K = 5", "failing"),
            ("b", "helper.py", "K = 0", "holds"),
            ("c", "n.txt", "0", "holds"),
            ("d", "data/n", "5", "failing"),
        ]:
            project.write(file, text)
            server.has(**{id_: status})
        project.write("site/more/new.md", "# New\n\n<!-- claimbook:overview -->")
        server.shows("2 claims flagged", "/more/new")
        project.edit("site/more/new.md", "New", "Newer")
        server.shows("Newer", "/more/new/")
        for outside in ("/../mkdocs.yml", "/%2e%2e/mkdocs.yml", "/claims/a.yaml", "//etc/hosts"):
            assert "data-version" in server.get(outside) and server.code == 404

        server.comes_to_rest()
        version = server.get("/.claimbook/version")
        for backup in (
            "claims/a.yaml~",
            "claims/#a.yaml#",
            "claims/.a.yaml.swp",
            "claims/4913",
            "checks/a.py~",
        ):
            project.write(backup, "[")
        time.sleep(1)
        assert server.get("/.claimbook/version") == version
        project.claimbook("validate")


def test_a_looping_check_holds_up_no_page_and_stops_at_the_next_edit(project, port):
    project.checked("a", "while True: pass", timeout=600)
    project.checked("b")
    project.checked("c", "open('out.txt', 'w').close()\nwhile True: pass", timeout=600)
    with serving(project, port) as server:
        server.shows("not run")
        assert "Running" in server.words("/claims/a/")
        for path in ("/", "/claims/", "/sources/paper/", "/graph/paper/", "/findings/", "/ledger.csv"):
            assert server.get(path) and server.code == 200
        project.claim("b", check="checks/b.py::check", predicts=ZERO, title="Retitled")
        server.shows("Retitled", "/claims/b/")
        project.checked("a")
        wait_until((project.root / "out.txt").exists)
        project.checked("c")
        server.has(a="holds", b="holds", c="holds")


def test_checks_that_write_beside_themselves_come_to_rest(project, port):
    top = "import os, time"
    project.checked(
        "a", "open('checks/made.py', 'w').write(f'T = {time.time()}')\nreturn {'x': shift}", top=top
    )
    project.checked("b", "os.system('date +%N > checks/out.txt')\nreturn {'x': shift}", top=top)
    with serving(project, port) as server:
        server.has(a="holds", b="holds")
        server.comes_to_rest()
        project.edit("checks/a.py", "'x': shift", "'x': 5")
        server.has(a="failing")


def test_it_serves_under_the_path_of_the_sites_address(project, port, monkeypatch):
    monkeypatch.setenv("SITE_URL", "https://example.org/prefix/")
    project.claim("a")
    with serving(project, port) as server:
        server.shows("A statement.", "/prefix/claims/a/")
        server.shows("Home", "/")
        assert "is in use" in project.claimbook("serve", "--port", str(port), expect=2).text


def test_after_a_preview_the_whole_ledger_is_judged(project, port):
    # A check that is never cached makes each update slow, as a large ledger would.
    project.checked("slow", "os.system('sleep 0.2')\nreturn {'x': shift}", top="import os")
    project.checked("a")
    project.claim("b", depends_on=["a"])
    with serving(project, port) as server:
        server.has(slow="holds", a="holds")
        project.edit("claims/a.yaml", "equals: 0", "equals: 7")
        server.shows("Undermined", "/claims/b/")
        server.shows("Changed to failing")
        project.claim("c", title="A new one")
        server.shows("A new one", "/sources/paper/")
        (project.root / "claims/b.yaml").unlink()
        server.shows("Not found", "/claims/b/")
