"""Runs the checks that draw random numbers on many fresh seeds, looking for one that flags a claim."""

import json
import secrets
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from claimbook.judging.judge import judge_claim
from claimbook.judging.outcomes import Comparison
from claimbook.model.jobs import Call, Job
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
    # Whether it is proved, so that no seed was tried.
    is_settled: bool = False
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
    selected = ledger.select(selectors)
    usual = _usual_verdicts(workspace, [ledger.claims[id_] for id_ in selected])
    claims = [ledger.claims[id_] for id_ in selected if _draws(ledger, ledger.claims[id_], usual.get(id_))]
    found = {claim.id: Findings() for claim in claims}
    known = {o.receipt.job.call: o.receipt for v in usual.values() if not v.flagged for o in v.outcomes}
    settled = {call: receipt for call, receipt in known.items() if _is_settled(receipt)}
    users = defaultdict(list)
    for claim in claims:
        if not (open_calls := [call for call in calls(ledger, claim) if call not in settled]):
            found[claim.id].is_settled = True
            found[claim.id].add(ledger.settings.seed, usual[claim.id])
        for call in open_calls:
            users[call].append(claim)
    first = ledger.settings.seed + 1 + secrets.randbelow(10**9)
    units = [
        tuple(_with_proofs(job, known.get(job.call)) for job in unit)
        for seed in range(first, first + seeds)
        for unit in plan(ledger, found, seed)
        if unit[0].call not in settled
    ]

    # By claim and seed. Receipts are judged and dropped as soon as they are all in, so memory stays flat.
    waiting: dict[tuple[str, int], dict[Call, Receipt]] = defaultdict(dict)
    for group in workspace.run(units, progress) if units else ():
        for receipt in group:
            seed = receipt.job.entropy or 0
            for claim in users[receipt.job.call]:
                waiting[claim.id, seed][receipt.job.call] = receipt.without_drawing_errors()
                if all(call in waiting[claim.id, seed] or call in settled for call in calls(ledger, claim)):
                    judgement = judge_claim(ledger, claim, ChainMap(waiting.pop((claim.id, seed)), settled))
                    found[claim.id].add(seed, Verdict.of(judgement))
    return found


def _usual_verdicts(workspace: Workspace, claims: list[Claim]) -> Mapping[str, Verdict]:
    """On the ledger's own seed. They show what is proved, and which checks draw without an `rng`."""
    checks = workspace.ledger.checks
    ids = [c.id for c in claims if c.domain is not None or (c.check and not checks[c.check].seeded)]
    return workspace.evaluate(ids).verdicts if ids else {}


def _draws(ledger: Ledger, claim: Claim, usual: Verdict | None) -> bool:
    if claim.domain is not None or (claim.check and ledger.checks[claim.check].seeded):
        return True
    return bool(usual and any(outcome.receipt.footprint.unseeded for outcome in usual.outcomes))


def _is_settled(receipt: Receipt) -> bool:
    """Whether no seed can undo it: a proof of the whole domain, or a control's confirmed counterexample."""
    study = receipt.job.study
    findings = [each.finding for each in receipt.measurements.values() if each.finding]
    if not study or not findings or receipt.job.together:
        return False
    if all(each.leaves_no_case for each in findings):
        return True
    misses = [each for each in findings if each.evidence == "counterexample"]
    return not study.is_trial and bool(misses) and not any(miss.obstacle for miss in misses)


def _with_proofs(job: Job, usual: Receipt | None) -> Job:
    """How far a proof gets is the same under every seed, so only the rest has to be searched again."""
    if not job.study or not usual:
        return job
    findings = {name: each.finding for name, each in usual.measurements.items()}
    proofs = tuple(
        (name, each) for name, each in findings.items() if each and each.evidence in ("proved", "searched")
    )
    return job._replace(study=job.study._replace(proofs=proofs))
