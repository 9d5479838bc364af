"""Renders the theme once for all the pages that lie equally deep in one folder.

Such pages differ only in title, address and content, so MkDocs is given one stand-in for them, and each is
then stamped out of that. A test holds the result equal to what MkDocs makes of the same pages.
"""

import json
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from urllib.parse import quote

from claimbook.site.pages.rendering import Finished

PLACE, TITLE, CONTENT = "claimbook-shell", "claimbook-title", "<h1>claimbook-content</h1>"


def front_matter(title: str) -> str:
    # The theme puts a title into the page as it is.
    title = json.dumps(escape(title), ensure_ascii=False)
    return f"---\ntitle: {title}\nhide: [navigation, toc]\n---\n\n"


def stand_in_for(path: str) -> str:
    return path.partition("/")[0] + f"/{PLACE}" * path.count("/")


class Shell:
    def __init__(self, path: str, html: str) -> None:
        self.parts = re.split(f"({re.escape(path)}|{TITLE}|{CONTENT})", re.sub(r"\n\s+", "\n", html))
        self.path = path

    def around(self, page: Finished) -> bytes:
        slots = {self.path: quote(page.path), TITLE: escape(page.title), CONTENT: page.html}
        parts = self.parts.copy()
        parts[1::2] = [slots[slot] for slot in parts[1::2]]
        return "".join(parts).encode(errors="replace")


def add_to_search(site: Path, pages: Iterable[Finished]) -> None:
    """Material puts an entry's title and text into the results as HTML."""
    file = site / "search/search_index.json"
    if file.exists():
        index = json.loads(file.read_bytes())
        index["docs"] += [
            {
                "location": f"{quote(page.path)}/",
                "title": escape(page.title, False),
                "text": escape(page.summary, False),
            }
            for page in pages
        ]
        file.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")
