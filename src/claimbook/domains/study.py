"""The pipeline: every goal of a study is refuted, proved, or left with the evidence that there is."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from claimbook.domains import cases, enumerating, exhausting, plainness
from claimbook.domains.exact import IS_RANDOM, Miss, value_of
from claimbook.domains.exploring import Explorer
from claimbook.domains.proofs import Proved, prove_over
from claimbook.domains.searching import Effort
from claimbook.domains.space import Space
from claimbook.domains.subjects import Subject
from claimbook.domains.tally import Tally
from claimbook.errors import Refusal
from claimbook.formulas.formula import parse_conditions
from claimbook.model.receipts import Real
from claimbook.model.studies import Finding, Goal, Study
from claimbook.proving.statements import GaveUp, Undefined

# A domain of at most so many cases is enumerated.
MAX_ENUMERATED = 5_000_000
EXHAUSTING_STEPS = 100_000_000
# Shared among the combinations of listed values. Large cases are fewer, so that they fit in memory.
DRAWS, FEWEST_DRAWS, MOST_NUMBERS = 40_000, 50, 2_000_000
# The share of them that comes before a proof is tried. A proof of the whole domain spares the rest.
FIRST_DRAWS = 1 / 8
FORMULA_EFFORT = Effort(population=40, generations=40, descent_calls=250)
CHECK_EFFORT = Effort(population=40, generations=30, descent_calls=90)
# The combinations of listed values that are searched, and the largest case that is.
MAX_SEARCHED, MAX_SEARCHED_DIMENSION = 4, 300
MAX_LISTED_AS_PROVED = 12
NO_CASE = "no case was found that lies in the domain and meets `where`; the domain may be empty"


class Result(NamedTuple):
    finding: Finding
    miss: Miss | None = None


class Investigation:
    """With `quick` it only draws, and passes over undefined points: enough to refute most slips."""

    def __init__(
        self, subject: Subject, study: Study, rng: np.random.Generator, *, quick: bool = False
    ) -> None:
        self.subject, self.study, self.quick = subject, study, quick
        self.tally = Tally()
        spaces = sorted(
            _spaces(study),
            key=lambda space: (space.dimension, plainness.total_intricacy(space.listed.values())),
        )
        self.explorers = [Explorer(subject, space, study, self.tally, rng) for space in spaces]
        self.finite_count = sum(enumerating.case_count(space) for space in spaces)
        self.is_enumerated = self.finite_count <= (
            DRAWS if quick and spaces[:1] and spaces[0].dimension else MAX_ENUMERATED
        )
        self._misses: dict[str, Miss] = {}
        # Each with whether only the cases that may have zeros were drawn.
        self._fully_drawn: set[tuple[Explorer, bool]] = set()

    def run(self) -> dict[str, Result]:
        self._try_kept_cases()
        for explorer in self.explorers:
            self._sample(explorer)
            if len(self._misses) == len(self.study.goals):
                break
        if not self._misses and not any(explorer.has_cases for explorer in self.explorers):
            self._search_for_a_case()
        elif not self._misses and not any(explorer.has_a_sure_case() for explorer in self.explorers):
            raise Refusal(NO_CASE)
        results = {goal.name: self._settle(goal) for goal in self.study.goals}
        # The search for a later goal may have come upon a miss of an earlier one.
        for goal in self.study.goals[:-1]:
            if not results[goal.name].miss and (miss := self._among_suspects(goal, 1 / 4)):
                results[goal.name] = self._refuted(goal, miss)
        return results

    def some_value(self, goal: Goal) -> Real:
        """A value for a goal that is met, though every float that was measured missed it by rounding."""
        for explorer in self.explorers:
            for row in explorer.cases_inside()[:20]:
                with suppress(GaveUp, Undefined):
                    point = plainness.as_point(row)
                    if (reading := explorer.exact.read(point)) and explorer.exact.meets(goal, point):
                        return value_of(reading.entries[goal.name][0], reading.at)[0]
        # No ball can tell an identity from its bound.
        limit = goal.ideal.low or goal.ideal.high
        assert limit
        if limit.strict:
            raise Refusal("no case could be told from the strict bound, even with thousands of digits")
        return limit.value

    def _open_goals(self) -> list[Goal]:
        return [goal for goal in self.study.goals if goal.name not in self._misses]

    def _note(self, goal: Goal, miss: Miss | None) -> None:
        if miss:
            self._misses.setdefault(goal.name, miss)

    def _try_kept_cases(self) -> None:
        for case in map(json.loads, self.study.kept):
            for explorer in self.explorers:
                if (point := explorer.space.point_of(case)) is not None:
                    for goal in self._open_goals():
                        self._note(goal, explorer.confirmer.at(goal, point))

    def _sample(self, explorer: Explorer) -> None:
        share = 1 / len(self.explorers)
        if explorer in (self.explorers[0], self.explorers[-1]):
            explorer.require_cases_apart()
        if self.is_enumerated:
            explorer.enumerate(enumerating.whole(explorer.space))
        else:
            self._draw(explorer, 1 if self.subject.is_random else FIRST_DRAWS)
        for goal in self._open_goals():
            self._note(
                goal, explorer.confirmer.among_suspects(goal, 1 if self.is_enumerated else FIRST_DRAWS)
            )
        # A false equality shows at any size. The larger ones get their turn if no proof is found.
        if self.subject.is_formula or explorer is self.explorers[0]:
            for goal in self._open_goals():
                self._note(goal, explorer.unsuspected(goal, share / 20))

    def _draw(self, explorer: Explorer, share: float, *, only_zeros: bool = False) -> None:
        count = min(DRAWS / len(self.explorers), MOST_NUMBERS / explorer.space.dimension)
        explorer.draw(max(FEWEST_DRAWS, int(count * share)), only_zeros=only_zeros)
        if share > FIRST_DRAWS or self.quick:
            explorer.draw_at_the_edge()

    def _draw_the_rest(self, goal: Goal) -> Miss | None:
        for explorer in self._unproved(goal):
            only_zeros = explorer.has_only_zeros_left(goal)
            is_drawn = not self._fully_drawn.isdisjoint([(explorer, False), (explorer, only_zeros)])
            if not self.is_enumerated and not is_drawn:
                self._fully_drawn.add((explorer, only_zeros))
                self._draw(explorer, 1 - FIRST_DRAWS, only_zeros=only_zeros)
        return self._among_suspects(goal)

    def _among_suspects(self, goal: Goal, share: float = 1) -> Miss | None:
        found = (explorer.confirmer.among_suspects(goal, share) for explorer in self._unproved(goal))
        return next(filter(None, found), None)

    def _search_for_a_case(self) -> None:
        """The conditions may leave only a sliver, towards which an optimiser is drawn."""
        if not self.is_enumerated and not self.quick:
            goal = self.study.goals[0]
            for explorer in _spread(self._searchable(), MAX_SEARCHED):
                self._note(goal, explorer.search(goal, CHECK_EFFORT))
        if not self._misses and not self.tally.cases:
            raise Refusal(NO_CASE)

    def _settle(self, goal: Goal) -> Result:
        if miss := self._misses.get(goal.name):
            return self._refuted(goal, miss)
        if self.quick or self.subject.is_random:
            return self._unless_doubtful(goal, Finding("sampled", IS_RANDOM))
        if self.is_enumerated:
            return self._settle_case_by_case(goal)
        if self._misses and not self.study.is_trial:
            # This control has shown that the check can fail, and the other goals have controls of their own.
            miss = self._draw_the_rest(goal)
            return self._refuted(goal, miss) if miss else Result(Finding("sampled"))
        result = self._prove_or_search(goal)
        if result.finding.evidence == "searched" and not self._searchable():
            return Result(result.finding._replace(evidence="sampled"))
        return result

    def _settle_case_by_case(self, goal: Goal) -> Result:
        try:
            miss = self._exhaust(goal)
        except GaveUp as reason:
            result = self._prove_or_search(goal)
            if result.finding.evidence == "searched":
                return Result(result.finding._replace(evidence="computed", obstacle=str(reason)))
            return result
        return self._refuted(goal, miss) if miss else Result(self._exhausted())

    def _prove_or_search(self, goal: Goal) -> Result:
        # A check's control is proved too, which spares the search where it is meant to meet the goal.
        is_slip = self.subject.is_formula and not self.study.is_trial
        finding = Finding("searched") if is_slip else self._prove(goal)
        if finding.leaves_no_case:
            return Result(finding)
        if miss := self._search(goal):
            return self._refuted(goal, miss)
        if finding.evidence == "proved":
            return Result(finding)
        waiting = [explorer.confirmer.leave_to_floats(goal) for explorer in self._unproved(goal)]
        if miss := next(filter(None, waiting), None):
            return self._refuted(goal, miss)
        return self._unless_doubtful(goal, finding)

    def _exhaust(self, goal: Goal) -> Miss | None:
        for explorer in self.explorers:
            share = max(1, enumerating.case_count(explorer.space)) / self.finite_count
            box = enumerating.whole(explorer.space)
            steps = EXHAUSTING_STEPS * (share if box else 1)
            if miss := exhausting.exhaust(explorer.confirmer, goal, box, int(steps)):
                return miss
        return None

    def _exhausted(self) -> Finding:
        domain = self.study.domain
        if domain.cut_short:
            return Finding("searched", _cut_short(domain.cut_short))
        if not domain.names:
            return Finding("proved", methods=("by evaluating it in exact or ball arithmetic",))
        return Finding("exhaustive")

    def _prove(self, goal: Goal) -> Finding:
        """From the smallest space upwards, as far as it goes."""
        if known := dict(self.study.proofs).get(goal.name):
            for explorer in self.explorers:
                if known.evidence == "proved" or explorer.space.label in known.proved_for:
                    explorer.take_as_proved(goal, known.positive)
            return known
        proofs: dict[str, Proved] = {}
        obstacle = _cut_short(self.study.domain.cut_short)
        for explorer in self.explorers if not obstacle else ():
            try:
                proofs[explorer.space.label] = prove_over(explorer.exact, goal)
            except GaveUp as reason:
                obstacle = f"for {explorer.space.label}, {reason}" if proofs else str(reason)
                break
            explorer.take_as_proved(goal, proofs[explorer.space.label].positive)
        methods = tuple(dict.fromkeys(method for proof in proofs.values() for method in proof.methods))
        positive = tuple(dict.fromkeys(name for proof in proofs.values() for name in proof.positive))
        if obstacle:
            return Finding("searched", obstacle, methods, tuple(proofs)[:MAX_LISTED_AS_PROVED], positive)
        return Finding("proved", methods=methods, positive=positive)

    def _searchable(self) -> list[Explorer]:
        return [e for e in self.explorers if e.drawn and 0 < e.space.dimension <= MAX_SEARCHED_DIMENSION]

    def _unproved(self, goal: Goal) -> list[Explorer]:
        return [explorer for explorer in self.explorers if not explorer.is_proved(goal)]

    def _search(self, goal: Goal) -> Miss | None:
        """Where all but the zeros is proved, less effort serves."""
        if miss := self._draw_the_rest(goal):
            return miss
        unproved = self._unproved(goal)
        for explorer in unproved:
            share = 1 / 10 if explorer.has_only_zeros_left(goal) else 1
            if miss := explorer.unsuspected(goal, share / len(unproved)):
                return miss
        if self.is_enumerated:
            return None
        searchable = [explorer for explorer in self._searchable() if explorer in unproved]
        with_zeros_left = [explorer for explorer in searchable if explorer.has_only_zeros_left(goal)]
        others = [explorer for explorer in searchable if explorer not in with_zeros_left]
        effort = FORMULA_EFFORT if self.subject.is_formula else CHECK_EFFORT
        for explorer in [*_spread(with_zeros_left, 2), *_spread(others, MAX_SEARCHED)]:
            if miss := explorer.search(goal, effort):
                return miss
        return None

    def _refuted(self, goal: Goal, miss: Miss) -> Result:
        if self.study.is_trial and not self.subject.is_random:
            miss = self._smallest(goal, miss)
        elif self.subject.is_formula:
            miss = self._explorer_of(miss).plainest(goal, miss)
        case = cases.written(miss.space, miss.point)
        return Result(Finding("counterexample", miss.obstacle, case=case, sides=miss.sides), miss)

    def _smallest(self, goal: Goal, miss: Miss) -> Miss:
        """The smaller spaces may have been only drawn from so far."""
        smaller = [
            e for e in self._searchable() if e.space.dimension < miss.space.dimension and not e.was_searched
        ]
        for explorer in () if self.is_enumerated else _spread(smaller, MAX_SEARCHED):
            if found := explorer.search(goal, CHECK_EFFORT):
                miss = found
                break
        return self._explorer_of(miss).plainest(goal, miss)

    def _explorer_of(self, miss: Miss) -> Explorer:
        return next(explorer for explorer in self.explorers if explorer.space is miss.space)

    def _unless_doubtful(self, goal: Goal, finding: Finding) -> Result:
        for explorer in self.explorers:
            if self.study.is_trial and (miss := explorer.confirmer.doubtful.get(goal.name)):
                place = cases.described(miss.space, miss.point)
                raise Refusal(
                    f"{goal.name!r} misses its bound{place}, but by no more than rounding could explain. "
                    f"That cannot be settled, since {miss.obstacle}; give the prediction a tolerance, or "
                    "narrow the domain"
                )
        return Result(finding)


def _spaces(study: Study) -> Iterator[Space]:
    """One for each combination of listed values that the conditions on those alone allow."""
    domain = study.domain
    conditions = [c for text in domain.where for c in parse_conditions(text, domain.names, dict(domain.let))]
    on_lists = [condition for condition in conditions if set(condition.names) <= dict(domain.lists).keys()]
    others = [condition for condition in conditions if condition not in on_lists]
    for listed in domain.combinations():
        lists_alone = Space(domain._replace(ranges=()), listed, on_lists)
        if lists_alone.exactly(()) is not None:
            yield Space(domain, listed, others)
        elif not lists_alone.is_decided(()):
            raise Refusal(f"it cannot be decided whether `where` holds for {lists_alone.label}")


def _spread(explorers: list[Explorer], most: int) -> list[Explorer]:
    """The first, the last, and some between."""
    indices = np.linspace(0, len(explorers) - 1, min(most, len(explorers))).round().astype(int)
    return [explorers[index] for index in indices]


def _cut_short(names: tuple[str, ...]) -> str:
    return f"{names[0]} counts terms, so only some of its values can be tried" if names else ""
