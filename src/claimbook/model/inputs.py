"""What a result can depend on."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Aspect = Literal[
    "content", "kind", "module", "status", "size", "access", "listing", "tree", "surroundings", "search path"
]


class Input(NamedTuple):
    """One thing that can be learnt about a path. A path inside the ledger is relative to its root."""

    aspect: Aspect
    path: str


@dataclass(frozen=True)
class Footprint:
    """What a job did besides computing. Not a tuple, so that a shared one is hashed only once."""

    # Each input with a digest of what the job found there.
    inputs: dict[Input, str]
    # How it may have read something unseen, such as "starts a process". Empty if `inputs` is complete.
    opaque: str = ""
    # Whether it drew random numbers that no seed fixes.
    unseeded: bool = False
    # Whether a file changed while the job was reading it.
    disturbed: bool = False
    # Which of the job's `data` it opened.
    opened: tuple[str, ...] = ()
    # The files that it was seen to write.
    written: tuple[str, ...] = ()
