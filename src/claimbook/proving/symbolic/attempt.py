"""One run of a check on symbols: its region, its budget, and the reason for which it ended."""

import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, ParamSpec, TypeVar

from numpy.linalg import LinAlgError

from claimbook.proving.algebra.workings import Workings
from claimbook.proving.expressions import Expr
from claimbook.proving.signs import Signs
from claimbook.proving.statements import GaveUp, Region

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Ends a loop that would never converge on symbols, after a second or two.
MOST_OPERATIONS = 300_000

_REFUSALS = (TypeError, ValueError, AttributeError, RuntimeError, AssertionError)
_LIBRARIES = (
    str(Path(__file__).parents[2]),
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
)


class _Attempt:
    def __init__(self, workings: Workings) -> None:
        self.signs = Signs(workings)
        self.at_a_point = not workings.region.variables
        self.operations = 0
        self.results: dict[tuple[object, ...], Any] = {}
        self.ended: GaveUp | None = None


# Not a context variable, so that a check's own threads belong to its attempt.
_attempts: list[_Attempt] = []


@contextmanager
def attempting(workings: Workings) -> Iterator[None]:
    attempt, tracer = _Attempt(workings), sys.gettrace()
    _attempts.append(attempt)
    sys.settrace(_watch_authors_code)
    try:
        yield
    except (GaveUp, Infinite):
        if attempt.ended is None:
            raise
    except Exception as error:
        attempt.ended = attempt.ended or _does_not_run(error)
    finally:
        sys.settrace(tracer)
        _attempts.pop()
    if attempt.ended is not None:
        raise attempt.ended


def unwatched(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For the engine's own work, which calls nothing of the author's. Watching would slow it down."""

    @wraps(function)
    def call(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        if sys.gettrace() is not _watch_authors_code:
            return function(*arguments, **options)
        sys.settrace(None)
        try:
            return function(*arguments, **options)
        finally:
            sys.settrace(_watch_authors_code)

    return call


def _watch_authors_code(frame: FrameType, _event: str, _argument: object) -> Any:
    if not is_authors(frame.f_code.co_filename):
        return None
    frame.f_trace_lines = False
    return _note_refusal


def _note_refusal(_frame: FrameType, event: str, argument: Any) -> Any:
    """A library refuses symbols with an ordinary error. A check that caught it would part from floats."""
    if event == "exception" and _attempts and _attempts[-1].ended is None:
        _, error, trace = argument
        if isinstance(error, _REFUSALS) and not isinstance(error, LinAlgError):
            _attempts[-1].ended = _does_not_run(error.with_traceback(trace))
    return _note_refusal


def _does_not_run(error: Exception) -> GaveUp:
    place = _place(reversed(list(traceback.walk_tb(error.__traceback__))))
    cause = str(error).partition("\n")[0]
    return GaveUp(f"the check does not run on exact numbers{place}: {type(error).__name__}: {cause}")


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


def remembered(function: Callable[..., Result], *values: Expr | float) -> Result:
    """A check repeats much of its work, as when each function that it calls looks an array over."""
    if not _attempts:
        return function(*values)
    results, key = _attempts[-1].results, (function, *values)
    if key in results:
        count_operation()
    else:
        results[key] = function(*values)
    result: Result = results[key]
    return result


def is_attempting() -> bool:
    return bool(_attempts)


def has_sign(expression: Expr, *wanted: int) -> bool:
    """Whether the sign is among those wanted. The answer must be the same throughout the region."""
    signs = _attempts[-1].signs if _attempts else Signs(Workings(Region()))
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
        if is_authors(frame.f_code.co_filename):
            return f" ({Path(frame.f_code.co_filename).name}:{line})"
    return ""


@cache
def is_authors(file: str) -> bool:
    """Whether the code in this file belongs to the check, and not to a library or the engine."""
    return not file.startswith("<frozen") and not any(map(Path(file).is_relative_to, _LIBRARIES))
