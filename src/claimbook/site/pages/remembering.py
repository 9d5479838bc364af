"""A renderer that makes only the pieces whose keys are new."""

from functools import cache, partial
from typing import TypeVar

from claimbook.caching.memo import Memo
from claimbook.model.history import Entry
from claimbook.reports.verdicts import Evaluation
from claimbook.site.pages.keys import Keys
from claimbook.site.pages.pieces import Parts, Piece
from claimbook.site.pages.rendering import Renderer

T = TypeVar("T")


class RememberingRenderer(Renderer):
    def __init__(self, evaluation: Evaluation, history: list[Entry], memo: Memo) -> None:
        super().__init__(evaluation, history)
        self.memo, self.keys = memo, Keys()
        self.pages = {path: cache(view) for path, view in self.pages.items()}

    def make(self, piece: Piece[T]) -> T:
        return self.memo.get(self.keys.of(piece), partial(super().make, piece))

    def key(self, path: str) -> str:
        """Changes whenever the page's label or content does."""
        return f"{' '.join(map(self.keys.of, self.pages[path]()))} {self.version}"

    def make_all(self) -> None:
        """At once, so that the work can be shared between the cores."""
        pieces: list[Piece[object]] = []
        for view in self.pages.values():
            for piece in view():
                parts = [part for value in piece.view.values() if isinstance(value, Parts) for part in value]
                # A piece with parts has to wait for them, and is made when it is asked for.
                pieces += parts or [piece]
        make = super().make
        self.memo.fill({self.keys.of(piece): partial(make, piece) for piece in pieces})
