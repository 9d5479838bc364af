"""Puts back the files that a control wrote, so that no saved result is a wrong variant's.

The copies lie on disk, so that the worker can restore them if the control's process dies.
"""

import os
import shutil
from pathlib import Path

from claimbook.freshness.observing import fingerprint


class Undo:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def save(self, path: str) -> None:
        """Call this before each change to a file or folder. Only its first state is kept."""
        # A link may be replaced, or written through.
        for place in dict.fromkeys([path, os.path.realpath(path)]):
            entry = self.folder / fingerprint(place)
            if (entry / "path").exists():
                continue
            entry.mkdir(parents=True, exist_ok=True)
            if _is_a_folder(place):
                shutil.copytree(place, entry / "copy", symlinks=True)
            elif os.path.lexists(place):
                shutil.copy2(place, entry / "copy", follow_symlinks=False)
            (entry / "order").write_text(str(len(os.listdir(self.folder))))
            # Last, so that half a copy is never restored.
            (entry / "path").write_bytes(os.fsencode(place))

    def restore(self) -> None:
        if not self.folder.exists():
            return
        entries = [file.parent for file in self.folder.glob("*/path")]
        for entry in sorted(entries, key=lambda entry: -int((entry / "order").read_text())):
            place = os.fsdecode((entry / "path").read_bytes())
            if _is_a_folder(place):
                shutil.rmtree(place)
            elif os.path.lexists(place):
                os.remove(place)
            if os.path.lexists(entry / "copy"):
                Path(place).parent.mkdir(parents=True, exist_ok=True)
                shutil.move(entry / "copy", place)
        shutil.rmtree(self.folder)


def _is_a_folder(path: str) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)
