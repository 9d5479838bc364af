"""Prose fields: Markdown with `$maths$`, rendered to HTML in which the writer's own HTML stays text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

import math_core

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_FORMULA = 4000

# Text without any of these is one paragraph that Markdown would leave alone.
MARKUP = re.compile(r"[\\`*_\[<&$\n\t\0]|^(?:[-+#>~ ]|\d+[.)])")
EXTERNAL = re.compile(r"(?:https?|mailto|ftp):|//", re.IGNORECASE)
# An internal link's target stands between two of these in the HTML, until a page resolves it.
# Markdown lets none through from the writer.
LINK_MARK = "\0"

PRICES = re.compile(r"\d[\d.,]*(?:[-–/]|[a-zA-Z]?,? [^\\^_=<>]*[a-z,] )")
VERBATIM = re.compile(r"(\$\$?|`+).+?\1", re.DOTALL)
LATEX_BRACKETS = re.compile(r"\\\(.{1,200}?\\\)")

CONVERTER = math_core.LatexToMathML(fancy_error=False, annotation=True)


class Fault(NamedTuple):
    message: str
    near: str


class Prose(NamedTuple):
    html: str
    text: str
    links: tuple[str, ...] = ()
    faults: tuple[Fault, ...] = ()


def mathml(latex: str, *, display: bool) -> str:
    """Raises ValueError if the formula does not parse."""
    if len(latex) > MAX_FORMULA:
        raise ValueError(f"a formula is longer than the limit of {MAX_FORMULA:,} characters; split it")
    try:
        # A bare % means per cent here. As a comment it would silently cut the formula short.
        html = CONVERTER.convert_with_local_state(re.sub(r"(?<!\\)%", r"\\%", latex), displaystyle=display)
    except math_core.LatexError as error:
        cause = re.sub(r"^[\d:]+ ", "", str(error))
        raise ValueError(f"the formula ${' '.join(latex.split())[:80]}$ does not parse: {cause}") from None
    # A wide formula scrolls, which a keyboard can do only to what it can reach.
    return html.replace("<math", '<math tabindex="0"', 1) if display else html


@lru_cache(maxsize=65536)
def render(source: str, *, inline: bool = False) -> Prose:
    if not MARKUP.search(source):
        html = escape(source, quote=False).replace('"', "&quot;")
        return Prose(html if inline else f"<p>{html}</p>\n", source)
    parser = _parser()
    tokens = parser.parseInline(source) if inline else parser.parse(source)
    words, links = [], []
    faults: list[Fault] = []
    if brackets := LATEX_BRACKETS.search(VERBATIM.sub("", source)):
        faults.append(Fault(f"write the formula {brackets[0][:40]} between dollar signs", brackets[0][:30]))
    for token in _flat(tokens):
        if token.children:
            _restore_plain_text(token.children)
            _name_formula_links(token.children)
        if token.type.startswith("math"):
            words.append(token.content)
            try:
                token.content = mathml(token.content, display=token.type != "math_inline" and not inline)
            except ValueError as error:
                faults.append(Fault(str(error), token.content.strip().split("\n")[0][:30]))
                token.content = escape(token.content)
            token.type = "html_inline"
        elif token.type == "link_open" and not EXTERNAL.match(target := str(token.attrs["href"])):
            links.append(unquote(target))
            token.attrs["href"] = f"{LINK_MARK}{target}{LINK_MARK}"
        elif token.type in {"text", "code_inline", "code_block", "fence"}:
            words.append(token.content)
            if token.type == "text" and (open_formula := re.search(r"\$[^$]*\\[a-zA-Z]+", token.content)):
                message = f"the formula {open_formula[0][:40]} is not closed; end it with $"
                faults.append(Fault(message, open_formula[0][:30]))
        elif token.type.startswith("heading"):
            token.tag = f"h{min(6, max(3, int(token.tag[1]) + 1))}"
        elif token.block or token.type.endswith("break"):
            words.append(" ")
    html = parser.renderer.render(tokens, parser.options, {})
    return Prose(html, " ".join("".join(words).split()), tuple(links), tuple(faults))


def _restore_plain_text(tokens: list["Token"]) -> None:
    """Undoes what Markdown makes of "2*3*4", and what the maths rule makes of "$5 to $10"."""
    products = set()
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "math_inline" and PRICES.fullmatch(token.content):
            token.type, token.content = "text", f"${token.content}$"
        elif token.type.startswith(("em_", "strong_")):
            if token.nesting > 0 and before and before.content[-1:].isalnum():
                products.add(token.level)
            if token.level in products:
                if token.nesting < 0:
                    products.discard(token.level)
                token.type, token.content = "text", token.markup


def _name_formula_links(tokens: list["Token"]) -> None:
    """A link that is nothing but a formula would have no name for a screen reader."""
    for opening, inner, closing in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (opening.type, inner.type, closing.type) == ("link_open", "math_inline", "link_close"):
            opening.attrs["aria-label"] = inner.content


def _flat(tokens: Sequence["Token"]) -> Iterator["Token"]:
    for token in tokens:
        yield token
        yield from token.children or ()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    # An image would be a request to another host, and a link definition would hide text.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["image", "reference"])
    return parser.use(dollarmath_plugin, allow_labels=False, double_inline=True)
