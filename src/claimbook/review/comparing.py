"""Pairs the claims of two ledgers, and finds what changed for each."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from claimbook.records.ledger import Ledger
from claimbook.records.models import Amendment, Claim, Settings, Source
from claimbook.review.code import Code
from claimbook.review.fields import Difference, differences, flat
from claimbook.review.reach import Reach
from claimbook.review.revision import Revision, checked_out

# What marks an added claim as a removed one under a new id, surest first.
LIKENESSES: tuple[Callable[[Claim], object], ...] = (
    lambda claim: (flat(claim.statement), claim.check, claim.variant, flat(claim.title)),
    lambda claim: flat(claim.statement),
    lambda claim: (claim.source, flat(claim.title)),
)


@dataclass(frozen=True)
class Edit:
    """A claim that both sides have, and that differs."""

    old_id: str
    claim: Claim
    differences: list[Difference]
    amendments: list[Amendment]

    @property
    def moved(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.goalpost]


@dataclass
class Changes:
    added: list[Claim] = field(default_factory=list)
    # Each id with the reason for its withdrawal, if one is given.
    removed: dict[str, str | None] = field(default_factory=dict)
    edits: list[Edit] = field(default_factory=list)
    settings: list[Difference] = field(default_factory=list)
    sources: list[Difference] = field(default_factory=list)
    # Each changed file with the ids that it reaches. It may have none that can be read off the source.
    reached: dict[str, list[str]] = field(default_factory=dict)
    unreadable: list[str] = field(default_factory=list)

    @property
    def unexplained(self) -> int:
        """How many claims had a goalpost moved with no reason given."""
        return sum(not why for why in self.removed.values()) + sum(
            bool(e.moved) and not e.amendments for e in self.edits
        )


def compare_with(ledger: Ledger, ref: str) -> Changes:
    with checked_out(ledger.root, ref) as revision:
        return Comparison(revision, ledger).changes()


class Comparison:
    def __init__(self, revision: Revision, new: Ledger) -> None:
        self.revision, self.old, self.new = revision, revision.ledger, new
        self.reach = Reach(revision, new)

    def changes(self) -> Changes:
        old_ids = {id_: id_ for id_ in self.new.claims if id_ in self.old.claims} | self._renamed()
        changes = Changes(unreadable=[id_ for id_ in self.new.claims if self._was_unreadable(id_)])
        changes.added = [
            c for id_, c in self.new.claims.items() if id_ not in old_ids and id_ not in self.revision.ids
        ]
        for id_ in sorted(self.revision.ids - self.new.claims.keys() - set(old_ids.values())):
            changes.removed[id_] = self.new.withdrawn.get(id_)
        for id_ in sorted(self.old.withdrawn.keys() - self.new.withdrawn.keys() - self.new.claims.keys()):
            changes.removed[id_] = None
        for id_, old_id in sorted(old_ids.items()):
            old, new = self.old.claims[old_id], self.new.claims[id_]
            found = [
                *(() if old is new else differences(old, new, self.revision.unsound.get(old_id, ()))),
                *self._control_differences(old, new),
            ]
            earlier = set(map(flat, old.amendments))
            # Rewording an old amendment does not make a new one.
            grew = len(new.amendments) > len(old.amendments)
            amendments = [a for a in new.amendments if grew and flat(a) not in earlier]
            if found or amendments or id_ != old_id:
                changes.edits.append(Edit(old_id, new, found, amendments))
        changes.reached = self.reach.by_file(sorted(old_ids), changes.added)
        for name in Settings.model_fields:
            before, after = flat(getattr(self.old.settings, name)), flat(getattr(self.new.settings, name))
            if before != after:
                changes.settings.append(Difference(name, before, after))
        for key in sorted({claim.source for claim in self.new.claims.values()} & self.old.sources.keys()):
            if (before := _cited(self.old.sources[key])) != (after := _cited(self.new.sources[key])):
                changes.sources.append(Difference(key, before, after))
        return changes

    def _was_unreadable(self, id_: str) -> bool:
        old = self.old.claims.get(id_)
        if old is None:
            return id_ in self.revision.ids
        return id_ in self.revision.unsound or bool(old.check and old.check not in self.old.checks)

    def _renamed(self) -> dict[str, str]:
        """New id to old id."""
        gone = {
            i: c
            for i, c in self.old.claims.items()
            if i not in self.new.claims and i not in self.new.withdrawn
        }
        come = {i: c for i, c in self.new.claims.items() if i not in self.revision.ids}
        renamed = {}
        for likeness in LIKENESSES:
            candidates = defaultdict(list)
            for id_, claim in reversed(gone.items()):
                candidates[likeness(claim)].append(id_)
            for id_, claim in list(come.items()):
                if matches := candidates[likeness(claim)]:
                    renamed[id_] = matches.pop()
                    del come[id_], gone[renamed[id_]]
        return renamed

    def _control_differences(self, old: Claim, new: Claim) -> Iterator[Difference]:
        if not (old.check and new.check):
            return
        if old is new and new.check.file not in self.reach.changed_code:
            return
        before, after = _controls(self.reach.old_code, old), _controls(self.reach.new_code, new)
        for name in before | after:
            if before.get(name) != after.get(name):
                remark = (
                    "dropped" if name not in after else "added" if name not in before else "arguments changed"
                )
                yield Difference(
                    f"control {name!r}",
                    before.get(name, ""),
                    after.get(name, ""),
                    name in before,
                    remark,
                    ("check",),
                )


def _cited(source: Source) -> str:
    return ". ".join(
        filter(None, [", ".join(source.authors), source.year, source.title, source.venue, source.doi])
    )


def _controls(code: Code, claim: Claim) -> dict[str, str]:
    """The arguments of the controls that this claim uses."""
    assert claim.check
    file, function = claim.check
    declared = code.module(file).controls.get(function, {})
    used = [claim.variant] if claim.variant else claim.controls or declared
    return {name: declared[name] for name in used if name in declared}
