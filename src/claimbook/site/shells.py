"""Renders the theme once for all the pages that lie equally deep in one folder.

Such pages differ only in title, address and content, so MkDocs is given one stand-in for them, and each is
then stamped out of that. A test holds the result equal to what MkDocs makes of the same pages.
"""

import json
import re
from html import escape
from urllib.parse import quote

PLACE, TITLE, CONTENT = "claimbook-shell", "claimbook-title", "<h1>claimbook-content</h1>"


def front_matter(title: str) -> str:
    # The theme puts a title into the page as it is.
    title = json.dumps(escape(title), ensure_ascii=False)
    return f"---\ntitle: {title}\nhide: [navigation, toc]\n---\n\n"


def stand_in_for(path: str) -> str:
    """A main page stands for itself."""
    return path.partition("/")[0] + f"/{PLACE}" * path.count("/")


class Shell:
    def __init__(self, path: str, html: str) -> None:
        self.parts = re.split(f"({re.escape(path)}|{TITLE}|{CONTENT})", re.sub(r"\n\s+", "\n", html))
        self.path = path

    def around(self, path: str, title: str, content: str) -> str:
        slots = {self.path: quote(path), TITLE: escape(title), CONTENT: content}
        parts = self.parts.copy()
        parts[1::2] = [slots[slot] for slot in parts[1::2]]
        return "".join(parts)
