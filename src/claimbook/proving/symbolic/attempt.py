"""One run of a check on symbols: its region, its budget, and the reason for which it ended."""

import sysconfig
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import NoReturn

from claimbook.proving.expressions import Expr
from claimbook.proving.signs import Signs
from claimbook.proving.statements import GaveUp, Region

# Ends a loop that would never converge on symbols, after a second or two.
MOST_OPERATIONS = 300_000

_LIBRARIES = (
    str(Path(__file__).parents[2]),
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
)


class _Attempt:
    def __init__(self, region: Region) -> None:
        self.signs = Signs(region)
        self.at_a_point = not region.variables
        self.operations = 0
        self.ended: GaveUp | None = None


# Not a context variable, so that a check's own threads belong to its attempt.
_attempts: list[_Attempt] = []


@contextmanager
def attempting(region: Region) -> Iterator[None]:
    attempt = _Attempt(region)
    _attempts.append(attempt)
    try:
        yield
    except (GaveUp, Infinite):
        if attempt.ended is None:
            raise
    except Exception as error:
        if attempt.ended is None:
            frames = reversed(list(traceback.walk_tb(error.__traceback__)))
            cause = str(error).partition("\n")[0]
            reason = (
                f"the check does not run on exact numbers{_place(frames)}: {type(error).__name__}: {cause}"
            )
            raise GaveUp(reason) from error
    finally:
        _attempts.pop()
    if attempt.ended is not None:
        raise attempt.ended


class Infinite(Exception):
    """A value is infinite, which no expression is. `sign` is 1 or -1."""

    def __init__(self, sign: int) -> None:
        super().__init__(sign)
        self.sign = sign


def give_up(reason: str) -> NoReturn:
    """End the attempt, naming the line of the check. The reason is kept, in case the check catches it."""
    error = GaveUp(reason + _place(traceback.walk_stack(None)))
    if _attempts and _attempts[-1].ended is None:
        _attempts[-1].ended = error
    raise error


def count_operation() -> None:
    if _attempts:
        _attempts[-1].operations += 1
        if _attempts[-1].operations > MOST_OPERATIONS:
            give_up(f"the check takes more than {MOST_OPERATIONS:,} operations")


def has_sign(expression: Expr, *wanted: int) -> bool:
    """Whether the sign is among those wanted. The answer must be the same throughout the region."""
    signs = _attempts[-1].signs if _attempts else Signs(Region())
    answer = signs.decide(expression, frozenset(wanted))
    if answer is None:
        give_up("the check branches on something that the domain does not decide")
    return answer


def is_positive_constant(expression: Expr) -> bool:
    """Never gives up, and looks only when the check is run at one point."""
    if not _attempts or not _attempts[-1].at_a_point:
        return False
    return _attempts[-1].signs.decide(expression, frozenset([1])) is True


def _place(frames: Iterable[tuple[FrameType, int]]) -> str:
    """The innermost line that the check's author wrote."""
    for frame, line in frames:
        file = Path(frame.f_code.co_filename)
        if not any(file.is_relative_to(folder) for folder in _LIBRARIES):
            return f" ({file.name}:{line})"
    return ""
