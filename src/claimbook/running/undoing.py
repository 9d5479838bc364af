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
            _copy(place, entry / "copy")
            (entry / "order").write_text(str(len(os.listdir(self.folder))))
            # Last, so that half a copy is never restored.
            (entry / "path").write_bytes(os.fsencode(place))

    def restore(self) -> None:
        """It may be cut short at any point, by a time-out say, and then be called again."""
        if not self.folder.exists():
            return
        entries = [file.parent for file in self.folder.glob("*/path")]
        for entry in sorted(entries, key=lambda entry: -int((entry / "order").read_text())):
            place = os.fsdecode((entry / "path").read_bytes())
            if _is_a_folder(place):
                shutil.rmtree(place)
            elif os.path.lexists(place):
                os.remove(place)
            _copy(entry / "copy", place)
            # Before the copy goes, since an entry without one stands for a file that was not there.
            (entry / "path").unlink()
        shutil.rmtree(self.folder)


def _copy(source: str | Path, target: str | Path) -> None:
    """Of a file, a link or a folder, if there is one."""
    if not os.path.lexists(source):
        return
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    if _is_a_folder(source):
        shutil.copytree(source, target, symlinks=True)
    else:
        shutil.copy2(source, target, follow_symlinks=False)


def _is_a_folder(path: str | Path) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)
