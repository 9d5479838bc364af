"""Judgements with their words, as the API returns them and every report reads them."""

import shlex
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from claimbook.judging.outcomes import Judgement
from claimbook.model.history import Version
from claimbook.model.receipts import Receipt
from claimbook.model.vocabulary import NOT_RUN, OF_A_FORMULA, STATUSES, Status
from claimbook.records.ledger import Ledger
from claimbook.reports import findings, wording


class Verdict(Judgement):
    @classmethod
    def of(cls, judgement: Judgement) -> "Verdict":
        return cls(**vars(judgement))

    @cached_property
    def message(self) -> str:
        """Why the claim is flagged, if it is."""
        return "; ".join(map(wording.fault, self.faults))

    @cached_property
    def extent(self) -> str:
        return wording.extent(self)

    @property
    def meaning(self) -> str:
        """What its status says, in a sentence."""
        if self.claim.formula and self.status in OF_A_FORMULA:
            return OF_A_FORMULA[self.status]
        has_no_true_case = self.claim.table or any(control.is_scrambled for control in self.controls)
        if self.status == "refuted" and has_no_true_case:
            return "The recomputed numbers contradict the printed ones, as recorded."
        return STATUSES.get(self.status, "Its check is running.")

    @property
    def accounts(self) -> dict[str, str]:
        """For each prediction over a domain: how its evidence was got, and what that covers."""
        comparisons = self.trial.comparisons if self.trial else ()
        return {
            c.name: findings.account(c, c.measurement.finding) for c in comparisons if c.measurement.finding
        }

    def command(self, seed: int) -> str:
        """The command that repeats it."""
        if self.trial and self.trial.drawing_error:
            return "claimbook build"
        return f"claimbook run {self.selector} --fresh --seed {seed}"

    @property
    def selector(self) -> str:
        """Its id, as a command takes it."""
        id_ = self.claim.id
        return shlex.quote(f"claims/{id_}" if id_.startswith("-") else id_)


@dataclass(frozen=True)
class Evaluation:
    """The verdicts on the selected claims, by id, and how many jobs were run and reused for them."""

    ledger: Ledger
    verdicts: dict[str, Verdict] = field(repr=False)
    seed: int
    ran: int
    reused: int
    version: Version = field(default_factory=Version)

    @property
    def receipts(self) -> list[Receipt]:
        return [outcome.receipt for verdict in self.verdicts.values() for outcome in verdict.outcomes]

    @property
    def flagged(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts.values() if verdict.flagged]


def tally(verdicts: Iterable[Verdict]) -> dict[Status, int]:
    """How many have each status, in the usual order of statuses."""
    counts = Counter(verdict.status for verdict in verdicts)
    return {status: counts[status] for status in (*STATUSES, NOT_RUN) if counts[status]}
