"""What pages are made of. A piece is a function with a view, and the hash of the two is its key.

A build makes a piece again only if its key is new. So the function must read nothing but its view and the
engine's constants. To show something more on a page, add it to the view.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T", covariant=True)


@dataclass(slots=True)
class Piece(Generic[T]):
    function: Callable[..., T]
    view: dict[str, Any]
    # Such as the rows of a long table. The function gets their HTML, joined, as `parts`.
    parts: "Sequence[Piece[str]]" = ()

    @property
    def kind(self) -> str:
        """The name of its template, or else of its function."""
        template: str = self.view.get("template", "")
        return template or self.function.__name__

    def make(self, **more: Any) -> T:
        return self.function(**self.view, **more)


class Label(NamedTuple):
    """`title` is plain text, for the browser's tab. The other two are the HTML of a search result."""

    title: str
    heading: str
    summary: str


class Page(NamedTuple):
    label: Piece[Label]
    body: Piece[str]


def piece(function: Callable[..., T], /, **view: Any) -> Piece[T]:
    return Piece(function, view)
