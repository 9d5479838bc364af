"""Gives a claim a new id, so that its old address, its history and every reference to it still lead to it.

Files are edited in place, so their comments and layout stay as they were.
"""

import json
import os
import posixpath
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml

from claimbook.errors import ClaimbookError, InvalidLedger
from claimbook.layout import walk
from claimbook.records.fields import canonical
from claimbook.records.formats.document import NULLS, Location
from claimbook.records.formats.text import decode, read_bytes
from claimbook.records.ledger import Ledger
from claimbook.records.loading import YAML, load
from claimbook.records.models import Claim
from claimbook.records.naming import ID_FIELDS, relinked, usable_id

COUNTEREXAMPLES = {f"ledger/counterexamples{suffix}" for suffix in YAML}
SCHEMA_LINE = re.compile(r"(?<=\$schema=)(?:\.\./)+(?=ledger/)")


def rename(ledger: Ledger, old_name: str, new_name: str) -> list[str]:
    """Gives the lines to print. If the ledger would not be valid afterwards, nothing is changed."""
    claim = ledger.claim(old_name)
    new = usable_id(new_name)
    _require_free(ledger, claim, new)
    root = ledger.root
    target = f"claims/{new}{posixpath.splitext(claim.file)[1]}"
    edited = dict(_edited_files(ledger, claim, new))
    originals = {file: read_bytes(root, file) for file in edited}
    _move(root / claim.file, root / target)
    try:
        for file, text in edited.items():
            _write_like(root / (target if file == claim.file else file), text, originals[file])
        load(root)
    except BaseException as error:
        _move(root / target, root / claim.file)
        for file, content in originals.items():
            if (root / file).read_bytes() != content:
                (root / file).write_bytes(content)
        if isinstance(error, InvalidLedger):
            raise ClaimbookError(
                f"nothing was renamed, since that would leave these problems:\n{error}"
            ) from None
        raise
    return [f"moved  {claim.file} to {target}", *(f"mended {file}" for file in edited if file != claim.file)]


def _require_free(ledger: Ledger, claim: Claim, new: str) -> None:
    if new.casefold() in {id_.casefold() for id_ in ledger.claims}:
        raise ClaimbookError(f"a claim has the id {new!r}, or one that differs only by case; choose another")
    if new in ledger.withdrawn:
        raise ClaimbookError(f"{new!r} is the address of a withdrawn claim; choose another id")
    if (owner := ledger.former_ids.get(new, claim.id)) != claim.id:
        raise ClaimbookError(f"{new!r} is a former id of {owner}, and still leads there; choose another id")


def _edited_files(ledger: Ledger, claim: Claim, new: str) -> Iterator[tuple[str, str]]:
    """Each file that has to change, with its new text."""
    records = [other.file for other in ledger.claims.values()]
    others = [
        file
        for folder in ("ledger", "site")
        for file, _ in walk(ledger.root, folder)
        if file.lower().endswith((".md", ".markdown", ".txt", *YAML)) and not file.startswith("ledger/data/")
    ]
    for file in (*records, *others):
        text = decode(file, read_bytes(ledger.root, file))
        edited = relinked(text, {claim.id: new})
        if file.startswith("claims/"):
            edited = _replaced(edited, claim.id, new, lambda at: bool(at) and at[0] in ID_FIELDS)
        elif file in COUNTEREXAMPLES:
            edited = _replaced(edited, claim.id, new, lambda at: at[1:] == ("claim",))
        if file == claim.file:
            edited = _with_formerly(edited, [name for name in (*claim.formerly, claim.id) if name != new])
            edited = SCHEMA_LINE.sub("../" * (new.count("/") + 1), edited)
        if edited != text:
            yield file, edited


def _replaced(text: str, old: str, new: str, is_an_id: Callable[[Location], bool]) -> str:
    """The YAML with the new id for the old, wherever that stands at a location which holds ids."""
    for location, node in reversed(list(_scalars(yaml.compose(text, yaml.CBaseLoader), ()))):
        if is_an_id(location) and canonical(node.value.strip()) == old:
            text = text[: node.start_mark.index] + _written(new) + text[node.end_mark.index :]
    return text


def _scalars(node: yaml.Node | None, location: Location) -> Iterator[tuple[Location, yaml.ScalarNode]]:
    """The values, in the order of the text."""
    if isinstance(node, yaml.ScalarNode):
        yield location, node
    elif isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            yield from _scalars(item, (*location, index))
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _scalars(value, (*location, key.value))


def _with_formerly(text: str, ids: list[str]) -> str:
    field = f"formerly: [{', '.join(map(_written, ids))}]"
    record = yaml.compose(text, yaml.CBaseLoader)
    assert isinstance(record, yaml.MappingNode)
    for key, value in record.value:
        if key.value == "formerly":
            is_block = isinstance(value, yaml.SequenceNode) and not value.flow_style
            end = (value.value[-1] if is_block else value).end_mark.index
            return text[: key.start_mark.index] + field + text[end:]
    # Before the first field, which is the one place that is right however the record ends.
    first = record.value[0][0].start_mark
    separator = ", " if record.flow_style else "\n" + " " * first.column
    return text[: first.index] + field + separator + text[first.index :]


def _written(id_: str) -> str:
    is_plain = re.fullmatch(r"\w[\w./-]*", id_) and id_ not in NULLS
    return id_ if is_plain else json.dumps(id_, ensure_ascii=False)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_symlink():
        target.symlink_to(os.path.relpath(source.resolve(), target.parent))
        source.unlink()
    else:
        source.rename(target)


def _write_like(path: Path, text: str, original: bytes) -> None:
    """In the encoding and with the line ends that the file had."""
    encoding = json.detect_encoding(original)
    path.write_text(text, encoding, newline="\r\n" if "\r\n" in original.decode(encoding) else "\n")
