"""Who is making the call that a trace has just noticed."""

import sys
from collections.abc import Collection, Iterator
from types import FrameType

from claimbook.freshness.installation import is_library


def _frames() -> Iterator[FrameType]:
    """From the innermost outwards, leaving out the trace's own."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if not _module(frame).startswith("claimbook.freshness."):
            yield frame
        frame = frame.f_back


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", ""))


def _package(frame: FrameType) -> str:
    return _module(frame).partition(".")[0]


def _caller(behind: Collection[str]) -> FrameType | None:
    """The innermost frame that is not in one of these top-level packages."""
    return next((frame for frame in _frames() if _package(frame) not in behind), None)


def calling_function(*, behind: Collection[str] = ()) -> str:
    frame = _caller(behind)
    return frame.f_code.co_name if frame else ""


def calling_package(*, behind: Collection[str] = ()) -> str:
    frame = _caller(behind)
    return _package(frame) if frame else ""


def entry_into(packages: Collection[str]) -> str:
    """The function through which the caller entered these packages, if the call comes from within them."""
    name = ""
    for frame in _frames():
        if _package(frame) not in packages:
            break
        name = frame.f_code.co_name
    return name


def importing(package: str) -> bool:
    return any(frame.f_code.co_name == "<module>" and _module(frame) == package for frame in _frames())


def importing_a_library() -> bool:
    """A library may be imported already when a job starts, so what it does then is no part of one job."""
    for frame in _frames():
        code = frame.f_code
        if code.co_name == "<module>" and not code.co_filename.startswith("<"):
            return _module(frame) != "__main__" and is_library(code.co_filename)
    return False
