"""Colours a check's source."""

import keyword
from functools import cache
from html import escape
from itertools import groupby
from typing import Any

from markupsafe import Markup

# Pygments' kinds of token, with the stylesheet's name for each. The rest stay plain.
COLOURS = {
    "Token.Comment": "comment",
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
    "Token.Literal.String": "string",
    "Token.Literal.Number": "number",
    "Token.Name.Function": "name",
    "Token.Name.Class": "name",
    "Token.Name.Decorator": "name",
}
# Names and signs, which stay plain. Pygments would try all its rules on each, and take four times as long.
# At the start of a line it leaves `match`, `case` and a docstring to them.
PLAIN_STRETCH = (
    r"""(?!^ *(?:match|case|\w{0,2}['"]))"""
    rf"""(?:[ ()\[\],:=*/+<>-]|\.(?!\d)|(?!(?:{"|".join(keyword.kwlist)})\b)[A-Za-z_]\w*+(?!['"]))+"""
)


def highlight(source: str) -> Markup:
    parts = []
    for colour, tokens in groupby(_lexer().get_tokens(source), key=lambda token: _colour(token[0])):
        text = escape("".join(text for _, text in tokens), quote=False)
        parts.append(f'<span class="cb-{colour}">{text}</span>' if colour else text)
    return Markup("".join(parts))


@cache
def _colour(kind: object) -> str:
    return next((colour for name, colour in COLOURS.items() if str(kind).startswith(name)), "")


@cache
def _lexer() -> Any:
    from pygments.lexer import inherit
    from pygments.lexers.python import PythonLexer
    from pygments.token import Text

    rules = {"root": [(PLAIN_STRETCH, Text), inherit]}
    return type(PythonLexer)("Lexer", (PythonLexer,), {"tokens": rules})(ensurenl=False)
