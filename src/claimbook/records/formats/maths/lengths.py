"""Spaces and the layout of tables, of which the converter knows fewer kinds than LaTeX."""

import re
from collections.abc import Mapping

from claimbook.records.formats.maths.macros import Macro
from claimbook.records.formats.maths.tokens import LatexError, Stream, Tokens, written

EMS = {
    "em": 1,
    "ex": 0.43,
    "mu": 1 / 18,
    "pt": 0.1,
    "bp": 0.1,
    "px": 0.1,
    "pc": 1.2,
    "mm": 0.285,
    "cm": 2.85,
    "in": 7.23,
}
LENGTH = re.compile(rf"\s*([-+]?)\s*(\d+[.,]?\d*|[.,]\d+)\s*(?:true)?({'|'.join(EMS)})")
# A multiple of one of the document's own lengths, such as `.5\textwidth`.
RELATIVE_LENGTH = re.compile(
    r"\s*[-+]?[\d.]*\s*\\(?:jot|fill|[a-z]*(?:width|skip|sep|indent|space|amount))\b"
)
STRETCH = re.compile(r"(?:\s*(?:plus|minus)\s*[-\d.]+\s*(?:fil+|[a-z]{2}))*")
MAX_COLUMNS = 200
COMMANDS = frozenset({"\\hspace", "\\mspace", "\\kern", "\\mkern", "\\hskip", "\\mskip", "\\raise"})


def space(stream: Stream, command: str) -> str:
    """The command's space, in ems. `\\raise` only needs its length taken off."""
    stream.skip("*")
    length = stream.word() if stream.peek() == "{" else bare_length(stream, command)
    if command == "\\raise":
        return ""
    if found := LENGTH.match(length):
        ems = float(found[2].replace(",", ".")) * EMS[found[3]]
        # A large step back makes room on a printed page, and here would push the formula out of sight.
        return "" if found[1] == "-" and ems > 1 else f"\\hspace{{{found[1].strip('+')}{min(ems, 10):.3f}em}}"
    return "" if length.startswith("-") else "\\ "


def bare_length(stream: Stream, command: str) -> str:
    ahead = "".join(stream.stack[:-60:-1])
    found = LENGTH.match(ahead) or RELATIVE_LENGTH.match(ahead)
    if not found:
        raise LatexError(f"{command} needs a length, such as 2pt")
    stretch = STRETCH.match(ahead, found.end())
    taken = ""
    while len(taken) < (stretch or found).end():
        taken += stream.take()
    return found[0]


def skip_row_space(stream: Stream) -> None:
    """Takes the `[2pt]` of `\\\\[2pt]`, and leaves a bracket that starts the next row."""
    stream.skip("*")
    ahead = "".join(stream.stack[:-40:-1]).lstrip()
    inside = ahead[1:].partition("]")[0].strip()
    if ahead.startswith("[") and (LENGTH.fullmatch(inside) or RELATIVE_LENGTH.fullmatch(inside)):
        stream.optional()


def skip_position(stream: Stream) -> None:
    """Takes the `[t]` of `\\begin{aligned}[t]`."""
    if "".join(stream.stack[:-4:-1]) in {"[t]", "[c]", "[b]"}:
        stream.optional()


def columns(specification: Tokens, table: Mapping[str, Macro]) -> str:
    """An array's columns, with only their alignments and the rules between them."""
    stream = Stream(specification)
    kept = ""
    for _ in range(MAX_COLUMNS):
        if not stream.peek():
            return f"{{{kept}}}"
        letter = stream.take_visible()
        if own := table.get(f"column:{letter}"):
            stream.put_back(own.expansion(stream))
        elif letter == "*":
            count, repeated = stream.word(), stream.argument()
            stream.put_back(repeated * (int(count) if re.fullmatch(r"[0-9]{1,2}", count) else 1))
        elif letter in {"p", "m", "b"}:
            stream.argument()
            kept += "l"
        elif letter in {"@", "!", ">", "<"}:
            between = written(stream.argument())
            if re.sub(r"\\[hm](?:space|skip).*|\\(?:q?quad|[a-z]*style|[ ,;:!]|$)|[\s~${}]", "", between):
                raise LatexError(
                    f"{letter}{{{between}}} in an array's columns is not supported; put it in the cells"
                )
        else:
            kept += letter.lower()
    raise LatexError(f"an array has more than {MAX_COLUMNS} columns")
