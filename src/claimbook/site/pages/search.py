"""What Material's search is given. It puts an entry's title and text into its results as HTML."""

import re
import unicodedata
from collections.abc import Sequence
from html import escape
from typing import Any

from claimbook.model.vocabulary import CLASSES, ERRATA, EVIDENCE, GLOSSARY, STATUSES
from claimbook.site.pages.locators import part_words
from claimbook.site.pages.pieces import Label, Piece, piece

# Where words end, in a page and in a query alike. Material's own rule knows only spaces and hyphens.
SEPARATOR = r"""(?:['’ʼ]s\b|&#?\w+;|\.(?!\d)|[\s\-‐-―−'’‘ʼ"“”,;:!?()\[\]/=|])+"""
# A part's word stands this often in the entry of a claim about it, which then ranks above a mere mention.
OWN_PART_WEIGHT = 3
# The legend's terms, by the kind that their anchors start with.
TERMS: dict[str, dict[Any, str]] = {
    "status": STATUSES,
    "evidence": EVIDENCE,
    "term": GLOSSARY,
    "erratum": ERRATA,
    "class": {name: class_.meaning for name, class_ in CLASSES.items()},
}


def label(title: str, summary: str = "") -> Piece[Label]:
    return piece(_plain_label, title=title, summary=summary)


def _plain_label(title: str, summary: str) -> Label:
    return searchable(title, summary)


def searchable(
    title: str,
    *paragraphs: str,
    status: str = "",
    parts: Sequence[str] = (),
    only_if_found: Sequence[str] = (),
) -> Label:
    """`parts` are the search words of those that the page is about."""
    badge = f'<span class="cb-status" data-status="{status}">{status}</span> ' if status else ""
    unseen = [*parts] * OWN_PART_WEIGHT + _other_spellings(" ".join([title, *paragraphs, *only_if_found]))
    text = f"<p>{'<br/>'.join(escape(each, quote=False) for each in paragraphs)}{_hidden(unseen)}</p>"
    for paragraph in filter(None, only_if_found):
        text += f'<p class="cb-if-found">{escape(paragraph, quote=False)}</p>'
    return Label(title, badge + escape(title, quote=False), text)


def completed(index: dict[str, Any], pages: dict[str, Label], legend: str) -> dict[str, Any]:
    """MkDocs' index of the hand-written pages, with the generated ones and the legend, by address."""
    docs = [doc | {"text": doc["text"] + _hidden(_other_spellings(doc["text"]))} for doc in index["docs"]]
    docs += [{"location": at, "title": label.heading, "text": label.summary} for at, label in pages.items()]
    for kind, terms in TERMS.items():
        docs += [
            {
                "location": f"{legend}#{kind}-{term.replace(' ', '-')}",
                "title": f"{term} ({kind})",
                "text": escape(meaning),
            }
            for term, meaning in terms.items()
        ]
    config = index["config"] | {"separator": f"{SEPARATOR}|{index['config']['separator']}"}
    return index | {"config": config, "docs": docs}


def _other_spellings(text: str) -> list[str]:
    """The words for the parts that it names, and its accented words as a plain keyboard types them."""
    accented = re.findall(r"\b[a-zA-Z]*[À-ÖØ-öø-ž]\w*", text)
    plain = [unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode() for word in accented]
    return part_words(text) + list(dict.fromkeys(plain))


def _hidden(words: list[str]) -> str:
    return f"<span hidden> {escape(' '.join(words))}</span>" if words else ""
