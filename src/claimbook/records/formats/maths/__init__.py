"""Formulas: LaTeX as papers write it, turned into MathML.

`macros` reads definitions, `expanding` applies them, `translating` writes the result in the plain dialect
that `converter` reads.
"""

import re
from functools import lru_cache
from html import escape

from claimbook.records.formats.maths.converter import convert
from claimbook.records.formats.maths.macros import NO_MACROS, Macros
from claimbook.records.formats.maths.tokens import LatexError
from claimbook.records.formats.maths.translating import translate

__all__ = ["NO_MACROS", "Macros", "mathml"]

MAX_FORMULA = 10_000

PER_CENT_SIGN = re.compile(r"\\.|%", re.DOTALL)


@lru_cache(maxsize=65536)
def mathml(latex: str, *, display: bool, macros: Macros = NO_MACROS) -> str:
    """Raises ValueError if the formula does not parse."""
    if len(latex) > MAX_FORMULA:
        raise ValueError(f"a formula is longer than the limit of {MAX_FORMULA:,} characters; split it")
    escaped = PER_CENT_SIGN.sub(_escape_per_cent, latex)
    try:
        html = convert(translate(escaped, macros), display=display)
    except LatexError as error:
        raise ValueError(f"the formula ${' '.join(latex.split())[:80]}$ does not parse: {error}") from None
    body = html.partition(">")[2].removesuffix("</math>")
    annotation = f'<annotation encoding="application/x-tex">{escape(escaped, quote=False)}</annotation>'
    # A wide formula scrolls, which a keyboard can do only to what it can reach.
    attributes = ' tabindex="0" display="block"' if display else ""
    return f"<math{attributes}><semantics><mrow>{body}</mrow>{annotation}</semantics></math>"


def _escape_per_cent(found: re.Match[str]) -> str:
    """People type a bare % for per cent, and as a comment it would silently cut the formula short."""
    if found[0] != "%" or _starts_comment(found.string, found.start()):
        return found[0]
    return "\\%"


def _starts_comment(latex: str, position: int) -> bool:
    before = latex[:position].rpartition("\n")[2]
    after, line_end, _ = latex[position + 1 :].partition("\n")
    if not line_end or re.search(r"(?<![\^_])\d\s?$|[(\[]$|\\[,;]$", before[-4:]):
        return False
    is_pasted = "\\begin" in latex[:position]
    return is_pasted or not before.strip() or before.rstrip().endswith("\\\\") or not after.strip("% ")
