"""A whole ledger in memory."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from claimbook.errors import ClaimbookError, suggestion
from claimbook.model.jobs import Call, CheckRef
from claimbook.records.counterexamples import Counterexample
from claimbook.records.fields import canonical
from claimbook.records.formats.check_source import Check
from claimbook.records.formats.maths import Macros
from claimbook.records.links import Link
from claimbook.records.models import Claim, Settings, Source
from claimbook.records.relations import Relation, relations_by_claim
from claimbook.records.tables import Table


@dataclass(frozen=True)
class Ledger:
    root: Path
    claims: dict[str, Claim]
    sources: dict[str, Source]
    checks: dict[CheckRef, Check]
    settings: Settings
    withdrawn: dict[str, str]
    # Every top-level function of each check file, by file and name.
    functions: dict[str, dict[str, Check]]
    links: list[Link]
    # The printed tables, by file.
    tables: dict[str, Table]
    counterexamples: dict[str, tuple[Counterexample, ...]]
    # The keys of all BibTeX entries. Of a large library, `sources` has only those that are in use.
    library: frozenset[str]
    macros: Macros

    def __repr__(self) -> str:
        return f"<Ledger of {len(self.claims)} claims at {self.root}>"

    def claim(self, id_: str) -> Claim:
        """The claim that has this id, or once had it."""
        name = _as_id(id_)
        name = self.former_ids.get(name, name)
        if name in self.withdrawn:
            raise ClaimbookError(f"{name} was withdrawn: {self.withdrawn[name]}")
        if name not in self.claims:
            raise ClaimbookError(f"no claim has the id {id_!r}{suggestion(name, self.claims)}")
        return self.claims[name]

    def select(self, selectors: Iterable[str] = ()) -> list[str]:
        """The ids that the selectors match, each an id or a folder of ids. With none, every id."""
        chosen: set[str] = set()
        for selector in selectors:
            name = _as_id(selector)
            matches = self._folders.get(selector) or self._folders.get(name)
            if not matches and name in self.former_ids:
                matches = [self.former_ids[name]]
            if not matches:
                raise ClaimbookError(f"no claim matches {selector!r}{suggestion(selector, self._folders)}")
            chosen.update(matches)
        return sorted(chosen or self.claims)

    def with_premises(self, ids: Iterable[str]) -> list[str]:
        """These claims and all that they rest on, each after its premises."""
        order: list[str] = []
        seen: set[str] = set()
        stack = [(id_, False) for id_ in reversed(list(ids))]
        while stack:
            id_, ready = stack.pop()
            if ready:
                order.append(id_)
            elif id_ not in seen:
                seen.add(id_)
                stack += [(id_, True), *((premise, False) for premise in self.claims[id_].depends_on)]
        return order

    def timeout(self, claim: Claim) -> float:
        return claim.timeout or self.settings.timeout

    @property
    def data(self) -> list[str]:
        """The paths that any claim names under `data`."""
        return sorted({path for claim in self.claims.values() for path in claim.data})

    @cached_property
    def former_ids(self) -> dict[str, str]:
        """Each id that a claim once had, with the one that it has now."""
        return {name: claim.id for claim in self.claims.values() for name in claim.formerly}

    @cached_property
    def users(self) -> dict[CheckRef, list[Claim]]:
        """The claims that name each check, formula or program."""
        users = defaultdict(list)
        for claim in self.claims.values():
            if claim.subject:
                users[claim.subject].append(claim)
        return dict(users)

    @cached_property
    def planned(self) -> dict[str, list[Call]]:
        """Where the planner keeps each claim's calls, by id."""
        return {}

    @cached_property
    def relations(self) -> dict[str, list[Relation]]:
        """Of each claim that has any, whichever of the two records states them."""
        return relations_by_claim(self.claims.values())

    @cached_property
    def _folders(self) -> dict[str, list[str]]:
        folders = defaultdict(list)
        for id_ in self.claims:
            folder = id_
            while folder:
                folders[folder].append(id_)
                folder = posixpath.dirname(folder)
        return dict(folders)


def _as_id(selector: str) -> str:
    """An id, also from the path that a shell completes: `claims/na02/x.yaml`."""
    name = canonical(selector).rstrip("/")
    stem, suffix = posixpath.splitext(name)
    return (stem if suffix.lower() in {".yaml", ".yml"} else name).removeprefix("claims/")
