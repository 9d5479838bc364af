"""What is to be run."""

from typing import NamedTuple


class CheckRef(NamedTuple):
    """A check, which a record writes as `checks/file.py::function`."""

    file: str
    function: str

    def __str__(self) -> str:
        return f"{self.file}::{self.function}"


class Call(NamedTuple):
    """A check with the arguments of one of its controls. With no control it is the plain call."""

    check: CheckRef
    control: str = ""


class Job(NamedTuple):
    call: Call
    # For the check's `rng`, if it takes one.
    seed: int | None
    # The longest and the shortest time-out among the claims that share the call.
    timeout: float
    shortest_timeout: float
    draw_figures: bool = False
    # The paths that those claims list under `data`.
    data: tuple[str, ...] = ()
    # Each measurement's name with the units in which some claim predicts it.
    units: tuple[tuple[str, str], ...] = ()
    # Whether it shares one process with the other jobs of its file.
    together: bool = False
    # Stands in for the system's randomness, so that a seed which `hunt` names repeats unseeded draws too.
    entropy: int | None = None
    # Whether it had to run alone last time, because it writes files.
    known_to_write: bool = False

    @property
    def file(self) -> str:
        return self.call.check.file


# Jobs that are run, cached and selected as a whole: one job, or all those of a file that runs together.
Unit = tuple[Job, ...]
