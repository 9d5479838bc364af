"""What the judge gives. Each reason is a named value, which `reports.wording` puts into words."""

from dataclasses import dataclass
from typing import NamedTuple

from claimbook.model.receipts import Extreme, Measurement, Real, Receipt
from claimbook.model.studies import Evidence
from claimbook.model.tables import Place
from claimbook.model.vocabulary import FLAGGED, Status
from claimbook.records.models import Claim
from claimbook.records.prediction import Prediction


class Comparison(NamedTuple):
    """A prediction beside its measurement. `decisive` is the counterexample, instance or closest case."""

    name: str
    prediction: Prediction
    measurement: Measurement
    met: bool
    decisive: Extreme
    margin: Real

    @property
    def distance(self) -> Real:
        """How far the decisive value lies from the bound, on whichever side."""
        return self.margin if self.met else -self.margin


class JudgedCell(NamedTuple):
    """A cell of a printed table, beside its recomputed value."""

    place: Place
    printed: str
    prediction: Prediction
    value: Real
    met: bool


@dataclass(frozen=True)
class JobFailed:
    error: str


@dataclass(frozen=True)
class TimedOut:
    seconds: float


@dataclass(frozen=True)
class NotMeasured:
    name: str
    measured: tuple[str, ...]


@dataclass(frozen=True)
class CellNotMeasured:
    """With the rows that the recomputed table has, and the columns that it has in this one."""

    place: Place
    rows: tuple[str, ...]
    columns: tuple[str, ...]


@dataclass(frozen=True)
class OtherUnits:
    name: str
    measured_in: str
    predicted_in: str | None


@dataclass(frozen=True)
class ConditionsMissed:
    comparisons: tuple[Comparison, ...]


@dataclass(frozen=True)
class CaseNotBorneOut:
    """A study gave a case that its own value does not bear out."""

    name: str


# Why a job gives a claim no answer.
Obstacle = (
    JobFailed | TimedOut | NotMeasured | CellNotMeasured | OtherUnits | ConditionsMissed | CaseNotBorneOut
)


class Outcome(NamedTuple):
    """One job as one claim sees it: its trial, or one of its controls."""

    receipt: Receipt
    comparisons: tuple[Comparison, ...] = ()
    conditions: tuple[Comparison, ...] = ()
    obstacle: Obstacle | None = None
    cells: tuple[JudgedCell, ...] = ()

    @property
    def is_scrambled(self) -> bool:
        return self.receipt.job.call.scrambled

    @property
    def missed_cells(self) -> list[JudgedCell]:
        return [cell for cell in self.cells if not cell.met]

    @property
    def drawing_error(self) -> str:
        return next((picture.error for picture in self.receipt.pictures if picture.error), "")

    @property
    def misses(self) -> list[Comparison]:
        return [comparison for comparison in self.comparisons if not comparison.met]

    @property
    def met(self) -> bool | None:
        if self.obstacle:
            return None
        # A slip may have another relation than its formula, so the formula's own bound says nothing of it.
        finding = self.comparisons[0].measurement.finding if self.comparisons else None
        if finding and finding.slip:
            return finding.evidence != "counterexample"
        return not self.misses and not self.missed_cells


@dataclass(frozen=True)
class FigureFailed:
    error: str


@dataclass(frozen=True)
class TrialMissed:
    comparisons: tuple[Comparison, ...]


@dataclass(frozen=True)
class NotRefuted:
    comparisons: tuple[Comparison, ...]


@dataclass(frozen=True)
class CellsMissed:
    cells: tuple[JudgedCell, ...]
    beside_wrong_cells: bool


@dataclass(frozen=True)
class CellsNotWrong:
    cells: tuple[JudgedCell, ...]


@dataclass(frozen=True)
class ScramblingUnnoticed:
    pass


@dataclass(frozen=True)
class ControlShowsNothing:
    """Of a refuted table."""

    control: Outcome


@dataclass(frozen=True)
class ControlGaveNoAnswer:
    control: Outcome


@dataclass(frozen=True)
class ControlPassed:
    control: Outcome


@dataclass(frozen=True)
class TrueCaseMissed:
    control: Outcome
    comparison: Comparison


@dataclass(frozen=True)
class NeverMissed:
    prediction: str


@dataclass(frozen=True)
class DataNotOpened:
    pass


@dataclass(frozen=True)
class NoSlipRefuted:
    pass


@dataclass(frozen=True)
class NotProved:
    """Each prediction that `proof: required` is still waiting for."""

    comparisons: tuple[Comparison, ...]


# Why a claim is flagged.
Fault = (
    Obstacle
    | FigureFailed
    | TrialMissed
    | NotRefuted
    | CellsMissed
    | CellsNotWrong
    | ScramblingUnnoticed
    | ControlShowsNothing
    | ControlGaveNoAnswer
    | ControlPassed
    | TrueCaseMissed
    | NeverMissed
    | DataNotOpened
    | NoSlipRefuted
    | NotProved
)


@dataclass(frozen=True)
class Judgement:
    claim: Claim
    status: Status
    faults: tuple[Fault, ...] = ()
    trial: Outcome | None = None
    controls: tuple[Outcome, ...] = ()
    evidence: Evidence | None = None
    undermined_by: tuple[str, ...] = ()

    @property
    def flagged(self) -> bool:
        return self.status in FLAGGED

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return (self.trial, *self.controls) if self.trial else ()
