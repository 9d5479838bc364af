"""Fills in a hand-written Markdown page: `$maths$`, links to claims and sources, and generated parts.

What comes out is still Markdown, which any generator can read.
"""

import re
from collections.abc import Callable
from urllib.parse import quote, unquote

from claimbook.errors import InvalidLedger, Problem, suggestion
from claimbook.records.formats import prose
from claimbook.records.formats.text import line_at
from claimbook.site.pages import addresses
from claimbook.site.pages.rendering import PARTS, Renderer

# By folder: what stands in for a page that the ledger does not have, and the part that it must show.
WIDE = "---\nhide: [navigation, toc]\n---\n\n"
DEFAULTS = {
    "": ("index.md", f"{WIDE}# Claims\n\n<!-- claimbook:overview -->\n\n<!-- claimbook:gravest -->\n"),
    "how-to-read": ("how-to-read.md", f"{WIDE}# How to read this\n"),
}
REQUIRED_PARTS = {"": "overview", "how-to-read": "legend"}

PATTERN = re.compile(
    r"""(?P<code>^[ \t]*(?P<fence>`{3,}|~{3,}).*?^[ \t]*(?P=fence) | (?P<ticks>`+).+?(?P=ticks)
        | (?<=\n\n)(?:[ ]{4}[^\n]*\n)+)
    | (?P<dollar>\\\$)
    | <!--[ ]*claimbook:(?P<part>[\w-]+)[ ]*-->
    | \[(?P<text>[^\[\]]*)\]\((?P<target>(?:claim|source):[^\s)]+)\)
    | \$\$(?P<display>[^$]+)\$\$
    | \$(?P<inline>[^\s$](?:(?:[^$\n]|\n(?!\n))*[^\s$])?)\$(?!\d)""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
# Markdown still reads the text between inline tags.
MARKDOWN_SIGNS = {ord(sign): f"&#{ord(sign)};" for sign in "*_[]\\`|{}~^$"} | {ord("\n"): " "}


def fill_in(renderer: Renderer, markdown: str, part: Callable[[str], str], *, file: str, folder: str) -> str:
    """Its links still have to be `rooted`.

    `part` gives a generated part's HTML. `file` is the page's path in the ledger, and `folder` its place on
    the site.
    """
    problems = []
    if folder in REQUIRED_PARTS and f"claimbook:{REQUIRED_PARTS[folder]}" not in markdown:
        markdown += f"\n\n<!-- claimbook:{REQUIRED_PARTS[folder]} -->\n"

    def replace(found: re.Match[str]) -> str:
        try:
            return _replacement(renderer, part, found)
        except ValueError as error:
            problems.append(Problem(file, line_at(markdown, found.start()), str(error)))
            return ""

    filled = PATTERN.sub(replace, markdown)
    if problems:
        raise InvalidLedger(*problems)
    return filled


def _replacement(renderer: Renderer, part: Callable[[str], str], found: re.Match[str]) -> str:
    if found["code"]:
        return found[0]
    if found["dollar"]:
        return "&#36;"
    if name := found["part"]:
        if name not in PARTS:
            raise ValueError(f"unknown part {name!r}{suggestion(name, PARTS)}")
        return f'<div class="cb" data-search-exclude>\n{part(name)}\n</div>'
    if found["target"]:
        target, mark, anchor = unquote(found["target"]).partition("#")
        kind, _, key = target.partition(":")
        ledger = renderer.ledger
        known = [*ledger.claims, *ledger.withdrawn] if kind == "claim" else list(ledger.sources)
        if key not in known:
            raise ValueError(f"dead link to {target!r}{suggestion(key, known)}")
        text = PATTERN.sub(lambda inner: _replacement(renderer, part, inner), found["text"])
        return f'<a href="{addresses.url(target)}{mark}{quote(anchor)}">{text}</a>'
    maths = prose.mathml(found["display"] or found["inline"], display=bool(found["display"]))
    return f"<span>{maths.translate(MARKDOWN_SIGNS)}</span>"
