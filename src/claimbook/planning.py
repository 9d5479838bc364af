"""From records to jobs: which calls the claims need. Claims that share a call share its job."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable

from claimbook.layout import is_within
from claimbook.model.jobs import SCRAMBLED, Call, CheckRef, Job, Unit
from claimbook.model.studies import SLIP, Study
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim


def calls(ledger: Ledger, claim: Claim) -> list[Call]:
    """The claim's trial, the same on each seed that a hunt kept, and then its controls."""
    if claim.id not in ledger.planned:
        ledger.planned[claim.id] = _calls(ledger, claim)
    return ledger.planned[claim.id]


def _calls(ledger: Ledger, claim: Claim) -> list[Call]:
    if not claim.subject:
        return []
    data = _handed_data(ledger, claim)
    trial = Call(claim.subject, claim.variant or "", data=data)
    controls = [Call(trial.check, name, data=data) for name in _control_names(ledger, claim)]
    if data and not controls:
        controls = [trial._replace(control=SCRAMBLED, scrambled=True)]
    if claim.domain is not None:
        trial = trial._replace(study=_digest(_study(ledger, claim, is_trial=True)))
        of_controls = _digest(_study(ledger, claim, is_trial=False))
        controls = [control._replace(study=of_controls) for control in controls]
    seeds = [kept.seed for kept in ledger.counterexamples.get(claim.id, ()) if kept.seed is not None]
    return [trial, *(trial._replace(kept_seed=seed) for seed in seeds), *controls]


def _handed_data(ledger: Ledger, claim: Claim) -> tuple[str, ...]:
    takes_data = claim.check and ledger.checks[claim.check].takes_data and "data" not in claim.over
    return claim.data if claim.run or takes_data else ()


def _control_names(ledger: Ledger, claim: Claim) -> tuple[str, ...]:
    if claim.run:
        return ()
    if not claim.check:
        # A refuted formula has a confirmed counterexample, which needs no control.
        return () if claim.expect == "refuted" else (SLIP,)
    return ("",) if claim.variant else claim.controls or ledger.checks[claim.check].controls


def _study(ledger: Ledger, claim: Claim, *, is_trial: bool) -> Study:
    assert claim.domain is not None
    # By name: the goals share draws and normal forms, and the order of `predicts` must not change a status.
    goals = tuple(claim.predictions[name].goal(name) for name in sorted(claim.predictions))
    kept = tuple(kept.case for kept in ledger.counterexamples.get(claim.id, ()) if kept.case)
    parameters = ledger.checks[claim.check].parameters if claim.check else ()
    return Study(claim.domain, goals, claim.formula or "", parameters, kept if is_trial else (), is_trial)


def _digest(study: Study) -> str:
    return hashlib.sha256(ascii(study).encode()).hexdigest()[:32]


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
    studies = {}
    trials = set()
    for claim in claims:
        trial, *others = calls(ledger, claim)
        for call in (trial, *others):
            timeouts[call].append(ledger.timeout(claim))
            is_trial = call is trial or call.kept_seed is not None
            if is_trial:
                trials.add(call)
            if call.study:
                studies[call] = _study(ledger, claim, is_trial=is_trial)
    together = runs_together(ledger, check.file)
    data, units = tuple(sorted({path for claim in claims for path in claim.data})), _units(claims)
    is_seeded = bool(check.file) and ledger.checks[check].seeded
    wants_cells = any(claim.table for claim in claims)
    jobs = []
    for call, allowed in timeouts.items():
        own_seed = seed if call.kept_seed is None else call.kept_seed
        job = Job(
            call,
            seed=own_seed if call.study or is_seeded else None,
            timeout=max(allowed),
            shortest_timeout=min(allowed),
            # Drawing may change what later jobs of the process find, so there it is never left out.
            draw_figures=call in trials and (figures or together),
            data=call.data or data,
            units=units,
            together=together,
            entropy=None if own_seed == ledger.settings.seed else own_seed,
            study=studies.get(call),
            wants_cells=wants_cells,
        )
        jobs.append(job)
    return jobs


def _units(claims: Collection[Claim]) -> tuple[tuple[str, str], ...]:
    predictions = [item for claim in claims for item in (*claim.predicts.items(), *claim.given.items())]
    return tuple(sorted({(name, prediction.units) for name, prediction in predictions if prediction.units}))


def _place(ledger: Ledger, call: Call) -> tuple[str, int, int, str, int, tuple[str, ...]]:
    """In the order of the file, with each plain call before its controls."""
    check = ledger.checks[call.check]
    control = ("", *check.controls, SCRAMBLED).index(call.control)
    kept_seed = -1 if call.kept_seed is None else call.kept_seed
    return call.check.file, check.line, control, call.study, kept_seed, call.data
