"""Finds the formulas in Markdown, before Markdown can read a `|` or a leading `-` in one as its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

ENVIRONMENTS = (
    r"(?:equation|align|alignat|flalign|gather|multline|eqnarray|IEEEeqnarray|subequations|displaymath|dmath"
    r"|aligned|gathered|split|array|d?cases|[pbBvV]?matrix)\*?"
)
NOT_BLANK_LINE = r"(?:[^\n]|\n(?![ \t]*\n))"
CODE_SPAN = rf"(?<!`)(?P<ticks>`+)(?!`){NOT_BLANK_LINE}+?(?<!`)(?P=ticks)(?!`)"
# What opens a formula, or else something in which a dollar sign opens none.
OPENING = re.compile(
    rf"""(?P<opening>\$\$?|\\[\[(]|\\begin\{{(?P<environment>{ENVIRONMENTS})\}})
    | \\. | {CODE_SPAN} | <[a-z]+:[^\s<>]*> | \]\((?:[a-z]+:|\#)[^\s)]*\)""",
    re.VERBOSE,
)
BRACKETS = {"\\[": "\\]", "\\(": "\\)"}
BLANK_LINE = re.compile(r"\n[ \t]*\n")
DOLLAR_OR_BRACE = re.compile(r"\\.|[${}]", re.DOTALL)

PRICES = re.compile(r"\d[\d.,]*(?:[-–/]|[a-zA-Z]?,? [^\\^_=<>]*[a-z,] |[^\\^_=<>]*[a-z]{2}[^\\^_=<>]*[\s(])")
# `\[1\]` and `\[sic\]` are Markdown's way to write brackets.
BRACKETED_WORDS = re.compile(r"(?!\s)(?:[^\\^_=<>+*/|{}()\n]*)")
NEW_BLOCK = re.compile(r"\n[ \t]*(?:[-+*] |\d+[.)] |#|\|)")
TABLE_RULE = re.compile(r"^[ \t>]*(?=.*\|)[|: \t]*-[-|: \t]*$", re.MULTILINE)


class Formula(NamedTuple):
    """Where it stands, with its delimiters. `latex` is None if it is never closed."""

    start: int
    end: int
    latex: str | None
    display: bool


def formulas(text: str, start: int, end: int) -> Iterator[Formula]:
    """Those between two positions, where there is no block of code."""
    has_table = bool(TABLE_RULE.search(text, start, end))
    paragraph_end = 0
    while found := OPENING.search(text, start, end):
        start = found.end()
        if paragraph_end < start:
            blank = BLANK_LINE.search(text, start, end)
            paragraph_end = blank.start() if blank else end
        if found["opening"] and (formula := _opened_by(found, paragraph_end, end, has_table)):
            start = formula.end
            yield formula


def _opened_by(found: re.Match[str], paragraph_end: int, text_end: int, has_table: bool) -> Formula | None:
    text, opening, inside = found.string, found["opening"], found.end()
    line_start = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
    is_block = bool(found["environment"]) or (opening in {"$$", "\\["} and not line_start.strip("> \t"))
    limit = text_end if is_block else paragraph_end
    closing = f"\\end{{{found['environment']}}}" if found["environment"] else BRACKETS.get(opening, opening)
    if opening.startswith("$"):
        close = _closing_dollar(text, inside, limit, closing)
    else:
        close = text.find(closing, inside, limit)
    if close < 0:
        is_meant = is_block and (opening != "\\[" or text[inside : inside + 1].isspace())
        return Formula(found.start(), inside, None, True) if is_meant else None
    end = close + len(closing)
    latex = text[found.start() : end] if found["environment"] else text[inside:close]
    if not latex.strip() or (opening == "\\[" and BRACKETED_WORDS.fullmatch(latex)):
        return None
    if opening == "$" and _is_money(text, found.start(), end, has_table):
        return None
    if quotes := line_start.removesuffix(line_start.lstrip("> \t")).count(">"):
        latex = re.sub(rf"\n(?:[ \t]*>){{1,{quotes}}}", "\n", latex)
    return Formula(found.start(), end, latex, display=opening not in {"$", "\\("})


def _closing_dollar(text: str, start: int, limit: int, closing: str) -> int:
    """One inside braces belongs to a `\\text{if $x$}`, unless the braces never close."""
    first, depth = -1, 0
    for found in DOLLAR_OR_BRACE.finditer(text, start, limit):
        if found[0] == "$" and text.startswith(closing, found.start()):
            if depth <= 0:
                return found.start()
            first = found.start() if first < 0 else first
        depth += (found[0] == "{") - (found[0] == "}")
        if first >= 0 and (depth > 10 or found.start() > first + 2000):
            break
    return first


def _is_money(text: str, start: int, end: int, has_table: bool) -> bool:
    """Whether two dollar signs are currency: in one sentence, or in two cells or items."""
    between = text[start + 1 : end - 1]
    if PRICES.fullmatch(between):
        return True
    if not NEW_BLOCK.search(between) and not (has_table and "|" in between):
        return False
    is_lopsided = between[0].isspace() != between[-1].isspace()
    touches_number = text[start - 1 : start].isdigit() or text[end : end + 1].isdigit()
    return is_lopsided or touches_number or between[0] in ")]/" or not between.strip("| \t\n-")
