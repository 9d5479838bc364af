"""Fills in a hand-written Markdown page: `$maths$`, links to claims and sources, and generated parts.

What comes out is still Markdown, which any generator can read.
"""

import re
from collections.abc import Callable
from html import escape
from urllib.parse import quote, unquote

from claimbook.errors import InvalidLedger, Problem, suggestion
from claimbook.records.formats import prose
from claimbook.records.formats.maths.finding import Formula
from claimbook.records.formats.text import line_at
from claimbook.records.ledger import Ledger
from claimbook.site.pages import addresses
from claimbook.site.pages.marks import Mark, marks
from claimbook.site.pages.plain import plain_html
from claimbook.site.pages.rendering import PARTS, Renderer

# By folder: what stands in for a page that the ledger does not have, and the parts that it must show.
WIDE = "---\nhide: [navigation, toc]\n---\n\n"
DEFAULTS = {
    "": ("index.md", f"{WIDE}# Claims\n\n<!-- claimbook:overview -->\n\n<!-- claimbook:gravest -->\n"),
    "how-to-read": ("how-to-read.md", f"{WIDE}# How to read this\n"),
}
REQUIRED_PARTS = {"": ("overview", "by-source"), "how-to-read": ("legend",)}

# Markdown still reads the text between inline tags.
MARKDOWN_SIGNS = {ord(sign): f"&#{ord(sign)};" for sign in "*_[]\\`|{}~^$"} | {ord("\n"): " "}


def fill_in(renderer: Renderer, markdown: str, part: Callable[[str], str], *, file: str, folder: str) -> str:
    """Its links still have to be `rooted`.

    `part` gives a generated part's HTML. `file` is the page's path in the ledger, and `folder` its place on
    the site.
    """
    problems = []
    for name in REQUIRED_PARTS.get(folder, ()):
        if f"claimbook:{name}" not in markdown:
            markdown += f"\n\n<!-- claimbook:{name} -->\n"
    if renderer.version.commit and "claimbook:version" not in markdown:
        markdown += "\n\n<!-- claimbook:version -->\n"
    pieces, position = [], 0
    for mark in marks(markdown):
        try:
            pieces += [markdown[position : mark.start], _replacement(renderer.ledger, part, markdown, mark)]
        except ValueError as error:
            problems.append(Problem(file, line_at(markdown, mark.start), str(error)))
        position = mark.end
    if problems:
        raise InvalidLedger(*problems)
    return "".join(pieces) + markdown[position:]


def headings_with_maths(html: str) -> dict[str, str]:
    """The text that each such heading of a finished page should have in a table of contents, by its id."""
    titles = {}
    for _, id_, heading in re.findall(r'<(h[1-6])\b[^>]*? id="([^"]*)"[^>]*>(.*?)</\1>', html, re.DOTALL):
        if "<math" in heading:
            words = re.sub(r'<math\b.*?</math>|<a class="headerlink".*?</a>', "", heading, flags=re.DOTALL)
            titles[id_] = escape(plain_html(words))
    return titles


def _replacement(ledger: Ledger, part: Callable[[str], str], markdown: str, mark: Mark | Formula) -> str:
    if isinstance(mark, Formula):
        maths = prose.typeset(markdown, mark, ledger.macros)
        # Search takes the hidden text, since a formula without its tags is a jumble.
        shown, line = maths.translate(MARKDOWN_SIGNS), escape(plain_html(maths)).translate(MARKDOWN_SIGNS)
        return f"<span data-search-exclude>{shown}</span><span hidden>{line}</span>"
    if mark.kind == "part":
        if mark.name not in PARTS:
            raise ValueError(f"unknown part {mark.name!r}{suggestion(mark.name, PARTS)}")
        return f'<div class="cb" data-search-exclude>\n{part(mark.name)}\n</div>'
    if mark.kind == "link":
        return f'<a href="{_address(ledger, mark.name)}">'
    return "&#36;" if mark.kind == "dollar" else "</a>"


def _address(ledger: Ledger, written: str) -> str:
    target, sign, anchor = unquote(written).partition("#")
    kind, _, key = target.partition(":")
    known = [*ledger.claims, *ledger.withdrawn] if kind == "claim" else list(ledger.sources)
    if key not in known:
        is_unused = kind == "source" and key in ledger.library
        advice = "; cite it or give it a note, so that it has a page" if is_unused else suggestion(key, known)
        raise ValueError(f"dead link to {target!r}{advice}")
    return f"{addresses.url(target)}{sign}{quote(anchor)}"
