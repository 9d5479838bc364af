"""The templates' environment.

A filter may read only its arguments, and a global must be a constant. What comes from a ledger reaches a
template through its view alone, since only that is in the page's key.
"""

import re
import shlex
from collections.abc import MutableMapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from claimbook.freshness.observing import digest
from claimbook.model import vocabulary
from claimbook.model.receipts import Picture
from claimbook.records.formats import prose
from claimbook.records.formats.maths import NO_MACROS, Macros
from claimbook.records.models import READINGS, Claim
from claimbook.records.schema import FIELD_TABLES
from claimbook.reports import cells, citation, notation, wording
from claimbook.reports.verdicts import tally
from claimbook.site.pages import addresses, error_bars, graphs, locators
from claimbook.site.pages.compiled import Compiled
from claimbook.site.pages.highlighting import highlight
from claimbook.site.pages.mentions import Mention
from claimbook.site.pages.plain import plain

TEMPLATES = Path(__file__).parent / "templates"
INCLUSION = re.compile(r'{% include "([^"]+)" %}')
SIGNS = {"holds": "✓", "refuted": "✕", "ambiguous": "≈", "illustrated": "◐", "unchecked": "○"}
FINDINGS = {
    "error": ("Errors", vocabulary.ERRATA["error"]),
    "overstated": ("Overstatements", vocabulary.ERRATA["overstated"]),
    "refuted": (
        "Other refuted claims",
        "The check contradicts the claim, and the record does not grade the fault.",
    ),
    "misprint": ("Misprints", vocabulary.ERRATA["misprint"]),
    "ambiguous": ("Ambiguous readings", "The claim is true on one fair reading, and false on another."),
}


def render(template: str, **view: Any) -> str:
    """HTML whose links still have to be `rooted`."""
    return environment().get_template(template).render(view)


def plain_title(claim: Claim | Mention) -> str:
    return plain(claim.title, claim.macros, inline=True)


def picture_path(picture: Picture) -> str:
    return f"assets/figures/{digest(picture.svg.encode())[:16]}.svg"


def _title(claim: Claim | Mention) -> Markup:
    """Without links, since a title often stands inside one."""
    html = prose.render(claim.title, inline=True, macros=claim.macros).html
    return Markup(re.sub(r"</?a\b[^>]*>", "", html) if "<a " in html else html)


def _caption(text: str, macros: Macros = NO_MACROS) -> Markup:
    """Prose from a check, which `validate` cannot see: shown as it was typed if it is not sound."""
    rendered = prose.render(notation.harmless(text), inline=True, macros=macros)
    return escape(notation.harmless(text)) if rendered.faults or rendered.links else Markup(rendered.html)


@lru_cache(maxsize=32)
def _badge(status: str) -> Markup:
    return Markup('<span class="cb-status" data-status="{0}">{0}</span>').format(status)


def _link(claim: Mention) -> Markup:
    fence = '<span class="cb-fence-mark">Not asserted:</span> ' if claim.family == "fenced" else ""
    return Markup(f'<a href="{addresses.url(f"claim:{claim.id}")}">{fence}{_title(claim)}</a>')


class Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """One plain mapping. Reading Jinja2's chain of two takes longer than a small template does."""
        return {**self.globals, **(d or {})}


def _source(name: str) -> str:
    """With each included template written out in its place, which renders a claim's page a fifth faster."""
    text = (TEMPLATES / name).read_text("utf-8")
    return INCLUSION.sub(lambda found: f"{{% with %}}{_source(found[1])}{{% endwith %}}", text)


@cache
def environment() -> jinja2.Environment:
    templates = Environment(
        loader=jinja2.FunctionLoader(_source),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        bytecode_cache=Compiled("templates"),
    )
    templates.filters.update(
        badge=_badge,
        bibtex=citation.bibtex,
        by_place=lambda judged: {cell.place: cell for cell in judged},
        caption=_caption,
        control_name=wording.control_name,
        digits=wording.digits,
        dispute=citation.dispute,
        obstacle=wording.obstacle,
        public_path=notation.public_path,
        counted=notation.count,
        doi_url=addresses.doi_url,
        drawings=graphs.drawings,
        error_bars=error_bars.plot,
        harmless=notation.harmless,
        highlight=highlight,
        link=_link,
        number=notation.number,
        picture_path=picture_path,
        part_name=locators.part_name,
        plain=plain,
        plain_title=plain_title,
        prose=addresses.linked_prose,
        quoted=shlex.quote,
        recomputed=cells.recomputed,
        score=cells.score,
        sign=lambda status: SIGNS.get(status, "!"),
        shortfall=wording.shortfall,
        span=notation.span,
        tally=tally,
        title=_title,
        url=addresses.url,
        witness=notation.witness_value,
    )
    templates.globals.update(
        Owner=addresses.Owner,
        ROOT=addresses.ROOT,
        ARITHMETIC=wording.ARITHMETIC,
        CLASSES=vocabulary.CLASSES,
        STATUSES=vocabulary.STATUSES,
        EVIDENCE=vocabulary.EVIDENCE,
        ERRATA=vocabulary.ERRATA,
        GLOSSARY=vocabulary.GLOSSARY,
        FINDINGS=FINDINGS,
        READINGS=READINGS,
        FIELD_TABLES=FIELD_TABLES,
        locators=locators,
        BOX=(graphs.WIDTH, graphs.HEIGHT),
    )
    return templates
