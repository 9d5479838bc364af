"""What is to be run."""

from typing import NamedTuple

from claimbook.model.studies import Study

# The name of the control that a program gets, and a check that takes `data` and has none of its own.
SCRAMBLED = "scrambled data"


class CheckRef(NamedTuple):
    """A check, which a record writes as `checks/file.py::function`. A formula or a program has no file."""

    file: str
    function: str

    def __str__(self) -> str:
        return f"{self.file}::{self.function}"


class Call(NamedTuple):
    """A check with the arguments of one of its controls. With no control it is the plain call."""

    check: CheckRef
    control: str = ""
    # The digest of its job's study, if the claim has a domain or a formula.
    study: str = ""
    # A seed that a hunt found, which is used in place of the ledger's.
    kept_seed: int | None = None
    # The paths that are handed to a program, or to a check with a parameter `data`.
    data: tuple[str, ...] = ()
    # Whether it gets scrambled copies of them.
    scrambled: bool = False


class Job(NamedTuple):
    call: Call
    # For the check's `rng`, if it takes one, and for a study's draws.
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
    study: Study | None = None
    # Whether some claim compares its measurement `table` with a printed table.
    wants_cells: bool = False

    @property
    def file(self) -> str:
        return self.call.check.file

    @property
    def command(self) -> str:
        """Of a program. A check or a formula has none."""
        return "" if self.file or self.study else self.call.check.function


# Jobs that are run, cached and selected as a whole: one job, or all those of a file that runs together.
Unit = tuple[Job, ...]
