"""The changes as Markdown for a reviewer."""

from collections.abc import Iterable

from claimbook.errors import Problem
from claimbook.reports.markdown import code
from claimbook.reports.notation import count
from claimbook.review.comparing import Changes, Edit
from claimbook.review.fields import Difference

AMEND = "Say why in a new entry under `amendments`, such as `- {date: YYYY-MM-DD, reason: '...'}`."
WITHDRAW = "Give its id and the reason in `ledger/withdrawn.yaml`."
SHORT = 80


def sections(changes: Changes, ref: str) -> list[str]:
    renamed = [edit for edit in changes.edits if edit.old_id != edit.claim.id]
    edited = [edit for edit in changes.edits if edit.differences or edit.amendments]
    body = [
        *_listed("Added", (f"{code(claim.id)}: {code(claim.title)}" for claim in changes.added)),
        *_listed("Renamed", (f"{code(edit.old_id)} → {code(edit.claim.id)}" for edit in renamed)),
        *_listed("Removed", (_removal(id_, reason) for id_, reason in changes.removed.items())),
        *(
            ["## Changed", *map(_edit, sorted(edited, key=lambda e: (not e.moved, bool(e.amendments))))]
            if edited
            else []
        ),
        *_listed("Sources", map(_difference, changes.sources)),
        *_listed("Settings", map(_difference, changes.settings)),
        *_listed(
            "Reached by changed code or data", (_reach(file, ids) for file, ids in changes.reached.items())
        ),
        *_listed(
            "Not wholly compared, since the old record or check was invalid", map(code, changes.unreadable)
        ),
    ]
    if changes.unexplained:
        verdict = f"**A goalpost moved with no reason given, in {count(changes.unexplained, 'claim')}.**"
    elif changes.removed or any(edit.moved for edit in edited):
        verdict = "Each moved goalpost has its reason."
    else:
        verdict = "No goalpost moved." if body else "Nothing changed in meaning."
    return [f"# Claims against {code(ref)}", verdict, *body]


def problems(changes: Changes) -> list[Problem]:
    """Each unexplained change, at its place."""
    deleted = [
        Problem("ledger/withdrawn.yaml", 1, f"{id_} was deleted. {WITHDRAW}")
        for id_, why in changes.removed.items()
        if not why
    ]
    return deleted + [
        edit.claim.document.problem(
            d.location, f"{edit.claim.id}: {d.name} changed{d.remark and f' ({d.remark})'}. {AMEND}"
        )
        for edit in changes.edits
        if not edit.amendments
        for d in edit.moved
    ]


def _listed(heading: str, items: Iterable[str]) -> list[str]:
    lines = "\n".join(f"- {item}" for item in items)
    return [f"## {heading}", lines] if lines else []


def _removal(id_: str, reason: str | None) -> str:
    return (
        f"{code(id_)}, withdrawn: {code(reason)}"
        if reason
        else f"{code(id_)}: **moved goalpost.** {WITHDRAW}"
    )


def _edit(edit: Edit) -> str:
    parts = [f"### {code(edit.claim.id)}", "\n".join(f"- {_difference(d)}" for d in edit.differences)]
    parts += [f"> Amended {amendment.date}: {code(amendment.reason)}" for amendment in edit.amendments]
    if edit.moved and not edit.amendments:
        parts.append(f"**Moved goalpost.** {AMEND}")
    return "\n\n".join(filter(None, parts))


def _difference(difference: Difference) -> str:
    marks = ", ".join(filter(None, ["goalpost" * difference.goalpost, difference.remark]))
    head = code(difference.name) + (f" (**{marks}**)" if marks else "")
    old, new = (code(text) if text else "none" for text in (difference.old, difference.new))
    return f"{head}: {old} → {new}" if len(old + new) <= SHORT else f"{head}\n  - old: {old}\n  - new: {new}"


def _reach(file: str, ids: list[str]) -> str:
    return f"{code(file)}: {', '.join(map(code, ids)) or 'no claim names it, but any check may read it'}"
