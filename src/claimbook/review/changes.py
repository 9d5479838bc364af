"""What a comparison finds."""

from dataclasses import dataclass, field

from claimbook.records.models import Amendment, Claim
from claimbook.review.fields import Difference


@dataclass
class Edit:
    """What differs in one claim or in the settings, and the amendments that are new there."""

    differences: list[Difference] = field(default_factory=list)
    amendments: list[Amendment] = field(default_factory=list)

    @property
    def moved(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.goalpost]

    @property
    def unexplained(self) -> list[Difference]:
        return [moved for moved in self.moved if not (self.amendments and moved.amendable)]


@dataclass
class Changes:
    claims: dict[str, Claim]
    # The old id of each claim that both sides have.
    old_ids: dict[str, str]
    added: list[Claim] = field(default_factory=list)
    # Each id with the reason for its withdrawal, if one is given.
    removed: dict[str, str | None] = field(default_factory=dict)
    # One for every claim that is not new. Most are empty.
    edits: dict[str, Edit] = field(default_factory=dict)
    settings: Edit = field(default_factory=Edit)
    sources: list[Difference] = field(default_factory=list)
    macros: list[Difference] = field(default_factory=list)
    # Each changed file with the ids that it can be seen to reach, which may be none.
    reached: dict[str, list[str]] = field(default_factory=dict)
    # Each claim that could not be wholly compared, with the cause.
    not_compared: dict[str, str] = field(default_factory=dict)
    # The status of each present claim, if both sides were run.
    statuses: dict[str, str] | None = None

    @property
    def unexplained_claims(self) -> int:
        """How many claims had a goalpost moved with no reason given."""
        deleted = sum(not reason for reason in self.removed.values())
        return deleted + sum(bool(edit.unexplained) for edit in self.edits.values())

    @property
    def passes(self) -> bool:
        return not self.unexplained_claims and not self.settings.unexplained
