"""Colours a check's source. Pygments takes thirty times as long, which would be most of a large build."""

import keyword
import re
from html import escape

from markupsafe import Markup

TOKEN = re.compile(
    rf"""(?P<comment>\#.*)
    |(?P<string>(?:\b[rRbBfF]{{1,2}})?(?P<quote>'''|\"\"\"|'|")(?:\\.|(?s:.))*?(?P=quote))
    |(?P<name>^[ ]*@[\w.]+|(?<=def[ ])\w+)
    |(?P<number>\b\d[\w.]*(?:(?<=[eE])[+-]\d+)?)
    |(?P<keyword>\b(?:{"|".join(keyword.kwlist)})\b)""",
    re.VERBOSE | re.MULTILINE,
)


def highlight(source: str) -> Markup:
    return Markup(TOKEN.sub(_span, escape(source, quote=False)))


def _span(token: re.Match[str]) -> str:
    return f'<span class="cb-{token.lastgroup}">{token[0]}</span>'
