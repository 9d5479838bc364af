"""A claim's past results."""

from typing import NamedTuple


class Entry(NamedTuple):
    """A stretch of runs with one result. `first` and `last` are ISO times in UTC."""

    claim: str
    status: str
    summary: str
    seed: str
    first: str
    last: str
    runs: int


class Result(NamedTuple):
    """What one run adds to a claim's history."""

    status: str
    summary: str
