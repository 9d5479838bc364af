"""The site in Chromium and Firefox, served under a path prefix."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import firefox
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from project import wait_until
from showcase import NASTY, fill

PAGES = [
    *("", "claims/", "sources/", "findings/", "graph/", "how-to-read/", "sources/paper/", "sources/nasty/"),
    *("graph/paper/", "graph/nasty/", "claims/nasty/"),
    *(f"claims/paper/{name}/" for name in ("sound", "printed", "fenced", "broken", "index", "old")),
]
CUT_FORMULAS = "[...document.querySelectorAll('math[display]')].map(m => m.scrollWidth > m.clientWidth + 2)"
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
    page.fill("[name=text]", "z sound")  # a symbol, and not the start of "zebra"
    expect(titles).to_have_count(0)
    page.fill("[name=text]", "ZEBRA sound")
    expect(titles).to_have_text(["A sound bound"])
    page.goto("claims/?erratum=misprint&evidence=counterexample&sort=title")
    expect(titles).to_have_text(["Wrong as printed"])
    page.get_by_role("button", name="Clear all").click()
    expect(titles).to_have_count(10)
    assert page.url.endswith("claims/")


# What is typed, with the claims that it has to find, and no others.
QUERIES = {
    **dict.fromkeys(["Eq 10", "eq. 10", "equation 10", "(10)", "Eq.(10)"], ("sound",)),
    **dict.fromkeys(["Eq 14", "§6", "sec. 6.1", "Bose-Einstein", "Lu's", "Lu’s", "Schrodinger"], ("index",)),
    "Eqs 9–10": ("printed", "sound"),
    "Eq 9": ("printed",),
    # Every other claim is at Eq 1, which is not the start of Eq 13.
    "Eq 1": ("broken", "fenced", "our-fence", "printed", "sound", "vague", "wrong"),
    "readings": ("vague",),
}


def test_search_and_the_filter_know_places_reasons_dashes_and_apostrophes(page):
    def claims_in(links):
        script = (
            "links => links.map(link => link.pathname.match(/claims.paper.([a-z-]+)/)?.[1]).filter(Boolean)"
        )
        return tuple(sorted(page.locator(links).evaluate_all(script)))

    page.goto("claims/")
    for query, expected in QUERIES.items():
        page.fill("[name=text]", query)
        assert claims_in("#cb-claims tbody tr:visible a") == expected, query
    for query, expected in QUERIES.items():
        search(page, query)
        assert claims_in(".md-search-result__link") == expected, query


def search(page, query):
    box, count = page.get_by_role("textbox", name="Search"), page.locator(".md-search-result__meta")
    for text, answer in (("", "Type to start"), (query, "matching document")):
        box.fill(text)
        box.press("End")
        expect(count).to_contain_text(answer)


def test_results_show_the_status_readable_maths_and_the_legend(page):
    first = page.locator(".md-search-result__item").first
    page.goto("findings/")
    search(page, "wrong printed")
    expect(first.locator("h1")).to_have_text("refuted Wrong as printed")
    search(page, "zebra")
    expect(first).to_contain_text("Zebra: F≥− ln p(s|o), unlike this.")
    search(page, "vacuous")
    first.get_by_text("its controls did not show").click()
    expect(page.locator("tr:target")).to_contain_text("vacuous")


def test_maths_in_a_title_is_readable_wherever_it_cannot_be_typeset(page):
    page.goto("claims/paper/vague/")
    assert page.title().startswith("Vague on x² ")
    page.goto("guide/")
    assert page.title().startswith("A guide to √n ")
    expect(page.locator(".md-sidebar--secondary .md-nav__link")).to_have_text(["Why a₁<b²"])
    search(page, "guide")
    expect(page.locator(".md-search-result__item h1").first).to_have_text("A guide to √n")


def test_the_copy_button_takes_only_commands(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("guide/")
    page.get_by_title("Copy to clipboard").click()
    assert page.evaluate("navigator.clipboard.readText()").split() == ["claimbook", "run"]


def test_on_a_phone_a_formula_wraps_or_says_that_it_goes_on(page):
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto("claims/paper/sound/")
    expect(page.locator(".cb-cut")).to_have_count(1)
    assert page.evaluate(CUT_FORMULAS) == [False, True]
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator(".cb-cut")).to_have_count(0)


def test_the_keyboard_reaches_the_content_and_the_phones_menu(page, site):
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto("claims/paper/sound/")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to content")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_be_focused()
    page.reload()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".md-sidebar--primary a:focus")).to_be_in_viewport()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(f"{site}claims/")


def test_a_first_tap_picks_out_a_boxs_arrows_and_a_second_opens_it(browser, site):
    with browser.new_page(has_touch=True) as page:
        page.goto(f"{site}graph/paper/")
        box = page.locator(".cb-graph a", has_text="unchecked, undermined")
        box.tap()
        expect(page.locator(".cb-picked + .cb-own-edges")).to_be_visible()
        box.tap()
        expect(page).to_have_url(f"{site}claims/paper/index/")


def test_firefox_fits_the_pages_wraps_formulas_filters_and_searches(program, site, tmp_path):
    with firefox.started(program("firefox-esr", "firefox"), tmp_path) as browser:
        browser.send("SetWindowRect", width=500, height=800)
        for path in PAGES:
            browser.send("Navigate", url=site + path)
            assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
            assert browser.evaluate("!window.hacked && !!document.querySelector('.md-skip')"), path
        browser.send("Navigate", url=f"{site}claims/paper/sound/")
        assert browser.evaluate(CUT_FORMULAS) == [False, True]
        browser.send("SetWindowRect", width=1280, height=800)
        browser.send("Navigate", url=f"{site}claims/")
        browser.type("[name=text]", "eq. 10")
        assert browser.evaluate("document.getElementById('cb-shown').textContent") == "1 of 10 claims"
        browser.type(".md-search__input", "equation 14")
        titles = "[...document.querySelectorAll('.md-search-result h1')].map(title => title.textContent)"
        wait_until(lambda: browser.evaluate(titles) == ["unchecked Rests on both"])


def test_a_sources_usable_results_are_two_clicks_from_home(page):
    page.goto(".")
    page.locator(".cb-card", has_text="A test paper").get_by_text("1 holds").click()
    expect(page.locator("#cb-shown")).to_have_text("1 of 10 claims")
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
    expect(page.locator(".cb-edges path")).to_have_count(3)
    expect(page.locator(".cb-outside")).to_contain_text("Quokka")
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
