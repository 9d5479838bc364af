"""Jobs and their receipts: the plain data that passes between the runner, its workers and the judge."""

from fractions import Fraction
from typing import Any, NamedTuple

Real = int | float | Fraction
# A check's name and one of its controls, or "" for the plain call.
Call = tuple[str, str]


class Job(NamedTuple):
    """One call of one check. `seed` is None if the check takes no `rng`."""

    check: str
    control: str
    seed: int | None
    timeout: float
    draw: bool = False

    @property
    def call(self) -> Call:
        return self.check, self.control

    @property
    def file(self) -> str:
        return self.check.rpartition("::")[0]


class Extreme(NamedTuple):
    """The smallest or largest value of a measurement, with the inputs that gave it, as JSON values."""

    value: Real
    witness: dict[str, Any]


class Measurement(NamedTuple):
    lowest: Extreme
    highest: Extreme
    size: int
    exact: bool


class Picture(NamedTuple):
    """`svg` is empty unless the job was asked to draw."""

    caption: str
    svg: str = ""
    error: str = ""


class Receipt(NamedTuple):
    job: Job
    measurements: dict[str, Measurement]
    pictures: tuple[Picture, ...]
    seconds: float
    # What was seen of each file that the job touched; see `claimbook.inputs`.
    inputs: dict[str, str]
    # False for an error, and when the job did something that `inputs` cannot account for.
    reusable: bool
    versions: str = ""
    # The time that its module took to load.
    loading: float = 0.0
    # Made with another machine's packages, and so never to stand in for a job here.
    remote: bool = False
    error: str = ""
    details: str = ""

    @property
    def elapsed(self) -> float:
        """The time that counts against a time-out."""
        return self.seconds + self.loading


def failure(job: Job, error: str, details: str = "") -> Receipt:
    return Receipt(job, {}, (), 0.0, {}, False, error=error, details=details)


def timed_out(seconds: float) -> str:
    return f"timed out after {seconds:g} s; speed the check up, or raise its `timeout`"
