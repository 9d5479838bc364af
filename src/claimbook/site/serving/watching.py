"""Finds which files have changed, by looking at them again. That also works for one that is not there yet."""

import os
import time
from collections.abc import Iterable, Iterator

from claimbook.freshness.observing import observe, signature
from claimbook.freshness.surroundings import readable_files
from claimbook.layout import is_backup, located
from claimbook.model.inputs import Input

SHORTEST_PAUSE = 0.05
# The pause between two looks is this many times as long as a look, so that an idle server stays quiet.
PAUSE_PER_LOOK = 4

State = dict[tuple[str, str], object]


class Watcher:
    def __init__(self, root: str) -> None:
        self.root = root
        self._inputs: set[Input] = set()
        self._state: State = {}
        self.next_look = 0.0

    def watch(self, paths: Iterable[str]) -> None:
        """Files or whole folders, from now on."""
        self._add({Input("tree", path) for path in paths})

    def watch_inputs(self, seen: Iterable[tuple[Input, str]]) -> set[str]:
        """Gives the paths of the new ones that have changed since they were seen."""
        new = {input_: then for input_, then in seen if input_ not in self._inputs}
        self._add(set(new))
        changed = [input_ for input_, then in new.items() if observe(self.root, input_) != then]
        return {located(self.root, input_.path) for input_ in changed}

    def changes(self) -> set[str]:
        """The absolute paths that have changed since the last call."""
        start = time.thread_time()
        before, self._state = self._state, self._look(self._inputs)
        self.next_look = time.monotonic() + max(SHORTEST_PAUSE, PAUSE_PER_LOOK * (time.thread_time() - start))
        if before == self._state:
            return set()
        return {path for (_, path), _ in before.items() ^ self._state.items()}

    def wait(self) -> set[str]:
        while True:
            time.sleep(max(0, self.next_look - time.monotonic()))
            if changed := self.changes():
                return changed

    def _add(self, inputs: set[Input]) -> None:
        # What was known stays, so that a change to it is still to be found.
        if new := inputs - self._inputs:
            self._state = self._look(new) | self._state
            self._inputs |= new

    def _look(self, inputs: Iterable[Input]) -> State:
        state: State = {}
        for input_ in inputs:
            path = located(self.root, input_.path)
            if input_.aspect == "listing":
                state["listing", path] = tuple(entry.name for entry in _entries(path))
            elif input_.aspect in {"content", "tree", "surroundings"}:
                for file in self._files(input_, path):
                    state["content", file] = signature(file)
            else:
                state[input_.aspect, path] = observe(self.root, input_)
        return state

    def _files(self, input_: Input, path: str) -> Iterable[str]:
        if input_.aspect == "surroundings":
            return readable_files(self.root)
        return _files_under(path) if input_.aspect == "tree" and os.path.isdir(path) else [path]


def _files_under(folder: str) -> Iterator[str]:
    for entry in _entries(folder):
        if entry.is_dir(follow_symlinks=False):
            yield from _files_under(f"{folder}/{entry.name}")
        else:
            yield f"{folder}/{entry.name}"


def _entries(folder: str) -> list[os.DirEntry[str]]:
    """Without what editors and Python leave behind."""
    try:
        with os.scandir(folder) as listing:
            entries = [
                e for e in listing if e.name[0] != "." and e.name != "__pycache__" and not is_backup(e.name)
            ]
    except (OSError, ValueError):
        return []
    return sorted(entries, key=lambda entry: entry.name)
