"""YAML read as text, lists and mappings, with the line of each value.

A typed loader would turn `1706.03760` into a float and `no` into False, and let a duplicate key win.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import yaml

from claimbook.errors import InvalidLedger, Problem
from claimbook.records.formats.text import line_at

MAX_DEPTH = 16

Location = tuple[str | int, ...]

NULLS = frozenset({"", "~", "null", "Null", "NULL"})
# What is left of \beta, \tau, \Pi or, inside a formula, \nu once double quotes have read it as an escape.
ESCAPED = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]|\nu\b")
FORMULA = re.compile(r"\$\$?[^$]+\$")
N_COMMAND = re.compile(r"\n(?:u|abla|eq?|eg|i|ot(?:in)?|[lg]eq|mid|sim|atural|ewline|olimits)(?![a-zA-Z])")
ANY_N_COMMAND = re.compile(r"\n[a-zA-Z]")
# Here such a "comment" is more likely the rest of the text: "Eq #3", "the # of cases", "$n = # S$".
TEXT_FIELDS = frozenset(
    {"title", "statement", "locator", "scope", "falsifier", "reason", "notes", "class_note", "why"}
)
NO_COMMENT = re.compile(r"[ \t]+#(?:[^\s#]| of | *\d|[^$]*\$[^$]*$)")
DOUBLE_QUOTES = "LaTeX in double quotes, where a backslash starts an escape; use single quotes or none"
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
QUOTE_IT = "put the text in single quotes, or in a block under `>-`"


@dataclass
class Document:
    file: str
    text: str
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @cached_property
    def has_comments(self) -> bool:
        return "#" in self.text

    @cached_property
    def rows(self) -> list[str]:
        return self.text.split("\n")

    def line(self, location: Location) -> int:
        """The line of the value at `location` or, if it is absent, of the nearest one that encloses it."""
        while location and location not in self.lines:
            location = location[:-1]
        return self.lines.get(location, 1)

    def problem(self, location: Location, message: str, near: str = "") -> Problem:
        """A problem with a value. `near` is a piece of it, which finds the line within a long text."""
        line = self.line(location)
        if near:
            rest = self.rows[line - 1 :]
            line += next((i for i, row in enumerate(rest) if near in row), 0)
        return Problem(self.file, line, message)


def parse(file: str, text: str) -> Document:
    """Raises InvalidLedger if the text is not YAML. Lesser faults are in the document's `problems`."""
    document = Document(file, text)
    events: Iterator[Any] = iter(yaml.CBaseLoader(text).get_event, None)
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                start = next(events)
                if document.data is None:
                    document.data = _value(document, start, events, ())
                elif _value(Document(file, text), start, events, ()) is not None:
                    raise _refusal(document, event, "a second YAML document; give each its own file")
    except yaml.MarkedYAMLError as error:
        raise InvalidLedger(_syntax_problem(document, error)) from None
    except yaml.reader.ReaderError as error:
        line = line_at(text, max(0, text.find(chr(max(0, error.character)))))
        message = f"the control character U+{error.character:04X} is not allowed; remove it"
        raise InvalidLedger(Problem(file, line, message)) from None
    return document


def _value(document: Document, event: Any, events: Iterator[Any], location: Location) -> Any:
    kind = type(event)
    if kind is yaml.AliasEvent or event.anchor or event.tag:
        what = "aliases, anchors and tags (a leading *, & or !) are not read"
        raise _refusal(document, event, f"YAML {what}; write the value out, or {QUOTE_IT}")
    if kind is yaml.ScalarEvent:
        return _scalar(document, event, location)
    if len(location) >= MAX_DEPTH:
        raise _refusal(document, event, TOO_DEEP)
    if kind is yaml.SequenceStartEvent:
        items: list[Any] = []
        while type(item := next(events)) is not yaml.SequenceEndEvent:
            inner = (*location, len(items))
            document.lines[inner] = _line(item)
            items.append(_value(document, item, events, inner))
        return items
    mapping: dict[str, Any] = {}
    while type(key := next(events)) is not yaml.MappingEndEvent:
        if type(key) is not yaml.ScalarEvent:
            raise _refusal(document, key, f"a key must be plain text; if this is a value, {QUOTE_IT}")
        inner, line = (*location, key.value), _line(key)
        if key.value in mapping:
            message = f"duplicate key {key.value!r}, first given on line {document.lines[inner]}; keep one"
            document.problems.append(Problem(document.file, line, message))
        document.lines[inner] = line
        mapping[key.value] = _value(document, next(events), events, inner)
    return mapping


def _scalar(document: Document, event: Any, location: Location) -> str | None:
    value: str = event.value
    if not event.style:
        if document.has_comments and location and location[-1] in TEXT_FIELDS:
            row, column = event.end_mark.line, event.end_mark.column
            if NO_COMMENT.match("".join(document.rows[row : row + 1]), column):
                message = f"YAML reads ' #' as the start of a comment and drops the rest; {QUOTE_IT}"
                document.problems.append(Problem(document.file, row + 1, message))
                return "?"
        if value in NULLS:
            return None
    elif event.style == '"' and (ESCAPED.search(value) or any(map(_holds_escape, FORMULA.findall(value)))):
        document.problems.append(document.problem(location, DOUBLE_QUOTES))
        return "?"
    return value


def _holds_escape(formula: str) -> bool:
    # A display formula may really have line breaks, so there only the usual commands count.
    return "\xa0" in formula or bool(
        (N_COMMAND if formula.startswith("$$") else ANY_N_COMMAND).search(formula)
    )


def _refusal(document: Document, event: Any, message: str) -> InvalidLedger:
    return InvalidLedger(Problem(document.file, _line(event), message))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _syntax_problem(document: Document, error: yaml.MarkedYAMLError) -> Problem:
    cause, context = str(error.problem), str(error.context)
    mark = error.problem_mark
    if "escape" in cause or "hexdecimal" in cause:
        cause = DOUBLE_QUOTES
    elif "nesting depth" in cause:
        cause = TOO_DEEP
    elif "mapping values are not allowed" in cause:
        cause = f"a colon and a space inside a value start a new key; mend the indentation, or {QUOTE_IT}"
    elif mark and "\t" in "".join(document.rows[mark.line : mark.line + 1])[: mark.column + 1]:
        cause = "a tab in the indentation; indent with spaces"
    else:
        if error.context_mark and any(word in context for word in ("quoted", "flow", "simple key")):
            mark = error.context_mark
        cause = f"not valid YAML: {cause}; check indentation, quotes and brackets, or {QUOTE_IT}"
    return Problem(document.file, mark.line + 1 if mark else 1, cause)
