"""Whether a check's controls have shown that it could come out otherwise."""

from collections.abc import Iterator

from claimbook.judging.outcomes import (
    ControlPassed,
    ControlShowsNothing,
    Fault,
    NeverMissed,
    Outcome,
    ScramblingUnnoticed,
    TrueCaseMissed,
)
from claimbook.model.tables import TABLE


def weak_support(trial: Outcome, controls: tuple[Outcome, ...]) -> Iterator[Fault]:
    if controls[0].is_scrambled:
        # One miss is enough, since a number such as the degrees of freedom may rightly stay.
        if controls[0].met:
            yield ScramblingUnnoticed()
        return
    yield from (ControlPassed(control) for control in controls if control.met)
    missed = {comparison.name for control in controls for comparison in control.misses}
    yield from (NeverMissed(c.name) for c in trial.comparisons if c.name not in missed)
    if trial.cells and not any(control.missed_cells for control in controls):
        yield NeverMissed(TABLE)


def weak_refutation(trial: Outcome, controls: tuple[Outcome, ...]) -> Iterator[Fault]:
    for control in controls:
        if control.is_scrambled:
            if not _follows_the_data(trial, control):
                yield ScramblingUnnoticed()
            continue
        yield from (TrueCaseMissed(control, comparison) for comparison in control.misses)
        meets_every_cell = len(control.cells) == len(trial.cells) and not control.missed_cells
        if not meets_every_cell and not _misses_a_sound_cell(trial, control):
            yield ControlShowsNothing(control)


def _misses_a_sound_cell(trial: Outcome, control: Outcome) -> bool:
    """The cells that the trial meets are a refuted table's true cases, if they could have been missed."""
    sound = {cell.place for cell in trial.cells if cell.met}
    return any(cell.place in sound for cell in control.missed_cells)


def _follows_the_data(trial: Outcome, scrambled: Outcome) -> bool:
    """Where the trial misses everything, a miss shows nothing, and the numbers themselves must change."""
    if len(trial.missed_cells) < len(trial.cells):
        return _misses_a_sound_cell(trial, scrambled)
    return not _numbers(scrambled) <= _numbers(trial)


def _numbers(outcome: Outcome) -> set[tuple[object, object]]:
    numbers: set[tuple[object, object]] = {(c.name, c.decisive.value) for c in outcome.comparisons}
    return numbers | {(cell.place, cell.value) for cell in outcome.cells}
