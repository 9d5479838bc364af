"""Finds what must be filled in on a hand-written page. Code is left alone, and maths is as in a record."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from claimbook.records.formats.maths.finding import CODE_SPAN, Formula, formulas
from claimbook.records.formats.prose import outside_code

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

TARGET = r"(?:claim|source):"
PATTERN = re.compile(
    rf"""(?P<dollar>\\\$) | \\. | {CODE_SPAN}
    | <!--[ ]*claimbook:(?P<part>[\w-]+)[ ]*-->
    | ^[ ]*\[[^\[\]]+\]:[ ]*<?{TARGET}
    | (?P<opening>\[)
    | \]\(\s*(?:<(?P<spaced>{TARGET}[^<>\n]+)>|(?P<target>{TARGET}[^\s)]+))(?:\s+"[^"]*")?\s*\)
    | (?P<closing>\])""",
    re.VERBOSE | re.MULTILINE,
)
DEFINITION = re.compile(rf"^ *\[([^\[\]]+)\]: *<?({TARGET}[^\s>]+)", re.MULTILINE)
LABEL = re.compile(r"\[([^\[\]]*)\]")


class Mark(NamedTuple):
    """A stretch to be replaced. A link has two, around its text. `name` is a part's, or a link's target."""

    start: int
    end: int
    kind: Literal["dollar", "part", "link", "end of link"]
    name: str = ""


def marks(markdown: str) -> list[Mark | Formula]:
    """In their order on the page."""
    # Material's tabs indent what they hold, as its admonitions do.
    like_admonitions = re.sub(r'(?m)^( *)===(?=[+!]* ")', r"\1!!!", markdown)
    definitions = {label.lower(): target for label, target in DEFINITION.findall(markdown)}
    found: list[Mark | Formula] = []
    for start, end in outside_code(like_admonitions, _parser()):
        maths = list(formulas(markdown, start, end))
        found += maths
        starts = [start, *(formula.end for formula in maths)]
        ends = [*(formula.start for formula in maths), end]
        found += _between_formulas(markdown, list(zip(starts, ends, strict=True)), definitions)
    return sorted(found, key=lambda mark: mark.start)


def _between_formulas(
    markdown: str, stretches: list[tuple[int, int]], definitions: dict[str, str]
) -> Iterator[Mark]:
    open_brackets: list[int] = []
    for position, end in stretches:
        while found := PATTERN.search(markdown, position, end):
            position = found.end()
            if found["dollar"]:
                yield Mark(*found.span(), "dollar")
            elif found["part"]:
                yield Mark(*found.span(), "part", found["part"])
            elif found["opening"]:
                open_brackets.append(found.start())
            elif found[0].startswith("]") and open_brackets:
                opening = open_brackets.pop()
                target = found["target"] or found["spaced"]
                if not target and not markdown.startswith("(", position):
                    # `[text][label]`, `[label][]` or `[label]`
                    label = LABEL.match(markdown, position, end)
                    name = (label and label[1]) or markdown[opening + 1 : found.start()]
                    target = definitions.get(name.lower())
                    position = label.end() if label and target else position
                if target:
                    yield Mark(opening, opening + 1, "link", target)
                    yield Mark(found.start(), position, "end of link")


@cache
def _parser() -> "MarkdownIt":
    """It knows the blocks in which MkDocs takes an indented paragraph for text, and not for code."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.admon import admon_plugin
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark", {"html": False}).disable("inline")
    return parser.use(admon_plugin).use(deflist_plugin).use(footnote_plugin, move_to_end=False)
