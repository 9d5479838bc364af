"""math-core, which turns a plain dialect of LaTeX into MathML."""

import re
from functools import lru_cache

import math_core

from claimbook.records.formats.maths.tokens import LatexError

# Without the last option it refuses \widetilde, which some browsers draw too narrow.
CONVERTER = math_core.LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)


def convert(latex: str, *, display: bool) -> str:
    try:
        return CONVERTER.convert_with_local_state(latex, displaystyle=display)
    except math_core.LatexError as error:
        cause = re.sub(r"^[\d:]+ ", "", str(error)).removesuffix(".")
    if unknown := re.match(r'Unknown (command|environment) "(.*)"', cause):
        cause = f"unknown {unknown[1]} {unknown[2]}; a macro in ledger/macros.tex can define it"
    raise LatexError(cause)


@lru_cache(maxsize=4096)
def accepts(latex: str) -> bool:
    try:
        convert(latex, display=True)
    except LatexError:
        return False
    return True
