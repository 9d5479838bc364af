"""A renderer that makes only the pieces whose keys are new."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import chain
from typing import TypeVar

from claimbook.caching.memo import Memo
from claimbook.freshness.observing import fingerprint
from claimbook.model.history import Entry
from claimbook.reports.verdicts import Evaluation
from claimbook.site.pages.keys import Keys
from claimbook.site.pages.pieces import Page, Piece
from claimbook.site.pages.rendering import Renderer

T = TypeVar("T")


class RememberingRenderer(Renderer):
    def __init__(self, evaluation: Evaluation, history: list[Entry], memo: Memo) -> None:
        super().__init__(evaluation, history)
        self.memo, self.keys = memo, Keys()
        self._version_key = fingerprint(self.version)
        self._views = {path: view() for path, view in self.pages.items()}

    def page(self, path: str) -> Page:
        return self._views[path]

    def make(self, piece: Piece[T]) -> T:
        if piece.parts:  # which are kept themselves
            return super().make(piece)
        return self.memo.get(self._memo_key(piece), piece.make)

    def key(self, path: str) -> str:
        """Changes whenever the page's label or content does."""
        label, body = self.page(path)
        return f"{self.keys.of(label)} {self.keys.of(body)} {self._version_key}"

    def making_all(self) -> AbstractContextManager[None]:
        """Every page's pieces are there once the block has ended. Other cores work on them meanwhile."""
        # The pieces of one claim share its typeset prose, so they stay side by side, and go to one core.
        by_claim: dict[int, list[Piece[object]]] = defaultdict(list)
        for piece in self._pieces():
            by_claim[id(piece.view.get("verdict"))].append(piece)
        pieces = chain.from_iterable(by_claim.values())
        return self.memo.filling({self._memo_key(piece): piece.make for piece in pieces})

    def _memo_key(self, piece: Piece[object]) -> str:
        return f"{piece.kind}/{self.keys.of(piece)}"

    def _pieces(self) -> Iterator[Piece[object]]:
        """A piece with parts has to wait for them, and is left until it is asked for."""
        for page in self._views.values():
            for piece in page:
                yield from piece.parts or (piece,)
        yield from self.exports
