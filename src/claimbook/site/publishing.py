"""Brings the site's folder up to date, and writes only the files that have changed."""

import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from claimbook.caching.forking import Helpers, shared
from claimbook.caching.memo import Memo
from claimbook.caching.shelves import Shelf
from claimbook.freshness.observing import Signature, digest, fingerprint
from claimbook.layout import STATE, slashed
from claimbook.reports.verdicts import Evaluation
from claimbook.site import shells
from claimbook.site.finishing import Site
from claimbook.site.frame import Frame
from claimbook.site.pages.remembering import RememberingRenderer
from claimbook.site.staging import file_state, pruned, staged
from claimbook.storage.database import Database
from claimbook.storage.locking import locked

# The site before the present one, from which the next is made.
SPARE = f"{STATE}/spare-site"
LOCK = f"{STATE}/publish.lock"
FILES_PER_HELPER = 200


class LaidOut(NamedTuple):
    site: Path
    # By name: each file's key, and how it lay on the disk.
    files: dict[str, tuple[str, Signature]]


class Output(NamedTuple):
    """A file of the site. Equal keys mean equal content."""

    key: str
    content: Callable[[], bytes]


class Publisher:
    """For one build. With `fresh` it renders and writes everything."""

    def __init__(self, evaluation: Evaluation, *, fresh: bool = False) -> None:
        self.root = evaluation.ledger.root
        self._memo = Memo(self.root, "pages", fresh=fresh)
        self.renderer = RememberingRenderer(evaluation, Database(self.root).history(), self._memo)
        self._last: dict[str, tuple[str, Signature]] = {}
        self._fresh = fresh

    def can_keep(self, frame: Frame) -> bool:
        """Whether the site still has all the files of an earlier frame, whose own folder is gone."""
        return all(self._is_in(frame.site_dir, name, key) for name, key in frame.static.items())

    def publish(self, get_frame: Callable[[], Frame]) -> LaidOut:
        # No other build may replace the site between our finding a file there and our linking to it.
        with locked(self.root / LOCK):
            self._last = {} if self._fresh else last_laid_out(self.root).files
            # Other cores render the pages, while this one gets the frame.
            with self.renderer.making_all():
                frame = get_frame()
            outputs = self._outputs(frame)
            with staged(self.root, frame.site_dir, spare=self.root / SPARE) as draft:
                laid_out = LaidOut(frame.site_dir, self._lay_out(outputs, frame.site_dir, slashed(draft)))
                Shelf(self.root, "site").write(laid_out)
            self._memo.forget_unused()
            self._memo.save()
        return laid_out

    def _outputs(self, frame: Frame) -> dict[str, Output]:
        files = Site(self.renderer, frame).files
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
        kept = {name: self._last[name] for name, (key, _) in outputs.items() if self._is_in(site, name, key)}
        present = _mirror(LaidOut(site, kept), draft)
        writing = {}
        for name in outputs.keys() - kept.keys():
            _make_folder(draft, name.rpartition("/")[0], present)
            writing[name] = partial(_write, f"{draft}/{name}", outputs[name].content)
        states = shared(writing, helpers=len(writing) // FILES_PER_HELPER)
        states |= {name: kept[name][1] if name in present else file_state(f"{draft}/{name}") for name in kept}
        return {name: (key, states[name]) for name, (key, _) in outputs.items()}

    def _is_in(self, site: Path, name: str, key: str) -> bool:
        return name in self._last and self._last[name] == (key, file_state(f"{site}/{name}"))


def last_laid_out(root: Path) -> LaidOut:
    return Shelf(root, "site").read() or LaidOut(root, {})


def readying_the_spare(root: Path) -> Helpers:
    """Within this block another core makes the spare site like the present one, as far as it gets.

    After a build that wrote every page, that takes as long as loading the ledger and judging it.
    """
    last = last_laid_out(root)

    def make_ready() -> None:
        with locked(root / LOCK):
            (root / SPARE).mkdir(exist_ok=True)
            # Neither a link nor a move can reach another file system.
            if not (root / SPARE).is_symlink() and (root / SPARE).stat().st_dev == last.site.stat().st_dev:
                _mirror(last, slashed(root / SPARE))

    return Helpers({"spare": make_ready}, count=len(last.files) >= FILES_PER_HELPER)


def _mirror(kept: LaidOut, draft: str) -> set[str]:
    """Leaves just these files in the draft, each a second link to the same data.

    Gives the names of its folders, and of the files that were there already.
    """
    present = {"", *pruned(draft, {name: state[0] for name, (_, state) in kept.files.items()})}
    for name in kept.files.keys() - present:
        _make_folder(draft, name.rpartition("/")[0], present)
        _link(f"{kept.site}/{name}", f"{draft}/{name}")
    return present


def _write(path: str, content: Callable[[], bytes]) -> Signature:
    with open(path, "wb") as stream:
        stream.write(content())
    return file_state(path)


def _made(content: bytes) -> Output:
    return Output(digest(content), lambda: content)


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
