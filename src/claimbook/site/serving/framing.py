"""Keeps the frame that is being served, and runs MkDocs when that is out of date."""

import shutil
from collections.abc import Collection
from pathlib import Path
from tempfile import mkdtemp

from claimbook.layout import is_within, located, slashed
from claimbook.site.frame import Frame, order_for
from claimbook.site.generator import make_frame, read_config
from claimbook.site.pages.rendering import Renderer
from claimbook.site.reading import Reads, Recorder


class LiveFramer:
    """The frames' files go into `scratch`. `address` is the server's."""

    def __init__(self, root: Path, recorder: Recorder, scratch: Path, address: str) -> None:
        self.root, self.recorder, self.scratch, self.address = root, recorder, scratch, address
        # What MkDocs read the last time, even if it then failed.
        self.reads = Reads()
        self._frame: Frame | None = None
        self._folders: list[Path] = []

    def notice(self, changed: Collection[str]) -> None:
        """Takes the absolute paths that have changed."""
        read = {located(slashed(self.root), input_.path) for input_ in self.reads.inputs}
        listed = [located(slashed(self.root), i.path) for i in self.reads.inputs if i.aspect == "listing"]
        if any(path in read or any(is_within(path, folder) for folder in listed) for path in changed):
            self._frame = None

    def frame(self, renderer: Renderer) -> Frame:
        if self._frame and self._frame.order == order_for(renderer, self._frame.written):
            return self._frame
        self._frame, self.reads = None, Reads()
        folder = Path(mkdtemp(dir=self.scratch))
        try:
            with self.recorder.noting(self.reads, self.scratch):
                self._frame = make_frame(read_config(self.root), renderer, folder, self.address)
        except BaseException:
            shutil.rmtree(folder)
            raise
        # The one before stays, since it is being served until this one is shown.
        self._folders.append(folder)
        if len(self._folders) > 2:
            shutil.rmtree(self._folders.pop(0))
        return self._frame
