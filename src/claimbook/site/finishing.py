"""Puts the ledger into the frame, which gives every file of the site."""

import gzip
import json
import posixpath
import re
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

from claimbook.site import shells
from claimbook.site.frame import PART_MARK, ROOT_MARK, Frame
from claimbook.site.pages import search
from claimbook.site.pages.addresses import ROOT, rooted
from claimbook.site.pages.rendering import MAIN_PAGES, Renderer

SEARCH_INDEX, SITEMAP, NOT_FOUND = "search/search_index.json", "sitemap.xml", "404.html"
# Material's `offline` plugin copies the index into this.
SEARCH_SCRIPT = "search/search_index.js"
COMPLETED = (SEARCH_INDEX, SEARCH_SCRIPT, SITEMAP, NOT_FOUND)
LINK_TO_A_FOLDER = re.compile(f'{ROOT}((?:[^"#?]*/)?)(?=["#?])')
ROOT_FINDER = Path(__file__).with_name("find_root.js")


class Site:
    """`files` holds what makes each file's content, by name."""

    def __init__(self, renderer: Renderer, frame: Frame) -> None:
        self.renderer, self.frame = renderer, frame
        self.files: dict[str, Callable[[], bytes]] = {
            **{name: (frame.folder / name).read_bytes for name in frame.static},
            **{name: partial(self._completed, name) for name in frame.unfinished},
            **renderer.files,
            **{f"{path}/index.html": partial(self._page, path) for path in renderer.pages},
        }
        if SITEMAP in frame.unfinished:
            self.files[f"{SITEMAP}.gz"] = lambda: gzip.compress(self.files[SITEMAP](), mtime=0)

    def _page(self, path: str) -> bytes:
        shell = self.frame.shells[shells.stand_in_for(path)]
        content = self._rooted(self.renderer.content(path), path)
        return shell.around(path, self.renderer.label(path).title, content).encode(errors="replace")

    def _completed(self, name: str) -> bytes:
        text = self.frame.unfinished[name]
        if name == SEARCH_INDEX:
            text = self._search_index()
        elif name == SEARCH_SCRIPT:
            text = f"var __index = {self._search_index()}"
        elif name == SITEMAP:
            text = self._sitemap(text)
        elif name == NOT_FOUND and not self.frame.site_url:
            text = _at_any_prefix(text)
        else:
            text = PART_MARK.sub(lambda mark: self.renderer.part(mark[1]), text.replace(ROOT_MARK, ROOT))
            text = self._rooted(text, posixpath.dirname(name))
        return text.encode(errors="replace")

    def _rooted(self, html: str, folder: str) -> str:
        if self.frame.addresses:
            html = LINK_TO_A_FOLDER.sub(lambda link: ROOT + self._address(unquote(link[1])[:-1]), html)
        return rooted(html, folder)

    def _address(self, path: str) -> str:
        """Of the page in this folder, from the site's root."""
        if self.frame.addresses:
            return self.frame.addresses.get(path, f"{quote(path)}/index.html")
        return f"{quote(path)}/"

    def _search_index(self) -> str:
        index = json.loads(self.frame.unfinished[SEARCH_INDEX])
        pages = {self._address(path): self.renderer.label(path) for path in self.renderer.pages}
        index = search.completed(index, pages, self._address("how-to-read"))
        return json.dumps(index, separators=(",", ":"))

    def _sitemap(self, xml: str) -> str:
        if not self.frame.site_url:
            return xml
        entries = [
            f"<url>\n<loc>{escape(self.frame.site_url + self._address(path))}</loc>\n</url>\n"
            for path in self.renderer.pages
            if path not in MAIN_PAGES
        ]
        return xml.replace("</urlset>", "".join(entries) + "</urlset>")


def _at_any_prefix(html: str) -> str:
    """A 404 page is shown at any depth, so MkDocs starts its links at `/` unless it knows the site's address.

    They are made relative instead, to a base that a script finds.
    """
    html = re.sub(r'\b(href|src)="/(?!/)', r'\1="', html)
    html = html.replace('new URL("/",location)', "new URL(document.baseURI)")
    html = html.replace('"search": "/assets/', '"search": "assets/')
    finder = f'<script>{ROOT_FINDER.read_text("utf-8")}</script><base href="/">'
    html = re.sub(r"<meta charset[^>]*>", lambda charset: charset[0] + finder, html, count=1)
    return re.sub(r'<script id="__config".*?</script>', r"\g<0><script>tellThemeTheRoot()</script>", html)
