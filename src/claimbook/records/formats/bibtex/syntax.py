"""The blocks of a piece of BibTeX, and the text of their values."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from bibtexparser import model
from bibtexparser.entrypoint import parse_string

MAX_VALUE = 100_000

TOKEN = re.compile(r'\\.|[{}"#]|[^\\{}"#]+', re.DOTALL)
STRUCTURE = re.compile(r'\\.|[{}"%]|^@', re.MULTILINE)
START = re.compile(r"@(\w+)[ \t]*[{(]\s*([^\s,{}]*)")
STRAY_FIELD = re.compile(r'^[ \t,]*\w+[ \t]*=[ \t]*[{"\d]', re.MULTILINE)
LOST_START = re.compile(r"^[ \t]*(?:@\w+|\w+\{[^\s,{}]+,)", re.MULTILINE)
SKIPPED = "this would be skipped; an entry starts as @type{key, and ends at its matching brace"


class Block(NamedTuple):
    """An entry, a `@string` or a `@preamble`. Its values are as written, and `line` counts from 0."""

    kind: str
    key: str
    line: int
    fields: tuple[tuple[str, str], ...] = ()
    fault: str = ""


@lru_cache(maxsize=8192)
def blocks(text: str) -> tuple[Block, ...]:
    found: list[Block] = []
    parsed: Any
    for parsed in parse_string(_without_comments(text), parse_stack=[]).blocks:
        # What is given twice is judged later, when it is known whether it matters.
        while isinstance(parsed, model.DuplicateBlockKeyBlock | model.DuplicateFieldKeyBlock):
            parsed = parsed.ignore_error_block
        if isinstance(parsed, model.ImplicitComment):
            _blame_last_entry(found, parsed)
        else:
            found += _blocks_of(parsed)
    return tuple(found)


def _blocks_of(parsed: Any) -> list[Block]:
    line, raw = parsed.start_line, parsed.raw or ""
    if isinstance(parsed, model.Entry):
        fields = tuple((field.key, field.value) for field in parsed.fields)
        key, *more = parsed.key.split() or [""]
        fault = "this entry needs a key without spaces, as in @article{key," if more else ""
        return [Block(parsed.entry_type.lower(), key, line, fields, fault)]
    if isinstance(parsed, model.Preamble):
        return [Block("preamble", "", line, (("", parsed.value),))]
    if isinstance(parsed, model.String):
        # Some files define several names in one @string, which then reads like an entry's fields.
        entry, *_ = blocks(f"@misc{{strings, {parsed.key} = {parsed.value}}}")
        names = [Block("string", name, line, (("", value),)) for name, value in entry.fields]
        return names or [Block("string", parsed.key, line, fault=entry.fault)]
    if isinstance(parsed, model.ParsingFailedBlock) and (start := START.match(raw)):
        cause = getattr(parsed.error, "abort_reason", parsed.error)
        fault = f"this BibTeX entry does not parse; check its braces and commas ({cause})"
        kind = start[1].lower()
        return [] if kind == "comment" else [Block(kind, start[2], line, fault=fault)]
    return []


def _blame_last_entry(found: list[Block], comment: Any) -> None:
    """A field outside any entry means that a brace closed the entry before it too soon."""
    text = LOST_START.split(comment.comment)[0]
    if found and not found[-1].fault and (stray := STRAY_FIELD.search(text)):
        line = comment.start_line + text.count("\n", 0, stray.start())
        found[-1] = found[-1]._replace(line=line, fault=SKIPPED)


def _without_comments(text: str) -> str:
    """BibTeX has no % comments, but people write them, also to leave an entry out. In a value, % is text."""
    if "%" not in text:
        return text
    kept, depth, quoted, position = [], 0, False, 0
    while found := STRUCTURE.search(text, position):
        token = found[0]
        kept.append(text[position : found.start()])
        position = found.end()
        if token == "%" and depth <= 1 and not quoted:
            position = (text.find("\n", position) + 1 or len(text) + 1) - 1
            if depth == 0 and START.search(text, found.end(), position):
                kept.append("@hidden")  # so that its fields are not taken for those of the entry before
            continue
        if token == "@":
            depth, quoted = 0, False
        depth = max(0, depth + (token == "{") - (token == "}"))
        quoted ^= token == '"' and depth == 1
        kept.append(token)
    return "".join(kept) + text[position:]


def text_of(value: str, strings: Mapping[str, str | ValueError]) -> str:
    """A value with the enclosing marks taken off, `@string`s put in and `#` joined."""
    out, depth, quoted, is_complete = [], 0, False, False
    for token in TOKEN.findall(value):
        is_inside = depth > 0 or quoted
        if not is_inside:
            if "=" in token:
                raise ValueError(f"a comma is missing before {token.split('=')[0].strip()!r}")
            if is_complete and token.strip() not in {"", "#"}:
                raise ValueError(f"{token.strip()[:40]!r} stands after a value; move it inside, or remove it")
            is_complete = token != "#" and (is_complete or bool(token.strip()))
        depth += (token == "{") - (token == "}")
        if token == '"' and depth == 0:
            quoted = not quoted
        elif is_inside and (depth > 0 or quoted):
            out.append(token)
        elif not is_inside and token not in "{#":
            text = strings.get(token.strip().lower(), token.strip())
            if isinstance(text, ValueError):
                raise ValueError(*text.args)
            out.append(text)
    return "".join(out)[:MAX_VALUE]
