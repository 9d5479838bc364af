"""Sources from BibTeX, as reference managers export it."""

import logging
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any
from urllib.parse import quote, unquote

from bibtexparser import model
from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names

from claimbook.errors import Problem
from claimbook.records.fields import canonical
from claimbook.records.models import Source

# Both libraries log what is reported here as a problem.
for library in ("bibtexparser", "pylatexenc"):
    logging.getLogger(library).setLevel(logging.CRITICAL)

VENUES = ("journal", "journaltitle", "booktitle", "school", "institution", "publisher", "howpublished")
DOI_PREFIX = re.compile(r"(?:https?://)?(?:dx\.|www\.)?doi\.org/", re.IGNORECASE)
TOKEN = re.compile(r'\\.|[{}"#]|[^\\{}"#]+', re.DOTALL)
STRUCTURE = re.compile(r'\\.|[{}"%]|^@', re.MULTILINE)
LOOKS_LIKE_ENTRY = re.compile(r'^[ \t,]*(?:@\w+|\w+\{[^\s,{}]+,[ \t]*$|\w+[ \t]*=[ \t]*[{"\d])', re.MULTILINE)
LISTED_NAMES = re.compile(r"^[^{]*;|^\s*[A-Z]\.[^{]*,|^[^{,]*,(?!\s*(?:Jr|Sr|I[IV]))[^{,]*,")


def _without_comments(text: str) -> str:
    """BibTeX has no % comments, but people write them, also to leave an entry out. In a value, % is text."""
    kept, depth, quoted, position = [], 0, False, 0
    while found := STRUCTURE.search(text, position):
        token = found[0]
        kept.append(text[position : found.start()])
        position = found.end()
        if token == "%" and depth <= 1 and not quoted:
            position = (text.find("\n", position) + 1 or len(text) + 1) - 1
            continue
        if token == "@":
            depth, quoted = 0, False
        depth = max(0, depth + (token == "{") - (token == "}"))
        quoted ^= token == '"' and depth == 1
        kept.append(token)
    return "".join(kept) + text[position:]


def blocks(text: str) -> list[Any]:
    return list(parse_string(_without_comments(text), parse_stack=[]).blocks)


def read_sources(files: dict[str, str], problems: list[Problem]) -> Iterator[Source]:
    """The entries of all the files, given as path and text. A `@string` serves every file."""
    parsed = [(file, block) for file, text in files.items() for block in blocks(text)]
    strings: dict[str, str] = {}
    for file, block in parsed:
        if isinstance(block, model.String):
            try:
                strings[block.key.lower()] = _expand(block.value, strings)
            except ValueError:
                message = "a @string defines one name; give each its own"
                problems.append(Problem(file, (block.start_line or 0) + 1, message))
    for file, block in parsed:
        line = block.start_line + 1
        if isinstance(block, model.DuplicateBlockKeyBlock):
            block = block.ignore_error_block  # the caller reports duplicates, across files too
        if isinstance(block, model.Entry):
            try:
                yield _source(block, strings, file, line)
            except ValueError as error:
                problems.append(Problem(file, line, f"in the entry {block.key!r}: {error}"))
        elif isinstance(block, model.DuplicateFieldKeyBlock):
            names = ", ".join(sorted(block.duplicate_keys))
            problems.append(Problem(file, line, f"this entry gives {names} twice; keep one"))
        elif isinstance(block, model.ParsingFailedBlock):
            cause = getattr(block.error, "abort_reason", block.error)
            message = f"this BibTeX entry does not parse; check its braces and commas ({cause})"
            problems.append(Problem(file, line, message))
        elif isinstance(block, model.ImplicitComment) and (found := LOOKS_LIKE_ENTRY.search(block.comment)):
            message = "this would be skipped; an entry starts as @type{key, and ends at its matching brace"
            problems.append(Problem(file, line + block.comment.count("\n", 0, found.start()), message))


def _expand(value: str, strings: dict[str, str]) -> str:
    """A field's text, with the enclosing marks taken off, `@string`s put in and `#` joined."""
    out, depth, quoted = [], 0, False
    for token in TOKEN.findall(value):
        inside = depth > 0 or quoted
        depth += (token == "{") - (token == "}")
        if token == '"' and depth == 0:
            quoted = not quoted
        elif inside and (depth > 0 or quoted):
            out.append(token)
        elif not inside and token not in "{#":
            if "=" in token:
                raise ValueError(f"a comma is missing before {token.split('=')[0].strip()!r}")
            out.append(strings.get(token.strip().lower(), token.strip()))
    return "".join(out)[:100_000]


def _source(entry: Any, strings: dict[str, str], file: str, line: int) -> Source:
    if not entry.key.strip() or re.search(r"\s", entry.key.strip()):
        raise ValueError("it needs a key without spaces, as in @article{key,")
    fields: dict[str, str] = {}
    for item in entry.fields:
        if item.key.lower() in fields:
            raise ValueError(f"{item.key} is given twice; keep one")
        fields[item.key.lower()] = _expand(item.value, strings)

    def plain(*names: str) -> str:
        return _decoded(next((fields[name] for name in names if fields.get(name)), ""))

    number = f"({plain('number', 'issue')})" if plain("number", "issue") else ""
    arxiv = plain("eprint") if plain("archiveprefix", "eprinttype").lower() == "arxiv" else ""
    venue = [plain(*VENUES), plain("volume") + number, plain("pages")]
    if arxiv and arxiv not in venue[0]:
        venue.append(f"arXiv:{arxiv}")
    url = _verbatim(fields.get("url", "")) or (arxiv and f"https://arxiv.org/abs/{quote(arxiv)}")
    doi = _verbatim(fields.get("doi", "")) or (url if DOI_PREFIX.match(url) else "")
    found = re.search(r"10\.[\d.]+/.+", unquote(doi) if DOI_PREFIX.search(doi) else doi)
    names = split_multiple_persons_names(fields.get("author") or fields.get("editor", ""))
    return Source(
        key=canonical(entry.key.strip()),
        title=plain("title"),
        authors=tuple(_person(name)[0] for name in names),
        surnames=tuple(_person(name)[1] for name in names),
        year=plain("year") or plain("date")[:4],
        venue=", ".join(filter(None, venue)),
        doi=found[0] if found else "",
        url=url if re.match(r"https?://", url) and not DOI_PREFIX.match(url) else "",
        remark=plain("note"),
        file=file,
        line=line,
    )


def _person(name: str) -> tuple[str, str]:
    """The whole name, and the surname."""
    if name.strip() == "others":
        return "et al.", "et al."
    if "family" in (named := dict(re.findall(r"(\w+)=([^,]*)", name))):  # biblatex's long form
        surname = _decoded(f"{named.get('prefix', '')} {named['family']}")
        return _decoded(f"{named.get('given', '')} {surname}"), surname
    if LISTED_NAMES.search(name):  # several people without `and`, who are shown as they were typed
        return _decoded(name), f"{_decoded(re.split('[,;]', name)[0]).rpartition(' ')[2]} et al."
    parts = parse_single_name_into_parts(name, strict=False)
    surname = _decoded(" ".join(parts.von + parts.last))
    return _decoded(" ".join([*parts.first, *parts.von, *parts.last, *parts.jr])), surname


def _verbatim(value: str) -> str:
    """A DOI or URL, without the escapes that some exporters add."""
    value = re.sub(r"\\textless\s*", "<", re.sub(r"\\textgreater\s*", ">", value))
    return re.sub(r"\\url\b|\\(?=[_%&#~<>])|[{}$\s]", "", value)


@lru_cache(maxsize=4096)
def _decoded(latex: str) -> str:
    if address := re.search(r"\\url\{[^{}]*\}|https?://[^\s{}]+", latex):
        before, after = _decoded(latex[: address.start()]), _decoded(latex[address.end() :])
        return f"{before} {_verbatim(address[0])} {after}".strip()
    if re.search(r"[\\{}$~]|--|``|''", latex):
        # People leave these bare, and LaTeX would drop text at them.
        bare = "%&$" if len(re.findall(r"(?<!\\)\$", latex)) % 2 else "%&"
        try:
            text = _decoder().latex_to_text(re.sub(rf"(?<!\\)([{bare}])", r"\\\1", latex))
            # A journal may be nothing but a macro, such as \apj.
            latex = text.strip() or re.sub(r"[\\{}]", "", latex)
        except Exception:  # the decoder has no error type of its own for a macro that lacks an argument
            raise ValueError(f"the LaTeX in {latex[:60]!r} cannot be read; check its commands") from None
    return canonical(" ".join(latex.split()))


@cache
def _decoder() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text, MacroTextSpec, get_default_latex_context_db

    context = get_default_latex_context_db()
    macros = {"textless": "<", "textgreater": ">", "textbar": "|", "TeX": "TeX", "LaTeX": "LaTeX"}
    specs = [MacroTextSpec(name, text) for name, text in macros.items()]
    specs += [MacroTextSpec(name, "%s") for name in ("mbox", "texttt", "textsf")]
    context.add_context_category("bibliography", macros=specs, prepend=True)
    return LatexNodes2Text(context)
