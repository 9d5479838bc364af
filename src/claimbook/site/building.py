"""`claimbook build`, which repeats only the steps whose inputs have changed."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from claimbook.caching import ledgers
from claimbook.caching.shelves import Shelf
from claimbook.freshness.observing import Observer
from claimbook.layout import STATE, is_within, located, slashed
from claimbook.records.ledger import Ledger
from claimbook.reports import text
from claimbook.reports.verdicts import Evaluation
from claimbook.site.frame import Frame, order_for
from claimbook.site.publishing import Publisher, readying_the_spare
from claimbook.site.reading import LEDGER_FOLDERS, Reads, Recorder, circumstances
from claimbook.site.stamp import Stamp

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig


class Framed(NamedTuple):
    """A frame, with all that MkDocs read to make it."""

    frame: Frame
    reads: Reads
    circumstances: str


def build(
    root: Path, stamp: Stamp, evaluate: Callable[[Ledger], Evaluation], *, fresh: bool
) -> tuple[Evaluation, Path]:
    """Gives the site's folder too."""
    (root / STATE).mkdir(exist_ok=True)
    recorder, loading = Recorder(root), Reads()
    with nullcontext() if fresh else readying_the_spare(root):
        loader = ledgers.Loader(root, fresh=fresh)
        with recorder.noting(loading, *(root / folder for folder in LEDGER_FOLDERS)):
            ledger = loader.load()
        loader.memo.save()
        stamp.observe(ledger.data)
        framer = Framer(root, recorder, fresh=fresh)
        evaluation = evaluate(ledger)
    state = stamp.state(ledger.settings.pass_env, evaluation.version)
    publisher = Publisher(evaluation, fresh=fresh)
    with TemporaryDirectory(prefix="claimbook-") as folder:
        laid_out = publisher.publish(partial(framer.frame, publisher, Path(folder)))
    stamp.write(evaluation, [loading, framer.reads], laid_out, state, text.totals(evaluation))
    return evaluation, laid_out.site


class Framer:
    """Runs MkDocs, unless the last frame will do. It is not even imported then."""

    def __init__(self, root: Path, recorder: Recorder, *, fresh: bool) -> None:
        self.root, self.recorder = root, recorder
        self.shelf = Shelf(root, "frame")
        self.last: Framed | None = None if fresh else self.shelf.read()
        self.reads = Reads()
        # Now, so that a fault in mkdocs.yml shows before any check has run.
        self.config = None if self._current() else self._read_config()

    def frame(self, publisher: Publisher, folder: Path) -> Frame:
        # Asked again, since a check may have written a file that a page includes.
        last = self._current()
        is_usable = last and last.frame.order == order_for(publisher.renderer, last.frame.written)
        if last and is_usable and publisher.can_keep(last.frame):
            self.reads = last.reads
            return last.frame
        from claimbook.site.generator import make_frame

        config = self.config or self._read_config()
        with self.recorder.noting(self.reads, folder):
            frame = make_frame(config, publisher.renderer, folder)
        self._forget_output(slashed(frame.site_dir))
        framed = Framed(frame, self.reads, circumstances(self.root))
        self.shelf.write(framed if self.reads.is_complete else None)
        return frame

    def _current(self) -> Framed | None:
        last = self.last
        if not last or last.circumstances != circumstances(self.root):
            return None
        return None if Observer(slashed(self.root)).first_changed(last.reads.inputs.items()) else last

    def _read_config(self) -> "MkDocsConfig":
        from claimbook.site.generator import read_config

        with self.recorder.noting(self.reads):
            return read_config(self.root)

    def _forget_output(self, site: str) -> None:
        """MkDocs looks whether the site's folder is there, which the build itself then changes."""
        for input_ in list(self.reads.inputs):
            if input_.aspect == "kind" and is_within(site, located(slashed(self.root), input_.path)):
                del self.reads.inputs[input_]
