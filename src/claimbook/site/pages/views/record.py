"""What a claim's page says of its record's past."""

from collections.abc import Iterable
from typing import NamedTuple

from claimbook.records.models import Amendment
from claimbook.site.pages.outline import Outline


class Event(NamedTuple):
    """A new status, or an amendment with its reason."""

    date: str
    status: str = ""
    is_first: bool = False
    reason: str = ""


def timeline(outline: Outline, id_: str, amendments: Iterable[Amendment]) -> list[Event]:
    # Not the whole entries, whose count of runs grows at each build.
    changes = outline.past.changes.get(id_, [])
    results = [Event(entry.first[:10], entry.status, entry is changes[0]) for entry in changes]
    amended = [Event(amendment.date.isoformat(), reason=amendment.reason) for amendment in amendments]
    # Within one day an amendment follows the first result, and comes before a change that it may have caused.
    return sorted([*results[:1], *amended, *results[1:]], key=lambda event: event.date)
