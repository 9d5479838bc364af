"""A ledger's file as text."""

import json
import re
from pathlib import Path

from claimbook.errors import InvalidLedger, Problem

MAX_RECORD_BYTES = 256 * 1024

MERGE_MARKER = re.compile(r"^(?:<{7}|>{7}|\|{7})(?: |$)", re.MULTILINE)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def read_bytes(root: Path, file: str, limit: int | None = None) -> bytes:
    try:
        with open(f"{root}/{file}", "rb", buffering=0) as stream:  # a third of the time
            data = stream.read(limit + 1) if limit else stream.readall()
    except OSError as error:
        raise InvalidLedger(Problem(file, 1, f"cannot be read: {error.strerror}")) from None
    if limit and len(data) > limit:
        raise InvalidLedger(Problem(file, 1, f"is larger than the limit of {limit // 1024} KiB; shorten it"))
    return data


def decode(file: str, data: bytes) -> str:
    """The text, in any Unicode encoding, with plain line ends. An unfinished merge is refused."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = f"byte 0x{data[error.start]:02x} is not valid {error.encoding}; save the file as UTF-8"
        raise InvalidLedger(Problem(file, line, message)) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    may_have_marker = any(sign * 7 in text for sign in "<>|")  # which is far quicker to rule out
    if may_have_marker and (marker := MERGE_MARKER.search(text)):
        message = "a merge conflict marker; finish the merge and remove the markers"
        raise InvalidLedger(Problem(file, line_at(text, marker.start()), message))
    return text
