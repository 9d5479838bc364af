"""Keeps what each job touched outside the database, which is shared, since paths are private.

Jobs of one file mostly touch the same things, so a footprint is stored once, under its digest. Losing one
costs only a rerun.
"""

import zlib
from collections.abc import Collection
from pathlib import Path

from claimbook.freshness.observing import digest
from claimbook.model.inputs import Footprint
from claimbook.storage.encoding import decode_footprint, encode_footprint


class Footprints:
    """Change it only while holding the database's write lock."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._known: dict[str, Footprint | None] = {}
        self._last_saved: tuple[Footprint, str] | None = None

    def load(self, name: str) -> Footprint | None:
        if name not in self._known:
            try:
                self._known[name] = decode_footprint((self.folder / name).read_bytes())
            except (FileNotFoundError, zlib.error):
                return None
        return self._known[name]

    def save(self, footprint: Footprint) -> str:
        """Gives its name."""
        if self._last_saved and self._last_saved[0] == footprint:
            return self._last_saved[1]
        data = encode_footprint(footprint)
        name = digest(data)
        self.folder.mkdir(exist_ok=True)
        draft = self.folder / "draft"
        draft.write_bytes(data)
        draft.replace(self.folder / name)
        self._last_saved = footprint, name
        return name

    def keep_only(self, names: Collection[str]) -> None:
        self._last_saved = None
        for file in self.folder.glob("*"):
            if file.name not in names:
                file.unlink()
