"""Refers to one claim as it stood at one commit: in BibTeX, or in a dispute."""

import re

from claimbook.model.history import SHORT_COMMIT, Version
from claimbook.records.models import Claim
from claimbook.reports.markdown import code
from claimbook.reports.notation import harmless
from claimbook.reports.repository import Repository

UNCOMMITTED = " with uncommitted changes"
# As in a record, a formula's dollars have no space inside them, and no digit follows the closing one.
FORMULA = re.compile(r"((?<!\\)\$(?=[^\s$])[^$]*(?<=[^\s\\])\$(?!\d))")
ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_"}
    | {
        # BibTeX counts braces even after a backslash.
        "{": r"\textbraceleft{}",
        "}": r"\textbraceright{}",
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
    }
)


def bibtex(claim: Claim, status: str, version: Version, repository: Repository | None) -> str:
    """It cites the ledger's entry and not the claim's source, so it names none of the source's authors."""
    key = re.sub(r"[^A-Za-z0-9-]+", ":", claim.id).strip(":") or "claim"
    note = f"Status: {status}"
    if version.commit:
        key += f":{version.commit[:SHORT_COMMIT]}"
        note += f", at commit {version.commit}{UNCOMMITTED if version.edited else ''}"
    # A claim behind a fence must not be taken for a result in a list of references either.
    fence = "Not asserted: " if claim.family == "fenced" else ""
    fields = {
        "title": f"{{{fence}{_with_formulas(claim.title)}}}",
        "howpublished": _escaped(f"Claim {claim.id} ({claim.class_}) in a claimbook ledger"),
        "note": note,
        "year": version.date[:4],
        "url": repository.file(version.commit, claim.file) if repository and version.commit else "",
        # What an entry without an author is sorted by.
        "key": key,
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@misc{{{key},\n{lines}}}"


def dispute(claim: Claim, status: str, version: Version, repository: Repository) -> str:
    """The address of a new issue, filled in as far as is known."""
    facts = [f"Claim: {code(claim.id)}", f"Status: {status}"]
    if version.commit:
        facts.append(f"Record: {repository.file(version.commit, claim.file)}")
    request = "Give the passage or the case that shows the fault:"
    return repository.new_issue(f"Dispute: {claim.id}", "\n".join([*facts, "", request, ""]))


def _escaped(text: str) -> str:
    return harmless(text).translate(ESCAPES)


def _with_formulas(title: str) -> str:
    pieces = FORMULA.split(" ".join(title.split()))
    for index, piece in enumerate(pieces):
        if index % 2:
            pieces[index] = piece.replace(r"\{", r"\lbrace ").replace(r"\}", r"\rbrace ")
        else:
            pieces[index] = _escaped(piece.replace(r"\$", "$"))
    return "".join(pieces)
