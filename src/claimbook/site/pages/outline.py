"""How the claims hang together, from which the views take what their pages show. No template sees it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from claimbook.model.history import Entry
from claimbook.records.models import Claim, Source
from claimbook.reports.repository import repository
from claimbook.reports.verdicts import Evaluation, Verdict, tally
from claimbook.site.pages import templating
from claimbook.site.pages.mentions import Mention, Work, mention
from claimbook.site.pages.past import past_of
from claimbook.site.pages.pieces import Piece, piece

# Templates get this in place of the commit, so that a new commit changes no view. It is replaced as each page
# is written, whether it stands whole or is cut to its first SHORT_COMMIT digits.
COMMIT = "c1a1b00c5e7d94f3a86b20d7e15c49f8a3d6027b"


class Outline:
    def __init__(self, evaluation: Evaluation, history: Iterable[Entry]) -> None:
        self.ledger, self.verdicts = evaluation.ledger, evaluation.verdicts
        self.exact_version = evaluation.version
        # As views see it, which is the same from one commit to the next. `Renderer` fills in the rest.
        commit, year = evaluation.version.commit and COMMIT, evaluation.version.date[:4]
        self.version = evaluation.version._replace(commit=commit, edited=True, date=year)
        self.repository = repository(self.ledger.settings, self.version)
        # What every template sees. A change to one of these renders every page again.
        self._common = {"seed": evaluation.seed, "commit": commit, "repository": self.repository}
        self.past = past_of(evaluation, history)
        self.by_source: dict[str, list[Verdict]] = {}
        self.dependents: dict[str, list[Verdict]] = defaultdict(list)
        self.corrects: dict[str, list[Verdict]] = defaultdict(list)
        self.citing: dict[str, list[Verdict]] = defaultdict(list)
        self._places = {
            key: {p: i for i, p in enumerate(s.note.contains)} for key, s in self.ledger.sources.items()
        }
        self.in_order = sorted(self.verdicts.values(), key=lambda verdict: self._place(verdict.claim))
        for verdict in self.in_order:
            claim = verdict.claim
            self.by_source.setdefault(claim.source, []).append(verdict)
            for premise in claim.depends_on:
                self.dependents[premise].append(verdict)
            for key in claim.cites:
                self.citing[key].append(verdict)
            if claim.corrected_by:
                self.corrects[claim.corrected_by].append(verdict)
        self.tags = sorted({tag for claim in self.ledger.claims.values() for tag in claim.tags})
        self.flagged = evaluation.flagged
        self.tallies = {key: tally(own) for key, own in self.by_source.items()}
        self.works = self._works()
        self.mentions = {id_: mention(v, self.works[v.claim.source].name) for id_, v in self.verdicts.items()}

    def html(self, template: str, **view: Any) -> Piece[str]:
        return piece(templating.render, template=template, **self._common, **view)

    def mention_all(self, verdicts: Iterable[Verdict]) -> list[Mention]:
        return [self.mentions[verdict.claim.id] for verdict in verdicts]

    def _works(self) -> dict[str, Work]:
        sources = self.ledger.sources
        names = {key: short_name(source) for key, source in sources.items()}
        # Two works with one short name are told apart by their keys.
        uses = Counter(names[key] for key in self.by_source)
        names = {key: f"{name} ({key})" if uses[name] > 1 else name for key, name in names.items()}
        return {
            key: Work(s, names[key], names[s.note.via] if s.note.via else "") for key, s in sources.items()
        }

    def _place(self, claim: Claim) -> tuple[object, ...]:
        """In its source: by the first part that it covers, then by its locator."""
        places = self._places[claim.source]
        part = places.get(claim.covers[0], len(places)) if claim.covers else len(places)
        return claim.source, part, _natural(claim.locator), _natural(claim.id)

    def is_linked(self, claim: Claim) -> bool:
        return bool(claim.depends_on) or claim.id in self.dependents or claim.id in self.ledger.relations

    def unlinked(self, source: str) -> list[Verdict]:
        return [verdict for verdict in self.by_source[source] if not self.is_linked(verdict.claim)]

    def findings(self, verdicts: Iterable[Verdict]) -> dict[str, list[Verdict]]:
        """By kind, gravest first. Within a kind, those that more claims rest on come first."""
        kinds: dict[str, list[Verdict]] = {kind: [] for kind in templating.FINDINGS}
        for verdict in sorted(verdicts, key=lambda v: -len(self.dependents.get(v.claim.id, ()))):
            if verdict.status in {"refuted", "ambiguous"}:
                kinds[verdict.claim.erratum or verdict.status].append(verdict)
        return {kind: found for kind, found in kinds.items() if found}

    def coverage(self, source: Source) -> dict[str, list[Verdict]]:
        """Each part of the source, with the claims that cover it."""
        parts: dict[str, list[Verdict]] = {part: [] for part in source.note.contains}
        for verdict in self.by_source.get(source.key, ()):
            for part in verdict.claim.covers:
                parts.setdefault(part, []).append(verdict)
        return parts


def short_name(source: Source) -> str:
    """Such as "Lu 2025"."""
    if not source.authors:
        return source.title if 0 < len(source.title) <= 40 else source.key
    names = source.surnames
    many = len(names) > 2 or source.authors[-1] == "et al."
    return f"{f'{names[0]} et al.' if many else ' and '.join(names)} {source.year}".strip()


@lru_cache(maxsize=65536)
def _natural(text: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), text.casefold())
