"""The links in prose that stay inside the site, each with the place where it was written."""

from typing import NamedTuple

from claimbook.errors import Problem
from claimbook.records.formats import prose
from claimbook.records.formats.document import Document, Location
from claimbook.records.formats.maths import Macros


class Link(NamedTuple):
    """`owner` is what the prose belongs to, named as a link to it would be: `claim:ID` or `source:KEY`."""

    target: str
    owner: str
    document: Document
    location: Location

    def dead(self, advice: str) -> Problem:
        return self.document.problem(self.location, f"dead link to {self.target!r}{advice}", near=self.target)


def read_prose(
    owner: str, document: Document, location: Location, text: str, problems: list[Problem], macros: Macros
) -> list[Link]:
    """The text's internal links. Formulas that do not parse join `problems`."""
    if not any(sign in text for sign in ("$", "](", "<", "\\", "|")):
        return []
    rendered = prose.render(text, macros=macros)
    problems += [document.problem(location, fault.message, fault.near) for fault in rendered.faults]
    return [Link(target, owner, document, location) for target in rendered.links]
