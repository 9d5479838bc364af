"""How a reader has its files parsed. A cache can stand in here, since a parser reads only its arguments."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from claimbook.errors import InvalidLedger

T = TypeVar("T")
Arguments = tuple[Any, ...]


class ParseEach(Protocol):
    def __call__(self, parse: Callable[..., T], calls: Sequence[Arguments]) -> list[T | InvalidLedger]: ...


def parse_each(parse: Callable[..., T], calls: Sequence[Arguments]) -> list[T | InvalidLedger]:
    return [attempt(parse, arguments) for arguments in calls]


def attempt(parse: Callable[..., T], arguments: Arguments) -> T | InvalidLedger:
    try:
        return parse(*arguments)
    except InvalidLedger as error:
        return error
