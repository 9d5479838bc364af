"""Takes a ledger from records to verdicts. Every door into claimbook comes through here."""

from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial

from claimbook import notation
from claimbook.errors import ClaimbookError
from claimbook.history import Entry
from claimbook.jobs import calls, plan
from claimbook.receipts import Call, Job
from claimbook.records.ledger import Ledger
from claimbook.running.pool import run_locally
from claimbook.running.setup import Executor, Setup, passed_variables
from claimbook.storage.cache import Cache
from claimbook.storage.database import Database
from claimbook.verdicts import Evaluation, Verdict, judge

# Told how many jobs are done, and how many there are.
Progress = Callable[[int, int], None]

# A job that last took less than this is ordered by file instead, so that it can share a batch.
LONG_SECONDS = 0.2


def evaluate(
    ledger: Ledger,
    selectors: Iterable[str] = (),
    *,
    fresh: bool = False,
    seed: int | None = None,
    jobs: int | None = None,
    figures: bool = False,
    scheduler: str | None = None,
    debug: bool = False,
    progress: Progress | None = None,
) -> Evaluation:
    """Runs what the selected claims and their premises need, and judges them.

    `fresh` uses no stored receipt. `seed` replaces the ledger's, and the run is then not stored. `jobs` is
    the number of workers. `figures` draws the pictures. `scheduler` is a dask.distributed address. `debug`
    runs the checks in this process, stops in pdb at an exception, and stores nothing.
    """
    selected = ledger.select([selectors] if isinstance(selectors, str) else selectors)
    needed = ledger.with_premises(selected)
    seed = ledger.settings.seed if seed is None else seed
    stored = seed == ledger.settings.seed and not debug
    planned = plan(ledger, needed, seed, figures=figures)
    setup, database = setup_for(ledger), Database(ledger.root)
    cache = Cache(ledger, setup, database)
    receipts = {} if fresh or debug else cache.reusable(planned, _patience(ledger, needed))
    pending = [job for call, job in planned.items() if call not in receipts]
    if pending:
        executor = executor_for(ledger, jobs, scheduler, debug=debug)
        reused, report = len(receipts), progress or (lambda done, total: None)
        keep = cache.keeper() if stored else None
        report(0, len(pending))
        with closing(executor(setup, longest_first(pending, database.durations()))) as groups:
            for group in groups:
                if keep:
                    keep(group)
                receipts.update((receipt.job.call, receipt) for receipt in group)
                report(len(receipts) - reused, len(pending))
    verdicts = judge(ledger, selected, receipts)
    if stored:
        in_use = planned if len(needed) == len(ledger.claims) else plan(ledger, ledger.claims, seed)
        database.finish_run({id_: (v.status, _summary(v)) for id_, v in verdicts.items()}, seed, in_use)
    return Evaluation(
        ledger, {id_: verdicts[id_] for id_ in selected}, seed, len(pending), len(planned) - len(pending)
    )


def recall(ledger: Ledger, selectors: Iterable[str] = ()) -> Evaluation:
    """The verdicts that stored receipts give, running nothing. Without a current one a claim is "not run"."""
    selected, seed = ledger.select(selectors), ledger.settings.seed
    cache = Cache(ledger, setup_for(ledger), Database(ledger.root))
    receipts = cache.latest(plan(ledger, ledger.with_premises(selected), seed))
    verdicts = judge(ledger, selected, receipts)
    return Evaluation(ledger, {id_: verdicts[id_] for id_ in selected}, seed, 0, len(receipts))


def history(ledger: Ledger, claim: str | None = None) -> list[Entry]:
    """The past results of one claim, or of all, oldest first."""
    return Database(ledger.root).history(claim)


def setup_for(ledger: Ledger) -> Setup:
    return Setup(str(ledger.root), passed_variables(ledger.settings.pass_env), ledger.settings.memory)


def executor_for(ledger: Ledger, jobs: int | None, scheduler: str | None, *, debug: bool = False) -> Executor:
    if debug and scheduler:
        raise ClaimbookError("--pdb runs the checks in this process, so it cannot go with --scheduler")
    if debug:
        from claimbook.running.debugging import run_here

        return run_here
    if scheduler:
        from claimbook.running.cluster import run_on_cluster

        return partial(run_on_cluster, address=scheduler, declared=ledger.data)
    return partial(run_locally, workers=jobs)


def longest_first(jobs: Iterable[Job], durations: dict[Call, float]) -> list[Job]:
    def rank(job: Job) -> tuple[float, str]:
        seconds = durations.get(job.call, 0.0)
        return -seconds if seconds >= LONG_SECONDS else 0.0, job.file

    return sorted(jobs, key=rank)


def _patience(ledger: Ledger, ids: Iterable[str]) -> dict[Call, float]:
    """The shortest time-out among the claims that share each call."""
    claims = sorted((ledger.claims[id_] for id_ in ids), key=ledger.timeout, reverse=True)
    return {call: ledger.timeout(claim) for claim in claims for call in calls(ledger, claim)}


def _summary(verdict: Verdict) -> str:
    comparisons = verdict.trial.comparisons if verdict.trial else ()
    return verdict.message or "; ".join(f"{c.name}: {notation.span(c.measurement)}" for c in comparisons)
