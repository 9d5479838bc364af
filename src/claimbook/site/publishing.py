"""Brings the site's folder up to date, and writes only the files that have changed."""

import os
import pickle
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, cast

from claimbook.caching.forking import Helpers
from claimbook.caching.memo import Memo
from claimbook.caching.shelves import Shelf
from claimbook.freshness.observing import Signature, digest, fingerprint, signature
from claimbook.layout import STATE, slashed
from claimbook.reports.verdicts import Evaluation
from claimbook.site import shells
from claimbook.site.finishing import Site
from claimbook.site.frame import Frame
from claimbook.site.pages.remembering import RememberingRenderer
from claimbook.site.staging import pruned, staged
from claimbook.storage.database import Database
from claimbook.storage.locking import locked

# These hold every claim, and are written out anew at each build.
EXPORTS = ("ledger.json", "ledger.csv")
FEWEST_PAGES_FOR_A_HELPER = 200


class Output(NamedTuple):
    """A file of the site. Equal keys mean equal content."""

    key: str
    content: Callable[[], bytes]


class Publisher:
    """For one build. With `fresh` it renders and writes everything."""

    def __init__(self, evaluation: Evaluation, *, fresh: bool = False) -> None:
        self.root = evaluation.ledger.root
        self._memo = Memo(Shelf(self.root, "pages"), fresh=fresh)
        self.renderer = RememberingRenderer(evaluation, Database(self.root).history(), self._memo)
        self._shelf = Shelf(self.root, "site")
        # Each file that the last build left, by name: its key, and how it lay on the disk.
        self._last: dict[str, tuple[str, Signature]] = {}
        self._fresh = fresh

    def can_keep(self, frame: Frame) -> bool:
        """Whether the site still has all the files of an earlier frame, whose own folder is gone."""
        return all(self._is_in(frame.site_dir, name, key) for name, key in frame.static.items())

    def publish(self, get_frame: Callable[[], Frame]) -> Frame:
        # No other build may replace the site between our finding a file there and our linking to it.
        with locked(self.root / STATE / "publish.lock"):
            self._last = {} if self._fresh else self._shelf.read() or {}
            frame, outputs = self._prepare(get_frame)
            with staged(self.root, frame.site_dir, spare=self.root / STATE / "spare-site") as draft:
                self._shelf.write(self._lay_out(outputs, frame.site_dir, slashed(draft)))
            self._memo.forget_unused()
            self._memo.save()
        return frame

    def _prepare(self, get_frame: Callable[[], Frame]) -> tuple[Frame, dict[str, Output]]:
        """Other cores write the exports and render the pages, while this one gets the frame."""
        exports = {name: self.renderer.files[name] for name in EXPORTS}
        with Helpers(exports, count=len(self.renderer.pages) >= FEWEST_PAGES_FOR_A_HELPER) as helpers:
            with self.renderer.making_all():
                frame = get_frame()
            outputs = self._outputs(frame)
            made = {name: make() for name, make in helpers.untaken()}
            made |= {name: pickle.loads(pickled) for name, pickled in helpers.results().items()}
        for name, make in exports.items():
            outputs[name] = _made(cast(bytes, made.get(name) or make()))
        return frame, outputs

    def _outputs(self, frame: Frame) -> dict[str, Output]:
        """All but the exports."""
        files = {name: make for name, make in Site(self.renderer, frame).files.items() if name not in EXPORTS}
        settings = {path: fingerprint((shell.parts, frame.addresses)) for path, shell in frame.shells.items()}
        keys = frame.static | {
            f"{path}/index.html": self.renderer.key(path) + settings[shells.stand_in_for(path)]
            for path in self.renderer.pages
        }
        return {
            name: Output(keys[name], make) if name in keys else _made(make()) for name, make in files.items()
        }

    def _lay_out(
        self, outputs: Mapping[str, Output], site: Path, draft: str
    ) -> dict[str, tuple[str, Signature]]:
        """An unchanged file is in the draft as a second link to the same data, mostly from the last build."""
        laid_out = {
            name: self._last[name] for name, (key, _) in outputs.items() if self._is_in(site, name, key)
        }
        present = pruned(draft, {name: state[0] for name, (_, state) in laid_out.items()})
        folders = {"", *present}
        for name, (key, content) in outputs.items():
            if name in present and name in laid_out:
                continue
            _make_folder(draft, name.rpartition("/")[0], folders)
            path = f"{draft}/{name}"
            if name in laid_out:
                _link(f"{site}/{name}", path)
            else:
                with open(path, "wb") as stream:
                    stream.write(content())
            laid_out[name] = key, _state(path)
        return laid_out

    def _is_in(self, site: Path, name: str, key: str) -> bool:
        return name in self._last and self._last[name] == (key, _state(f"{site}/{name}"))


def _made(content: bytes) -> Output:
    return Output(digest(content), lambda: content)


def _state(path: str) -> Signature:
    """Without the time of the last change of status, which a new link moves."""
    return signature(path)[:3]


def _make_folder(top: str, folder: str, made: set[str]) -> None:
    if folder not in made:
        _make_folder(top, folder.rpartition("/")[0], made)
        with suppress(FileExistsError):  # where names that differ only by case are one
            os.mkdir(f"{top}/{folder}")
        made.add(folder)


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:  # some file systems have no links
        shutil.copyfile(source, target)
