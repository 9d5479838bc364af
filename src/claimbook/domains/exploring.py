"""Looks for a counterexample in one space: first by drawing or enumerating, and then by searching."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import chain, product

import numpy as np

from claimbook.domains import (
    closing_in,
    drawing,
    enumerating,
    exhausting,
    lines,
    matching,
    plainness,
    searching,
)
from claimbook.domains.confirming import FLOAT_CHECK_DECADES, Confirmer, pooling_refusal
from claimbook.domains.exact import Exact, Miss
from claimbook.domains.sampling import Sample, Sampler
from claimbook.domains.space import Space
from claimbook.domains.subjects import Subject
from claimbook.domains.tally import Tally
from claimbook.model.studies import Goal, Study
from claimbook.proving.expressions import Expr, walk
from claimbook.proving.statements import GaveUp, Undefined

# How many powers of ten the cases span either side of 1. Where nothing can be confirmed without rounding,
# wider scales would show only overflow.
FORMULA_DECADES, EXACT_CHECK_DECADES = 300, 16
REDRAWS = 10
CORNER_CASES, CORNER_STEPS = 2_000_000, 6_000_000
UNSUSPECTED_STEPS, MOST_UNSUSPECTED = 100_000, 1000
MAX_HINTS = 60
PROBE_DIGITS = 6
# A check that is not to be proved, such as a control, is traced only if more cases need a closer look.
FEW_RERUNS = 8
CASES_VERIFIED = 200
# A case's value may differ a little between batches, since an iteration goes on until all have converged.
CASES_COMPARED, BATCH_SHARE, BATCH_ROUNDING = 5, 1e-5, 1e-9


class Explorer:
    def __init__(
        self,
        subject: Subject,
        space: Space,
        study: Study,
        tally: Tally,
        rng: np.random.Generator,
    ) -> None:
        self.subject, self.space, self.rng = subject, space, rng
        self.sampler = Sampler(subject, space, study.goals, tally)
        needs_trace = subject.is_formula or (study.is_trial and not study.proofs)
        self.exact = Exact(subject, space, reruns=0 if needs_trace else FEW_RERUNS)
        tolerant = subject.is_formula and not study.is_trial
        self.confirmer = Confirmer(self.sampler, self.exact, rng, tolerant=tolerant)
        # Some of the cases that were tried, for a search to start from.
        self.drawn: Sample | None = None
        self.has_cases = False
        self.was_searched = False

    def draw(self, count: int, *, only_zeros: bool) -> None:
        """Draws again where conditions reject many, until about half that number are in the domain."""
        shares = drawing.WITH_SPECIALS if only_zeros else drawing.SPECIAL_SHARES
        count = count * len(shares) // len(drawing.SPECIAL_SHARES)
        found = 0
        for _ in range(REDRAWS):
            found += self._run(drawing.draw(self.space, self.rng, count, self.decades, self._hints, shares))
            if found >= count // 2:
                break

    def draw_at_the_edge(self) -> None:
        """Cases that only just meet the conditions."""
        assert self.drawn
        is_inside = self.drawn.violation == 0
        if self.space.conditions and not self.space.equations and is_inside.any() and not is_inside.all():
            cases = self.drawn.coordinates
            self._run(drawing.towards_the_edge(self.space, self.rng, cases[is_inside], cases[~is_inside]))

    def enumerate(self, box: list[range]) -> None:
        for rows in enumerating.chunks(box):
            self._run(rows)

    def require_cases_apart(self) -> None:
        """A check that pools its cases, as by a `max` over all, would blame the wrong one for a miss."""
        if self.subject.is_formula or not self.space.dimension:
            return
        sample = self.sampler.run(drawing.draw(self.space, self.rng, 40, 0, ()), counts=False)
        rows = sample.coordinates[sample.violation == 0][:CASES_COMPARED]
        if self.sampler.raised or len(rows) < 2:
            return
        together = self.sampler.values(rows)
        apart = [self.sampler.values(row[None]) for row in rows]
        for index, goal in product(range(len(rows)), self.sampler.goals):
            alone = apart[index][goal.name].values[0]
            among_others = together[goal.name].values[index]
            is_same = alone.shape == among_others.shape and np.allclose(
                alone, among_others, rtol=BATCH_SHARE, atol=max(BATCH_ROUNDING, goal.slack), equal_nan=True
            )
            if not is_same and not self.subject.is_random:
                raise pooling_refusal(goal)

    def has_a_sure_case(self) -> bool:
        """Floats may meet a condition that no real number does, such as `x + 1 <= x`."""
        rows = self.cases_inside()
        if not self.space.conditions:
            return bool(len(rows))
        spread = rows[:: 1 + len(rows) // CASES_VERIFIED]
        return any(self.space.exactly(plainness.as_point(row)) is not None for row in spread)

    def cases_inside(self) -> np.ndarray:
        if not self.drawn:
            return np.empty((0, self.space.dimension))
        inside: np.ndarray = self.drawn.coordinates[self.drawn.violation == 0]
        return inside

    def take_as_proved(self, goal: Goal, positive: tuple[str, ...]) -> None:
        """The proof covers this space, except where one of the `positive` arrays has a zero."""
        columns = range(self.space.dimension)
        self.confirmer.unproved_zeros[goal.name] = [
            i for name in positive for i in columns[self.space.columns[name]]
        ]

    def is_proved(self, goal: Goal) -> bool:
        return self.confirmer.unproved_zeros.get(goal.name) == []

    def has_only_zeros_left(self, goal: Goal) -> bool:
        return bool(self.confirmer.unproved_zeros.get(goal.name))

    def unsuspected(self, goal: Goal, share: float = 1) -> Miss | None:
        """Floats can hide a miss, so some cases are tried without rounding: the closest, and any."""
        if not self.drawn or not self.can_run_exactly:
            return None
        inside = self._open_rows(goal)
        closest = inside[np.argsort(searching.scores(self.drawn, goal, "relative")[inside], kind="stable")]
        # Those that floats cannot tell from the bound come in no telling order.
        ties = inside[abs(self.drawn.margins[goal.name].relative[inside]) < 1e-13]
        rows = chain.from_iterable(zip(closest, inside, chain(ties, inside), strict=False))
        points = (plainness.as_point(self.drawn.coordinates[row]) for row in dict.fromkeys(rows))
        return self.confirmer.among(
            goal, points, int(UNSUSPECTED_STEPS * share), int(MOST_UNSUSPECTED * share)
        )

    def search(self, goal: Goal, effort: searching.Effort) -> Miss | None:
        if self.space.is_integer.all() and (miss := self._in_the_smallest_corner(goal)):
            return miss
        assert self.drawn
        self.was_searched = True
        margins: list[searching.Margin] = (
            ["relative", "absolute"] if self.subject.is_formula else ["absolute"]
        )
        worst_cases = []
        for scale, margin in product(self._scales(goal), margins):
            search = searching.Search(self.sampler, goal, scale, margin, self.rng)
            for number, worst in enumerate(search.runs(self.drawn, effort)):
                # The later descents mostly end where earlier ones did.
                if number < 2:
                    worst_cases.append(worst)
            if miss := self.confirmer.among_suspects(goal):
                return miss
        if not self.sampler.tally.cases:
            return None
        near = closing_in.near if self.can_run_exactly else closing_in.near_in_floats
        for point in map(plainness.as_point, worst_cases):
            if miss := near(self.confirmer, goal, point):
                return miss
        if not self.subject.is_formula:
            return None
        miss = closing_in.below_floats_notice(self.confirmer, goal, worst_cases)
        return miss or closing_in.beyond_floats(self.confirmer, goal, self.cases_inside())

    def plainest(self, goal: Goal, miss: Miss) -> Miss:
        """A counterexample made of small numbers if there is one, and otherwise this one simplified."""
        found = [miss]
        for variety in (2, 4, len(drawing.PLAIN_NUMBERS)) if self.space.dimension else ():
            sample = self.sampler.run(drawing.draw_plain(self.space, self.rng, 1000, variety), counts=False)
            rows = np.unique(sample.coordinates[sample.margins[goal.name].missed], axis=0)[:100]
            points = sorted(map(plainness.as_point, rows), key=plainness.total_intricacy)
            with suppress(GaveUp, Undefined):
                if plain := next(filter(None, (self.exact.miss(goal, point) for point in points[:5])), None):
                    found.append(plain)
                    break
        self.sampler.raised = None
        start = min(found, key=lambda each: (bool(each.obstacle), plainness.total_intricacy(each.point)))
        return self.confirmer.simplified(goal, start)

    @cached_property
    def can_run_exactly(self) -> bool:
        if self.subject.is_formula:
            return True
        for row in drawing.draw(self.space, self.rng, 50, 0, ()) if self.space.dimension else [np.empty(0)]:
            point = tuple(plainness.to_digits(Fraction(value), PROBE_DIGITS) for value in row.tolist())
            try:
                if self.exact.read(point):
                    return True
            except GaveUp:
                return False
        return False

    @property
    def decades(self) -> int:
        if self.subject.is_formula:
            return FORMULA_DECADES
        return EXACT_CHECK_DECADES if self.can_run_exactly else FLOAT_CHECK_DECADES

    def _open_rows(self, goal: Goal) -> np.ndarray:
        """Those of the drawn cases that lie in the domain, and that no proof covers."""
        assert self.drawn
        return np.flatnonzero(
            (self.drawn.violation == 0) & self.confirmer.unproved(goal, self.drawn.coordinates)
        )

    def _scales(self, goal: Goal) -> list[searching.Scale]:
        if self.has_only_zeros_left(goal):
            return [searching.Scale(self.space, 1, self.confirmer.unproved_zeros[goal.name])]
        return [searching.Scale(self.space, decades) for decades in (1, 3, min(12, self.decades))]

    def _run(self, coordinates: np.ndarray) -> int:
        """How many of these cases lie in the domain."""
        sample = self.sampler.run(coordinates)
        inside = int((sample.violation == 0).sum())
        if not self.drawn or (inside and not self.has_cases):
            self.drawn = sample
        self.has_cases |= bool(inside)
        return inside

    def _in_the_smallest_corner(self, goal: Goal) -> Miss | None:
        cases = CORNER_CASES if self.subject.is_formula else CORNER_CASES // 20
        self.enumerate(enumerating.smallest_corner(self.space, cases))
        if miss := self.confirmer.among_suspects(goal):
            return miss
        for rows in self._beyond_the_corner(goal):
            self._run(rows)
            if miss := self.confirmer.among_suspects(goal):
                return miss
        cost = exhausting.cost_of_a_case(self.exact, goal)
        # Numbers may grow very long, so a small corner comes first.
        for cases in (1000, CORNER_STEPS // cost) if cost else (100,):
            corner = enumerating.smallest_corner(self.space, cases)
            with suppress(GaveUp):
                if miss := exhausting.exhaust(self.confirmer, goal, corner, CORNER_STEPS):
                    return miss
        return None

    def _beyond_the_corner(self, goal: Goal) -> Iterator[np.ndarray]:
        """Cases of whole numbers that are worth a try."""
        entries = [] if isinstance(self.exact.trace, GaveUp) else self.exact.trace[goal.name][:1]
        for entry in entries:
            if isinstance(entry.value, Expr):
                yield from filter(len, matching.zeros_within(self.space, entry.value))
        if self.subject.is_formula:
            yield from lines.worst_on_lines(self.sampler, goal)

    @cached_property
    def _hints(self) -> list[float]:
        """The constants in a formula, and their ratios, at which something is likely to vanish."""
        if not self.subject.is_formula or isinstance(self.exact.trace, GaveUp):
            return []
        roots = [entry.value for entries in self.exact.trace.values() for entry in entries]
        roots += [condition.expression for condition in self.space.whole.conditions]
        leaves = [node.leaf for node in walk(*(root for root in roots if isinstance(root, Expr)))]
        constants = [leaf for leaf in leaves if isinstance(leaf, Fraction) and 1e-150 < abs(leaf) < 1e150]
        ratios = [a / b for a, b in product(constants[:6], repeat=2)]
        return list(dict.fromkeys(map(float, constants[:MAX_HINTS] + ratios)))
