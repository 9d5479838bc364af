"""Runs the checks that draw random numbers on many fresh seeds, looking for one that flags a claim."""

import json
import secrets
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from claimbook.judging.judge import judge_claim
from claimbook.judging.outcomes import Comparison
from claimbook.model.jobs import Call
from claimbook.model.receipts import Receipt
from claimbook.planning import calls, plan
from claimbook.records.counterexamples import Counterexample, is_numbers, keep
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.reports.verdicts import Verdict
from claimbook.workspace import Progress, Workspace


@dataclass
class Findings:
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
        if self.closest:
            candidates.append(self.closest)
        choose = max if verdict.claim.expect == "refuted" else min
        self.closest = choose(candidates, key=lambda candidate: candidate[0].margin)

    def counterexample(self) -> Counterexample | None:
        """The one to keep: the shortest case, or else the first seed on which the trial missed."""
        found = []
        for seed, verdict in sorted(self.flagged.items()):
            if verdict.trial and verdict.status == "failing" and verdict.claim.expect != "refuted":
                misses = [miss for miss in verdict.trial.misses if miss.prediction.for_ == "all"]
                found += [_to_keep(verdict.trial.receipt, miss, seed) for miss in misses]
        return min(found, key=lambda kept: len(kept.case), default=None)


def _to_keep(receipt: Receipt, miss: Comparison, seed: int) -> Counterexample:
    study, finding = receipt.job.study, miss.measurement.finding
    if (
        study
        and finding
        and finding.case
        and "rng" not in study.parameters
        and not receipt.footprint.unseeded
    ):
        # An input that an equation made irrational is found again from that equation.
        case = json.dumps(finding.case, ensure_ascii=False).replace("≈", "")
        if is_numbers(list(json.loads(case).values())):
            return Counterexample(case=case)
    return Counterexample(seed=seed)


def keep_counterexamples(ledger: Ledger, found: dict[str, Findings]) -> list[str]:
    """Adds one for each claim that was refuted, and gives those claims' ids."""
    new = {}
    for id_, findings in found.items():
        if (kept := findings.counterexample()) and kept not in ledger.counterexamples.get(id_, ()):
            new[id_] = kept
    keep(ledger.root, new.items())
    return list(new)


def hunt(
    workspace: Workspace, selectors: Iterable[str] = (), *, seeds: int, progress: Progress | None = None
) -> dict[str, Findings]:
    """The findings for each selected claim whose check draws. Give it a workspace that stores nothing."""
    # What was found before would only be found again.
    ledger = replace(workspace.ledger, counterexamples={})
    claims = _that_draw(workspace, [ledger.claims[id_] for id_ in ledger.select(selectors)])
    found = {claim.id: Findings() for claim in claims}
    if not found:
        return found
    first = ledger.settings.seed + 1 + secrets.randbelow(10**9)
    units = [unit for seed in range(first, first + seeds) for unit in plan(ledger, found, seed)]
    users = defaultdict(list)
    for claim in claims:
        for call in calls(ledger, claim):
            users[call].append(claim)

    # By claim and seed. Receipts are judged and dropped as soon as they are all in, so memory stays flat.
    waiting: dict[tuple[str, int], dict[Call, Receipt]] = defaultdict(dict)
    for group in workspace.run(units, progress):
        for receipt in group:
            seed = receipt.job.entropy or 0
            for claim in users[receipt.job.call]:
                waiting[claim.id, seed][receipt.job.call] = receipt.without_drawing_errors()
                if len(waiting[claim.id, seed]) == len(calls(ledger, claim)):
                    judgement = judge_claim(ledger, claim, waiting.pop((claim.id, seed)))
                    found[claim.id].add(seed, Verdict.of(judgement))
    return found


def _that_draw(workspace: Workspace, claims: list[Claim]) -> list[Claim]:
    """Those whose checks take an `rng`, and those that turn out to draw without one."""
    checks = workspace.ledger.checks
    drawing = {c.id for c in claims if c.domain is not None or (c.check and checks[c.check].seeded)}
    if others := [claim.id for claim in claims if claim.check and claim.id not in drawing]:
        verdicts = workspace.evaluate(others).verdicts
        drawing |= {
            id_ for id_ in others if any(o.receipt.footprint.unseeded for o in verdicts[id_].outcomes)
        }
    return [claim for claim in claims if claim.id in drawing]
