"""Prose as one line of plain text, for a tab, a graph's box or a search result."""

import re
from functools import lru_cache
from html import unescape

from claimbook.records.formats import prose
from claimbook.records.formats.maths import Macros
from claimbook.records.formats.maths.linear import linear

MATHS = re.compile(r"(<math\b.*?</math>)", re.DOTALL)
END_OF_BLOCK = re.compile(r"</(?:p|li|td|th|h\d|pre)>|<br />")


@lru_cache(maxsize=65536)
def plain(source: str, macros: Macros, *, inline: bool = False) -> str:
    return plain_html(prose.render(source, inline=inline, macros=macros).html)


def plain_html(html: str) -> str:
    pieces = MATHS.split(html)
    pieces[::2] = map(_without_tags, pieces[::2])
    pieces[1::2] = map(_on_one_line, pieces[1::2])
    return " ".join("".join(pieces).split())


def _without_tags(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", END_OF_BLOCK.sub(" ", html)))


@lru_cache(maxsize=65536)
def _on_one_line(mathml: str) -> str:
    try:
        return linear(mathml)
    except ValueError:  # such as a matrix
        return "[formula]"
