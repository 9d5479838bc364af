"""Takes a ledger from records to verdicts: plan, reuse, run, judge. Every door into claimbook leads here."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing

from claimbook.freshness.reuse import Freshness, Standing
from claimbook.git.versions import Lineage, current_version
from claimbook.judging.judge import judge
from claimbook.layout import slashed
from claimbook.model.history import WITHDRAWN, Result
from claimbook.model.jobs import Call, Unit
from claimbook.model.receipts import Habits, Receipt
from claimbook.planning import calls, plan
from claimbook.records.ledger import Ledger
from claimbook.reports import cells, notation
from claimbook.reports.verdicts import Evaluation, Verdict
from claimbook.running.setup import Executor, Setup, passed_variables, user_path
from claimbook.storage.database import Database

# Told how many jobs are done, and how many there are.
Progress = Callable[[int, int], None]

# A job that last took less than this is ordered by file instead, so that it can share a batch.
LONG_SECONDS = 0.2
# The longest chain of checks, each reading what the one before saved, that one run follows.
MOST_ROUNDS = 5
NEVER_RUN = Habits(seconds=0.0, writes=False)


class Workspace:
    """A ledger, with the store that keeps its results and the executor that runs its jobs."""

    def __init__(self, ledger: Ledger, store: Database, executor: Executor) -> None:
        self.ledger, self.store, self.executor = ledger, store, executor
        self.setup = setup_for(ledger)

    def evaluate(
        self,
        selectors: Iterable[str] = (),
        *,
        fresh: bool = False,
        seed: int | None = None,
        figures: bool = False,
        progress: Progress | None = None,
    ) -> Evaluation:
        """Runs what the selected claims and their premises need, and judges them."""
        ledger = self.ledger
        seed = ledger.settings.seed if seed is None else seed
        selected = ledger.select(selectors)
        needed = ledger.with_premises(selected)
        # Before any check has run, since one may write files.
        version = current_version(ledger.root)
        units = plan(ledger, needed, seed, figures=figures)
        freshness = Freshness(self.setup.root, self.setup.fingerprint(), units)
        receipts = {} if fresh else self._stored(units, freshness, {Standing.REUSABLE})
        pending = [unit for unit in units if unit[0].call not in receipts]
        ran: set[Call] = set()
        for _ in range(MOST_ROUNDS):
            if not pending:
                break
            new = self._run_and_store(pending, freshness, progress)
            ran |= new.keys()
            receipts |= new if figures else {call: r.without_drawing_errors() for call, r in new.items()}
            if not any(receipt.footprint.written for receipt in new.values()):
                break
            # One check may read what another has just saved.
            before, freshness = freshness, Freshness(self.setup.root, self.setup.fingerprint(), units)
            pending = [unit for unit in units if freshness.is_overtaken(unit, receipts, before)]
        verdicts = self._judged(needed, receipts)
        others = (claim for id_, claim in ledger.claims.items() if id_ not in verdicts)
        in_use = [*receipts, *(call for claim in others for call in calls(ledger, claim))]
        results = {id_: _result(verdict) for id_, verdict in verdicts.items()}
        results |= dict.fromkeys(ledger.withdrawn, Result(WITHDRAWN, ""))
        self.store.finish_run(results, seed, Lineage(ledger.root, version), in_use)
        return Evaluation(
            ledger,
            {id_: verdicts[id_] for id_ in selected},
            seed,
            len(ran),
            len(receipts) - len(ran),
            version,
        )

    def recall(self, selectors: Iterable[str] = ()) -> Evaluation:
        """The verdicts that stored receipts give, running nothing. An outdated one gives "not run"."""
        ledger, seed = self.ledger, self.ledger.settings.seed
        selected = ledger.select(selectors)
        needed = ledger.with_premises(selected)
        units = plan(ledger, needed, seed)
        freshness = Freshness(self.setup.root, self.setup.fingerprint(), units)
        receipts = self._stored(units, freshness, {Standing.REUSABLE, Standing.LAST_KNOWN})
        verdicts = self._judged(needed, receipts)
        chosen = {id_: verdicts[id_] for id_ in selected}
        return Evaluation(ledger, chosen, seed, 0, len(receipts), current_version(ledger.root))

    def run(self, units: Sequence[Unit], progress: Progress | None = None) -> Iterator[list[Receipt]]:
        """Runs these jobs, the long ones first, and yields their receipts in groups. Stores nothing."""
        habits = self.store.habits({job.call for unit in units for job in unit})
        ordered = [_with_habits(unit, habits) for unit in sorted(units, key=lambda unit: _rank(unit, habits))]
        done, total = 0, sum(map(len, units))
        report = progress or (lambda done, total: None)
        report(done, total)
        with closing(self.executor(self.setup, ordered)) as groups:
            for group in groups:
                yield group
                done += len(group)
                report(done, total)

    def _run_and_store(
        self, units: list[Unit], freshness: Freshness, progress: Progress | None
    ) -> dict[Call, Receipt]:
        self.store.prepare()
        freshness.before_running()
        receipts: dict[Call, Receipt] = {}
        for group in map(freshness.completed, self.run(units, progress)):
            self.store.save([freshness.storable(receipt) for receipt in group])
            receipts |= {receipt.job.call: receipt for receipt in group}
        return receipts

    def _stored(self, units: list[Unit], freshness: Freshness, wanted: set[Standing]) -> dict[Call, Receipt]:
        """The stored receipts of each unit whose jobs all have one of the wanted standings."""
        stored = self.store.receipts(job for unit in units for job in unit)
        return {
            job.call: stored[job.call].receipt
            for unit in units
            if all(freshness.standing(job, stored.get(job.call)) in wanted for job in unit)
            for job in unit
        }

    def _judged(self, ids: list[str], receipts: Mapping[Call, Receipt]) -> dict[str, Verdict]:
        return {id_: Verdict.of(judgement) for id_, judgement in judge(self.ledger, ids, receipts).items()}


def setup_for(ledger: Ledger) -> Setup:
    settings = ledger.settings
    passed = passed_variables(settings.pass_env)
    # A value that a record spells out in a measurement's name is public, and hiding it would lose that name.
    names = [name for claim in ledger.claims.values() for name in (*claim.predicts, *claim.given)]
    secrets = tuple(
        variable for variable, value in passed.items() if not any(value in name for name in names)
    )
    return Setup(slashed(ledger.root), passed, settings.memory, settings.launcher, secrets, user_path())


def _rank(unit: Unit, habits: Mapping[Call, Habits]) -> tuple[float, str, int]:
    seconds = sum(habits.get(job.call, NEVER_RUN).seconds for job in unit)
    return -seconds if seconds >= LONG_SECONDS else 0.0, unit[0].file, unit[0].entropy or 0


def _with_habits(unit: Unit, habits: Mapping[Call, Habits]) -> Unit:
    if any(habits.get(job.call, NEVER_RUN).writes for job in unit):
        return tuple(job._replace(known_to_write=True) for job in unit)
    return unit


def _result(verdict: Verdict) -> Result:
    comparisons = verdict.trial.comparisons if verdict.trial else ()
    measured = [f"{c.name}: {notation.span(c.measurement)}" for c in comparisons]
    if verdict.trial and verdict.trial.cells:
        measured.append(cells.score(verdict.trial))
    return Result(
        verdict.status, verdict.message or "; ".join(measured), verdict.claim.title, verdict.claim.statement
    )
