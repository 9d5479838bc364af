"""math-core, which turns a plain dialect of LaTeX into MathML."""

import re
from functools import lru_cache

import math_core

from claimbook.records.formats.maths.tokens import LatexError

# Without the last option it refuses \widetilde, which some browsers draw too narrow.
CONVERTER = math_core.LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)
# Looks for which MathML has no markup. The converter passes on no style but a colour, so `\effect` in
# definitions/latex.tex asks for a colour that stands for one.
EFFECTS = {
    'style="color:#010201;': 'style="font-weight:bold;',
    'style="color:#010202;': 'style="-webkit-text-fill-color:transparent;-webkit-text-stroke-width:.04em;',
    'style="color:#010203;': 'style="transform:scaleX(-1);',
}
# Chromium misplaces the converter's \overline and \underline, so the stylesheet draws them.
RULE = ('<mo stretchy="true">\u0332</mo>', '<mo stretchy="true" class="cb-rule">\u203e</mo>')
COLOUR = re.compile(r'(?<=<mrow )style="color:#\w+;')


def convert(latex: str, *, display: bool) -> str:
    try:
        html = CONVERTER.convert_with_local_state(latex, displaystyle=display)
        html = html.replace(*RULE)
        return COLOUR.sub(lambda found: EFFECTS.get(found[0], found[0]), html)
    except math_core.LatexError as error:
        cause = re.sub(r"^[\d:]+ ", "", str(error)).removesuffix(".")
    if unknown := re.match(r'Unknown (command|environment) "(.*)"', cause):
        raise undefined(unknown[1], unknown[2])
    raise LatexError(cause)


def undefined(kind: str, name: str) -> LatexError:
    return LatexError(f"unknown {kind} {name}; a macro in ledger/macros.tex can define it")


@lru_cache(maxsize=4096)
def accepts(latex: str) -> bool:
    try:
        convert(latex, display=True)
    except LatexError:
        return False
    return True
