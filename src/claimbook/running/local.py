"""Runs jobs on this machine, so that the files which they write cannot make a result depend on timing.

Jobs first run side by side. One that is about to write under the root is stopped. It runs again afterwards,
alone and in a fixed order, and so does any job that may have met another's file unseen.
"""

import os
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from claimbook.freshness.observing import Signature, signature
from claimbook.freshness.surroundings import places
from claimbook.layout import leaves_root, located, slashed
from claimbook.model.inputs import Input
from claimbook.model.jobs import Call, Unit
from claimbook.model.receipts import Receipt
from claimbook.running.pool import Pool, cores
from claimbook.running.setup import Setup


def run_locally(
    setup: Setup, units: Sequence[Unit], *, workers: int | None = None
) -> Generator[list[Receipt], None, None]:
    with Pool(setup, min(workers or cores(), len(units))) as pool:
        writers = [unit for unit in units if _is_known_to_write(unit)]
        others = [unit for unit in units if not _is_known_to_write(unit)]
        writers += yield from _side_by_side(pool, others)
        yield from _one_by_one(pool, writers)


def _side_by_side(pool: Pool, units: Sequence[Unit]) -> Generator[list[Receipt], None, list[Unit]]:
    """Yields the receipts that no writing can have touched, and returns the other units."""
    before = _snapshot(pool.setup.root)
    to_run_alone: list[list[Receipt]] = []
    wrote_outside: list[list[Receipt]] = []
    for group in pool.run(units):
        # Writing that was not seen shows only in the files that it leaves changed.
        changed = any(map(_may_write_unseen, group)) and _snapshot(pool.setup.root) != before
        overwritten = _overwritten_inputs(group, pool.setup.root, before)
        sound = []
        for receipts in group:
            written = _written(receipts)
            wrote_inside = not all(map(leaves_root, written)) or (changed and _may_write_unseen(receipts))
            met_a_write = any(input_ in r.footprint.inputs for input_ in overwritten for r in receipts)
            if wrote_inside or met_a_write or _has_a_control_that_wrote(receipts):
                to_run_alone.append(receipts)
            elif written:
                wrote_outside.append(receipts)
            else:
                sound += receipts
        yield sound
    # Outside the root a file may be a library's cache, so only two jobs that wrote the same one are a clash.
    writers_of = Counter(path for receipts in wrote_outside + to_run_alone for path in _written(receipts))
    for receipts in wrote_outside:
        if any(writers_of[path] > 1 for path in _written(receipts)):
            to_run_alone.append(receipts)
        else:
            yield receipts
    return [tuple(receipt.job for receipt in receipts) for receipts in to_run_alone]


def _one_by_one(pool: Pool, units: list[Unit]) -> Iterator[list[Receipt]]:
    ordered = sorted(units, key=lambda unit: (unit[0].call[:2], ascii(unit[0].call), unit[0].entropy or 0))
    for _, of_one_check in groupby(ordered, key=lambda unit: unit[0].call.check):
        yield from _leaving_the_plain_files(pool, list(of_one_check))


def _leaving_the_plain_files(pool: Pool, units: list[Unit]) -> Iterator[list[Receipt]]:
    """Runs one check's units, so that no later check can read what a control wrote."""
    # The plain calls whose files a control may have overwritten in a way that could not be undone.
    to_save_again: dict[Call, Unit] = {}
    for unit in units:
        before = _snapshot(pool.setup.root)
        receipts = yield from _run_alone(pool, unit)
        changed = _may_write_unseen(receipts) and _snapshot(pool.setup.root) != before
        if changed or any(map(leaves_root, _written(receipts))):
            receipts = [_as_a_writer(receipt) for receipt in receipts]
            for job in (job for job in unit if job.call.control):
                plain = job.call._replace(control="", scrambled=False)
                to_save_again[plain] = (job._replace(call=plain),)
        yield receipts
    for unit in to_save_again.values():
        yield from _run_alone(pool, unit)


def _run_alone(pool: Pool, unit: Unit) -> Generator[list[Receipt], None, list[Receipt]]:
    """Returns the unit's receipts, and yields only empty groups meanwhile."""
    receipts = []
    for group in pool.run([unit], alone=True):
        receipts += [receipt for finished in group for receipt in finished]
        yield []
    return receipts


def _snapshot(root: str) -> dict[str, Signature]:
    """A folder's own signature shows a scratch file that came and went."""
    return {path: signature(path) for path, _ in places(root)}


def _overwritten_inputs(group: list[list[Receipt]], root: str, before: dict[str, Signature]) -> set[Input]:
    """The files that these jobs read, and that have changed since the snapshot."""
    inputs = {input_ for receipts in group for receipt in receipts for input_ in receipt.footprint.inputs}
    overwritten = set()
    for input_ in inputs:
        path = slashed(os.path.normpath(located(root, input_.path)))
        if input_.aspect == "content" and path in before and signature(path) != before[path]:
            overwritten.add(input_)
    return overwritten


def _is_known_to_write(unit: Unit) -> bool:
    return any(job.known_to_write for job in unit)


def _may_write_unseen(receipts: list[Receipt]) -> bool:
    """An opaque job may. So may one that crashed or ran out of time, since its trace is lost."""
    return any(receipt.footprint.opaque or not receipt.footprint.inputs for receipt in receipts)


def _has_a_control_that_wrote(receipts: list[Receipt]) -> bool:
    """It may have overwritten the file of a plain call that is cached, and so not in this run."""
    return any(receipt.job.call.control and receipt.footprint.written for receipt in receipts)


def _written(receipts: list[Receipt]) -> set[str]:
    return {path for receipt in receipts for path in receipt.footprint.written}


def _as_a_writer(receipt: Receipt) -> Receipt:
    """So that it runs alone from the start next time."""
    return receipt._replace(footprint=replace(receipt.footprint, written=(".",)))
