"""What comes back from a job."""

from fractions import Fraction
from typing import Any, Literal, NamedTuple

from claimbook.model.inputs import Footprint
from claimbook.model.jobs import Job
from claimbook.model.studies import Finding

Real = int | float | Fraction
# A recomputed table, by row and column. A cell that holds no number is None.
Cells = dict[str, dict[str, Real | None]]
# Whole numbers are apart from exact ones, since they may count the outcomes of rounded comparisons.
Arithmetic = Literal["exact", "whole", "rounded"]


class Extreme(NamedTuple):
    """The smallest or largest value of a measurement, with the inputs that gave it, as JSON values."""

    value: Real
    witness: dict[str, Any]


class Measurement(NamedTuple):
    lowest: Extreme
    highest: Extreme
    size: int
    arithmetic: Arithmetic
    # Those of a pint or astropy quantity. A plain number has none.
    units: str = ""
    # The same quantity in each of the predicted units to which it can be converted.
    converted: "dict[str, Measurement] | None" = None
    # Of a measurement that a study was about.
    finding: Finding | None = None


class Picture(NamedTuple):
    """`svg` is empty unless the job was asked to draw."""

    caption: str
    svg: str = ""
    error: str = ""


class Receipt(NamedTuple):
    job: Job
    measurements: dict[str, Measurement]
    pictures: tuple[Picture, ...]
    footprint: Footprint
    seconds: float = 0.0
    loading_seconds: float = 0.0
    versions: str = ""
    # Made with another machine's packages, and so never to stand in for a job here.
    remote: bool = False
    error: str = ""
    # A traceback or the end of the output. It may hold this machine's paths, and is never stored.
    details: str = ""
    cells: Cells | None = None

    @property
    def elapsed(self) -> float:
        """The time that counts against a time-out."""
        return self.seconds + self.loading_seconds

    def without_drawing_errors(self) -> "Receipt":
        return self._replace(pictures=tuple(picture._replace(error="") for picture in self.pictures))


def failure(job: Job, error: str, details: str = "") -> Receipt:
    return Receipt(job, {}, (), Footprint({}), error=error, details=details)


def timed_out(seconds: float) -> str:
    return f"timed out after {seconds:g} s; speed the check up, or raise its `timeout`"


class Stored(NamedTuple):
    """A receipt with its context: a digest of all that the job depended on and no trace would show."""

    context: str
    receipt: Receipt


class Habits(NamedTuple):
    """What is known of a call from its last run, whether or not that result is current."""

    seconds: float
    writes: bool
