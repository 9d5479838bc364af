"""A claim's past results, and the state of the ledger that gave them."""

from typing import NamedTuple

SHORT_COMMIT = 7
# Stands in the history in place of a status.
WITHDRAWN = "withdrawn"


class Version(NamedTuple):
    """Where a ledger stands in git."""

    in_git: bool = False
    commit: str | None = None
    # Whether the working tree differs from that commit.
    edited: bool = False
    # The commit's day, as YYYY-MM-DD.
    date: str = ""
    # The ledger's folder in the repository, such as "book/". Empty at the top.
    folder: str = ""


class Entry(NamedTuple):
    """A stretch of runs with one result. `first` and `last` are ISO times in UTC."""

    claim: str
    status: str
    summary: str
    seed: str
    first: str
    last: str
    runs: int
    # That of the first run. Empty if there was none, and None in a row from format 1, which did not ask.
    commit: str | None
    edited: bool
    # As last seen. They outlast the record, should that be withdrawn where git does not keep it.
    title: str
    statement: str


class Result(NamedTuple):
    """What one run adds to a claim's history."""

    status: str
    summary: str
    title: str = ""
    statement: str = ""
