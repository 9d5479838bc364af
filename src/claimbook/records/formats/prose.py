"""Prose fields: Markdown with `$maths$`, rendered to HTML in which the writer's own HTML stays text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from claimbook.records.formats.maths import NO_MACROS, Macros, mathml
from claimbook.records.formats.maths.finding import Formula, formulas

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

__all__ = ["LINK_MARK", "Prose", "mathml", "outside_code", "render", "typeset"]

# Text without any of these is one paragraph that Markdown would leave alone.
MARKUP = re.compile(r"[\\`*_\[<&$\n\t\0]|^(?:[-+#>~ ]|\d+[.)])")
EXTERNAL = re.compile(r"(?:https?|mailto|ftp):|//", re.IGNORECASE)
# An internal link's target stands between two of these in the HTML, until a page resolves it.
# Markdown lets none through from the writer.
LINK_MARK = "\0"

# While Markdown reads the text, a formula's number stands in for it, between two non-characters.
STAND_IN = re.compile("\ufdd0([0-9]+)\ufdd0")
MAY_HOLD_CODE = re.compile(r"```|~~~|    |\t")


class Fault(NamedTuple):
    message: str
    near: str


class Prose(NamedTuple):
    html: str
    links: tuple[str, ...] = ()
    faults: tuple[Fault, ...] = ()


def render(source: str, *, inline: bool = False, macros: Macros = NO_MACROS) -> Prose:
    # By position, since the cache tells an argument that is given from one that is left out.
    return _render(source, inline, macros)


@lru_cache(maxsize=65536)
def _render(source: str, inline: bool, macros: Macros) -> Prose:
    if not MARKUP.search(source):
        html = escape(source, quote=False).replace('"', "&quot;")
        return Prose(html if inline else f"<p>{html}</p>\n")
    parser = _parser()
    source = source.replace("\ufdd0", "\ufffd").replace("\r\n", "\n").replace("\r", "\n")
    stretches = [(0, len(source))] if inline else outside_code(source, parser)
    found = [formula for start, end in stretches for formula in formulas(source, start, end)]
    masked = _masked(source, found)
    tokens = parser.parseInline(masked) if inline else parser.parse(masked)
    faults = list(_overfull_rows(masked, tokens))

    def as_typed(number: re.Match[str]) -> str:
        formula = found[int(number[1])]
        return source[formula.start : formula.end]

    def as_latex(number: re.Match[str]) -> str:
        return found[int(number[1])].latex or as_typed(number)

    def as_mathml(number: re.Match[str]) -> str:
        formula = found[int(number[1])]
        try:
            return typeset(source, formula._replace(display=formula.display and not inline), macros)
        except ValueError as error:
            faults.append(Fault(str(error), as_latex(number).strip().split("\n")[0][:30]))
            return escape(as_latex(number))

    links = []
    for token in _flat(tokens):
        if token.children:
            _restore_products(token.children)
            _name_formula_links(token.children)
        if token.type == "link_open":
            token.attrs = {name: STAND_IN.sub(as_latex, str(value)) for name, value in token.attrs.items()}
            if not EXTERNAL.match(target := str(token.attrs["href"])):
                links.append(unquote(target))
                token.attrs["href"] = f"{LINK_MARK}{target}{LINK_MARK}"
        elif token.type == "text":
            if unclosed := re.search(r"\$[^$\ufdd0]*\\[a-zA-Z]+", token.content):
                faults.append(
                    Fault(f"the formula {unclosed[0][:40]} is not closed; end it with $", unclosed[0][:30])
                )
            if STAND_IN.search(token.content):
                token.type = "html_inline"
                token.content = STAND_IN.sub(as_mathml, escape(token.content, quote=False))
        elif token.type in {"code_inline", "code_block", "fence"}:
            token.content = STAND_IN.sub(as_typed, token.content)
        elif token.type.startswith("heading"):
            token.tag = f"h{min(6, max(3, int(token.tag[1]) + 1))}"
    html = parser.renderer.render(tokens, parser.options, {})
    return Prose(html, tuple(links), tuple(faults))


def typeset(source: str, formula: Formula, macros: Macros) -> str:
    """The MathML of a formula that was found in `source`. Raises ValueError if it is not sound."""
    if formula.latex is None:
        raise ValueError(f"the formula that starts with {source[formula.start : formula.end]} is not closed")
    return mathml(formula.latex, display=formula.display, macros=macros)


def outside_code(source: str, parser: "MarkdownIt") -> list[tuple[int, int]]:
    """The start and end of each stretch of Markdown that the parser does not take for a block of code."""
    if not MAY_HOLD_CODE.search(source):
        return [(0, len(source))]
    line_starts = [0, *(found.end() for found in re.finditer("\n", source)), len(source)]
    edges = [0]
    for token in parser.parse(source):
        if token.type in {"code_block", "fence"} and token.map:
            edges += [line_starts[line] for line in token.map]
    edges.append(len(source))
    return list(zip(edges[::2], edges[1::2], strict=True))


def _masked(source: str, found: list[Formula]) -> str:
    pieces, position = [], 0
    for number, formula in enumerate(found):
        pieces += [source[position : formula.start], f"\ufdd0{number}\ufdd0"]
        position = formula.end
    return "".join(pieces) + source[position:]


def _overfull_rows(source: str, tokens: Sequence["Token"]) -> Iterator[Fault]:
    """Markdown drops the cells for which a table has no heading."""
    lines = source.split("\n")
    columns = 0
    for token in tokens:
        if token.type == "table_open":
            columns = 0
        elif token.type == "th_open":
            columns += 1
        elif token.type == "tr_open" and token.map and columns:
            row = lines[token.map[0]].strip("> \t")
            cells = re.split(r"(?<!\\)\|", row.removeprefix("|"))
            if "".join(cells[columns:]).strip():
                message = r"this row has more cells than its table has headings; write a | in text as \|"
                yield Fault(message, max(STAND_IN.split(row), key=len))


def _restore_products(tokens: list["Token"]) -> None:
    """Undoes what Markdown makes of "2*3*4"."""
    products = set()
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type.startswith(("em_", "strong_")):
            if token.nesting > 0 and before and before.content[-1:].isalnum():
                products.add(token.level)
            if token.level in products:
                if token.nesting < 0:
                    products.discard(token.level)
                token.type, token.content = "text", token.markup


def _name_formula_links(tokens: list["Token"]) -> None:
    """A link that is nothing but a formula would have no name for a screen reader."""
    for opening, inner, closing in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (opening.type, closing.type) == ("link_open", "link_close") and STAND_IN.fullmatch(inner.content):
            opening.attrs["aria-label"] = inner.content


def _flat(tokens: Sequence["Token"]) -> Iterator["Token"]:
    for token in tokens:
        yield token
        yield from token.children or ()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # An image would be a request to another host, and a link definition would hide text.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["image", "reference"])
