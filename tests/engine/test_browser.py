"""The site in Chromium, served under a path prefix."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from showcase import NASTY, fill

PAGES = [
    *("", "claims/", "sources/", "findings/", "graph/", "how-to-read/", "sources/paper/", "sources/nasty/"),
    *("graph/paper/", "graph/nasty/", "claims/nasty/"),
    *(f"claims/paper/{name}/" for name in ("sound", "printed", "fenced", "broken", "index", "old")),
]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def site(browser, shared):
    fill(shared)
    shared.claimbook("build", expect=1)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=shared.root)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/build/site/"
        server.shutdown()


@pytest.fixture
def page(browser, site):
    """Fails the test at an outside request, a missing file or an error in the console."""
    context = browser.new_context(base_url=site)
    page, faults = context.new_page(), []
    context.on(
        "request", lambda request: request.url.startswith((site, "data:")) or faults.append(request.url)
    )
    context.on("response", lambda response: response.status < 400 or faults.append(response.url))
    page.on("console", lambda message: message.type != "error" or faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    yield page
    context.close()
    assert not faults


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_every_kind_of_page_is_accessible_fits_and_runs_no_users_text(page, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    for path in PAGES:
        page.goto(path or ".")
        assert page.evaluate("document.body.dataset.mdColorScheme") == (
            "slate" if scheme == "dark" else "default"
        )
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        assert page.evaluate("window.hacked") is None
        violations = Axe().run(page, context="article").response["violations"]
        serious = [
            (v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")
        ]
        assert not serious, path


def test_filters_and_sorting_are_kept_in_the_url(page):
    titles = page.locator("#cb-claims tbody tr:visible td:first-child a")
    page.goto("claims/")
    expect(titles).to_have_count(10)
    page.select_option("[name=status]", "refuted")
    page.select_option("[name=sort]", "title")
    expect(titles).to_have_text(["A title", "Wrong as printed"])
    assert page.url.endswith("claims/?status=refuted&sort=title")
    page.reload()
    expect(titles).to_have_text(["A title", "Wrong as printed"])
    expect(page.locator("#cb-shown")).to_have_text("2 of 10 claims")
    for query, count in (
        ("tag=two+words", 1),
        ("class=CONJECTURED", 1),
        ("source=paper", 9),
        ("tag=gone", 0),
    ):
        page.goto(f"claims/?{query}")
        expect(titles).to_have_count(count)
    page.goto("claims/")
    page.fill("[name=text]", "ZEBRA sound")
    expect(titles).to_have_text(["A sound bound"])


def test_a_sources_usable_results_are_two_clicks_from_home(page):
    page.goto(".")
    page.locator(".cb-card", has_text="A test paper").get_by_text("1 holds").click()
    page.locator("#cb-claims tbody tr:visible a").click()
    expect(page.locator("h1")).to_have_text("A sound bound")
    assert page.evaluate("document.fonts.ready.then(f => [...f].map(font => font.status))") == ["loaded"]


def test_the_list_needs_no_javascript(browser, site):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(f"{site}claims/")
    expect(page.locator("#cb-claims tbody tr:visible")).to_have_count(10)
    expect(page.locator("#cb-filter")).to_be_hidden()


def test_search_finds_a_claim_and_shows_its_text_as_text(page):
    page.goto("findings/")
    page.get_by_role("textbox", name="Search").press_sequentially("quokka")
    result = page.locator(".md-search-result__link").first
    expect(result).to_contain_text(NASTY)
    assert page.evaluate("window.hacked") is None
    result.click()
    expect(page.locator("h1").last).to_have_text(f"Quokka {NASTY}")
    assert page.title().startswith(f"Quokka {NASTY}")


def test_the_graphs_boxes_link_to_their_claims(page, site):
    page.goto("graph/paper/")
    expect(page.locator(".cb-edges path")).to_have_count(2)
    page.locator(".cb-graph a", has_text="Rests on both").click()
    expect(page).to_have_url(f"{site}claims/paper/index/")
    page.locator(".cb-premises a").first.click()
    expect(page.locator("h1")).to_have_text("A sound bound")


class WithNotFoundPage(SimpleHTTPRequestHandler):
    """As a static host answers."""

    def send_error(self, code, *_):
        self.send_response(code)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(Path(self.directory, "build/site/404.html").read_bytes())


def test_the_404_page_finds_the_site_under_a_prefix(browser, site, shared):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(WithNotFoundPage, directory=shared.root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}/build/site/"
        with browser.new_page() as page:
            page.goto(f"{root}claims/no/such/claim/")
            expect(page.locator(".md-header")).to_have_css("position", "sticky")
            page.get_by_role("textbox", name="Search").press_sequentially("zebra", delay=50)
            found = page.locator(".md-search-result__link").first
            expect(found).to_have_attribute("href", re.compile(f"^{root}claims/paper/sound/"))
            page.keyboard.press("Escape")
            page.locator(".md-tabs").get_by_role("link", name="Findings").click()
            expect(page).to_have_url(f"{root}findings/")
        server.shutdown()


def test_an_open_tab_follows_serve_from_a_404_to_a_fault_and_back(browser, project, port):
    project.claim("a")
    with project.start("claimbook", "serve", "--port", str(port)) as server, browser.new_page() as page:
        try:
            assert any("Serving on" in line for line in server.stdout)
            assert page.goto(f"http://127.0.0.1:{port}/claims/b/").status == 404
            project.claim("b", title="Now here")
            expect(page.locator("h1")).to_have_text("Now here")
            project.claim("b", class_="MODELLED")
            expect(page.get_by_role("alert")).to_contain_text("claims/b.yaml:3: unknown class")
            project.claim("b", title="Mended")
            expect(page.locator("h1")).to_have_text("Mended")
            expect(page.get_by_role("alert")).to_have_count(0)
        finally:
            server.terminate()
