"""From records to jobs: which calls the claims need. Claims that share a call share its job."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from claimbook.layout import is_within
from claimbook.model.jobs import Call, CheckRef, Job, Unit
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim


def calls(ledger: Ledger, claim: Claim) -> list[Call]:
    """The claim's trial, and then its controls."""
    if not claim.check:
        return []
    if claim.variant:
        return [Call(claim.check, claim.variant), Call(claim.check)]
    controls = claim.controls or ledger.checks[claim.check].controls
    return [Call(claim.check), *(Call(claim.check, name) for name in controls)]


def runs_together(ledger: Ledger, file: str) -> bool:
    return any(is_within(file, path) for path in ledger.settings.together)


def plan(ledger: Ledger, ids: Iterable[str], seed: int, *, figures: bool = False) -> list[Unit]:
    """The jobs that these claims need. Nothing in a job depends on which other claims were selected."""
    wanted = dict.fromkeys(call for id_ in ids for call in calls(ledger, ledger.claims[id_]))
    whole_files = {file for file in {call.check.file for call in wanted} if runs_together(ledger, file)}
    checks = {call.check for call in wanted} | {ref for ref in ledger.users if ref.file in whole_files}
    jobs = {job.call: job for check in checks for job in _jobs_of(ledger, check, seed, figures=figures)}

    by_file = defaultdict(list)
    for job in sorted(
        (job for job in jobs.values() if job.together), key=lambda job: _place(ledger, job.call)
    ):
        by_file[job.file].append(job)
    singles = [(jobs[call],) for call in wanted if not jobs[call].together]
    return [*singles, *map(tuple, by_file.values())]


def _jobs_of(ledger: Ledger, check: CheckRef, seed: int, *, figures: bool) -> list[Job]:
    """One for each call of this check that any claim needs."""
    claims = ledger.users[check]
    timeouts = defaultdict(list)
    trials = set()
    for claim in claims:
        needed = calls(ledger, claim)
        trials.add(needed[0])
        for call in needed:
            timeouts[call].append(ledger.timeout(claim))
    together = runs_together(ledger, check.file)
    data, units = tuple(sorted({path for claim in claims for path in claim.data})), _units(claims)
    return [
        Job(
            call,
            seed=seed if ledger.checks[check].seeded else None,
            timeout=max(allowed),
            shortest_timeout=min(allowed),
            # Drawing may change what later jobs of the process find, so there it is never left out.
            draw_figures=call in trials and (figures or together),
            data=data,
            units=units,
            together=together,
            entropy=None if seed == ledger.settings.seed else seed,
        )
        for call, allowed in timeouts.items()
    ]


def _units(claims: Collection[Claim]) -> tuple[tuple[str, str], ...]:
    predictions = [item for claim in claims for item in (*claim.predicts.items(), *claim.given.items())]
    return tuple(sorted({(name, prediction.units) for name, prediction in predictions if prediction.units}))


def _place(ledger: Ledger, call: Call) -> tuple[str, int, int]:
    """In the order of the file, with each plain call before its controls."""
    check = ledger.checks[call.check]
    return call.check.file, check.line, ("", *check.controls).index(call.control)
