"""Runs the seeded checks on many fresh seeds, looking for one that flags a claim. Stores nothing."""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field

from claimbook.evaluation import Progress, executor_for, setup_for
from claimbook.jobs import calls, plan
from claimbook.receipts import Call, Receipt
from claimbook.records.ledger import Ledger
from claimbook.verdicts import Comparison, Verdict, judge_claim


@dataclass
class Quarry:
    """What the hunt found for one claim."""

    cases: int = 0
    # The trial that came nearest to the other side of a bound, or went furthest past it, and its seed.
    closest: tuple[Comparison, int] | None = None
    flagged: dict[int, Verdict] = field(default_factory=dict)

    def add(self, seed: int, verdict: Verdict) -> None:
        if verdict.flagged:
            self.flagged[seed] = verdict
        if not verdict.trial or not verdict.trial.comparisons:
            return
        self.cases += max(comparison.measurement.size for comparison in verdict.trial.comparisons)
        candidates = [(comparison, seed) for comparison in verdict.trial.comparisons]
        sign = -1 if verdict.claim.expect == "refuted" else 1
        self.closest = min(
            candidates + ([self.closest] if self.closest else []), key=lambda c: sign * c[0].margin
        )


def hunt(
    ledger: Ledger,
    selectors: Iterable[str] = (),
    *,
    seeds: int,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> dict[str, Quarry]:
    """The findings for each selected claim whose check takes an `rng`."""
    claims = [ledger.claims[id_] for id_ in ledger.select(selectors)]
    by_check = defaultdict(list)
    for claim in claims:
        if claim.check and ledger.checks[claim.check].seeded:
            by_check[claim.check].append(claim)
    found = {claim.id: Quarry() for claim in claims if claim.check in by_check}
    needed = {
        check: {c for claim in group for c in calls(ledger, claim)} for check, group in by_check.items()
    }
    first = ledger.settings.seed + 1 + secrets.randbelow(10**9)
    planned = sorted(plan(ledger, found, first).values())
    pending = sorted(
        (job._replace(seed=seed) for seed in range(first, first + seeds) for job in planned),
        key=lambda j: j.check,
    )
    # A seed's receipts are judged and dropped as soon as they are all in, so memory stays flat.
    waiting: dict[tuple[str, int], dict[Call, Receipt]] = defaultdict(dict)
    done = 0
    if not pending:
        return found
    with closing(executor_for(ledger, jobs, scheduler)(setup_for(ledger), pending)) as groups:
        for group in groups:
            for receipt in group:
                key = check, seed = receipt.job.check, receipt.job.seed or 0
                waiting[key][receipt.job.call] = receipt
                if len(waiting[key]) == len(needed[check]):
                    receipts = waiting.pop(key)
                    for claim in by_check[check]:
                        found[claim.id].add(seed, judge_claim(ledger, claim, receipts))
            done += len(group)
            if progress:
                progress(done, len(pending))
    return found
