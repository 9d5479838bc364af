"""The LaTeX of a field as plain text. A command that nothing defines stays as it was typed."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from claimbook.records.fields import canonical
from claimbook.records.formats.maths import Macros, mathml
from claimbook.records.formats.maths.expanding import Expander
from claimbook.records.formats.maths.linear import linear
from claimbook.records.formats.maths.tokens import is_word, written

ADDRESS = re.compile(r"\\url\{[^{}]*\}|https?://[^\s{}]+")
# Accents and letters. A paper that takes `\c` or `\L` for its maths must not change an author's name.
LETTERS = frozenset(
    f"\\{name}" for name in [*"\"'`^~=.bcdHkrtuvijlLoO", "aa", "AA", "ae", "AE", "oe", "OE", "ss"]
)
MATHS_ENDS = {"$": "$", "\\(": "\\)"}
# Commands that only choose a font, for their argument or for what follows.
FONTS = re.compile(r"\\(?:text(?:rm|bf|it|sf|tt|sc)?|rm|bf|it|sf|tt|boldmath)")


def verbatim(value: str) -> str:
    """A DOI or URL, without the escapes that some exporters add."""
    value = re.sub(r"\\textless\s*", "<", re.sub(r"\\textgreater\s*", ">", value))
    value = re.sub(r"\\textasciitilde\s*", "~", re.sub(r"\\textunderscore\s*", "_", value))
    return re.sub(r"\\url\b|\\(?=[_%&#~<>])|[{}$\s]", "", value)


@lru_cache(maxsize=16384)
def decoded(latex: str, macros: Macros) -> str:
    if address := ADDRESS.search(latex):
        if latex[: address.start()].endswith("\\href{"):
            return decoded(latex[: address.start()] + latex[address.end() :], macros)
        before, after = decoded(latex[: address.start()], macros), decoded(latex[address.end() :], macros)
        return f"{before} {verbatim(address[0])} {after}".strip()
    if re.search(r"[\\$~]|--|``|''", latex):
        # People leave these bare, and LaTeX would drop text at them.
        bare = "%&$" if len(re.findall(r"(?<!\\)\$", latex)) % 2 else "%&"
        latex = _as_text(re.sub(rf"(?<!\\)([{bare}])", r"\\\1", " ".join(latex.split())), macros)
    else:
        latex = re.sub("[{}]", "", latex)
    return canonical(" ".join(latex.split()))


def _as_text(latex: str, macros: Macros) -> str:
    """Our expander does macros and maths, and pylatexenc does accents and the symbols of text."""
    macros = Macros((_built_in(), *macros.preambles))
    stream = Expander(latex, macros)
    text = ""
    pending: list[str] = []  # for pylatexenc, which must see an accent with its letter
    while stream:
        token = stream.take()
        if token == "\\primitive":
            token = stream.take()
        elif token not in LETTERS and (stream.expand(token, in_maths=False) or FONTS.fullmatch(token)):
            continue
        if token in MATHS_ENDS:
            literal = _formula(written(stream.closed_by(MATHS_ENDS[token])), macros)
        elif is_word(token) and not _decoder().latex_context.get_macro_spec(token[1:]):
            literal = _unknown(token, stream, macros)
        else:
            pending.append(f"{token} " if is_word(token) else token)
            continue
        text += _symbols(pending) + literal
        pending = []
    return text + _symbols(pending)


def _symbols(tokens: list[str]) -> str:
    latex = "".join(tokens)
    try:
        return str(_decoder().latex_to_text(_balanced(tokens)))
    except Exception:  # the decoder has no error type of its own for a macro that lacks an argument
        raise ValueError(f"the LaTeX in {latex[:60]!r} cannot be read; check its commands") from None


def _balanced(tokens: list[str]) -> str:
    """A formula may have cut a group in two."""
    depth = lowest = 0
    for token in tokens:
        depth += (token == "{") - (token == "}")
        lowest = min(lowest, depth)
    return "{" * -lowest + "".join(tokens) + "}" * (depth - lowest)


def _unknown(command: str, stream: Expander, macros: Macros) -> str:
    arguments = ""
    while stream.stack[-1:] == ["{"]:
        arguments += f"{{{stream.word()}}}"
    with suppress(ValueError):  # it may be maths whose dollar signs were forgotten
        return linear(mathml(command + arguments, display=False, macros=macros))
    is_before_word = not arguments and stream.peek().isalnum()
    return command + arguments.removesuffix("{}") + " " * is_before_word


def _formula(latex: str, macros: Macros) -> str:
    try:
        return linear(mathml(latex, display=False, macros=macros))
    except ValueError:
        return f"${latex}$"


@cache
def _built_in() -> tuple[str, str]:
    path = Path(__file__).with_name("bibliography.tex")
    return path.name, path.read_text(encoding="utf-8")


@cache
def _decoder() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text()
