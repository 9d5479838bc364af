"""Keeps templates as bytecode, since compiling them takes longer than rendering a small ledger's pages."""

from jinja2.bccache import Bucket, BytecodeCache

from claimbook.caching.shelves import Shelf


class Compiled(BytecodeCache):
    """Jinja2 uses a template's bytecode only while its source is the same."""

    def __init__(self, name: str) -> None:
        self._shelf = Shelf(None, name)
        self._bytecode: dict[str, bytes] = self._shelf.read() or {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._bytecode:
            bucket.bytecode_from_string(self._bytecode[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._bytecode[bucket.key] = bucket.bytecode_to_string()
        self._shelf.write(self._bytecode)
