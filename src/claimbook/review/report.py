"""A comparison as Markdown for a reviewer."""

from collections.abc import Iterable, Iterator

from claimbook.errors import Problem
from claimbook.reports.markdown import code
from claimbook.reports.notation import count
from claimbook.review.changes import Changes, Edit
from claimbook.review.fields import Difference
from claimbook.review.printed import NO_REPLICATION

SETTINGS = "ledger/settings.yaml"
AMEND = "Say why in a new entry under `amendments`, such as `- {date: YYYY-MM-DD, reason: '...'}`."
RESTORE = "Put the earlier entry back as it was. To correct it, add another."
REPLICATE = (
    "Record a claim from another source that `replicates` this one, or name the replication under `cites`."
)
WITHDRAW = "Give its id and the reason in `ledger/withdrawn.yaml`."
SHORT = 80
MOST_OTHER_FILES = 30


def sections(changes: Changes, ref: str) -> list[str]:
    reached = (f"{code(file)}: {', '.join(map(code, ids))}" for file, ids in changes.reached.items() if ids)
    not_compared = (f"{code(id_)}: {code(cause)}" for id_, cause in changes.not_compared.items())
    body = [
        *_listed("Added", _additions(changes)),
        *_listed("Renamed", _renames(changes)),
        *_listed("Removed", (_removal(id_, reason) for id_, reason in changes.removed.items())),
        *_changed(changes),
        *_listed("Sources", map(_difference, changes.sources)),
        *_listed("Macros, which can change what a statement says", map(_difference, changes.macros)),
        *_edit(f"## Settings, in {code(SETTINGS)}", changes.settings),
        *_listed("Reached by changed code or data", reached),
        *_listed("Other changed files, which any check may read", _other_files(changes)),
        *_listed("Not wholly compared", not_compared),
    ]
    verdict = _verdict(changes) if body else "Nothing changed in meaning, in the files that git tracks."
    return [f"# Claims against {code(ref)}", " ".join([verdict, *_caveats(changes)]), *body]


def problems(changes: Changes) -> Iterator[Problem]:
    """Each unexplained change, at its place."""
    for id_, reason in changes.removed.items():
        if not reason:
            yield Problem("ledger/withdrawn.yaml", 1, f"{id_} was deleted. {WITHDRAW}")
    for difference in changes.settings.unexplained:
        yield Problem(SETTINGS, 1, _complaint(difference))
    for id_, edit in changes.edits.items():
        for difference in edit.unexplained:
            yield changes.claims[id_].document.problem(
                difference.location, f"{id_}: {_complaint(difference)}"
            )


def _verdict(changes: Changes) -> str:
    if not changes.passes:
        places = [count(changes.unexplained_claims, "claim")] if changes.unexplained_claims else []
        places += ["the settings"] if changes.settings.unexplained else []
        return f"**A goalpost moved with no reason given, in {' and '.join(places)}.**"
    if changes.removed or any(edit.moved for edit in (changes.settings, *changes.edits.values())):
        return "Each moved goalpost has its reason."
    return "No goalpost moved."


def _caveats(changes: Changes) -> Iterator[str]:
    """What the verdict does not cover."""
    if changes.not_compared:
        yield f"{count(len(changes.not_compared), 'claim')} could not be wholly compared."
    if changes.macros:
        yield "Macros changed, so a statement may read differently."
    if changes.reached and changes.statuses is None:
        yield "No check was run, so a changed file may have changed a result; `--run` shows that."


def _listed(heading: str, items: Iterable[str]) -> list[str]:
    lines = "\n".join(f"- {item}" for item in items)
    return [f"## {heading}", lines] if lines else []


def _additions(changes: Changes) -> Iterator[str]:
    for claim in changes.added:
        status = f" ({changes.statuses[claim.id]})" if changes.statuses else ""
        yield f"{code(claim.id)}: {code(claim.title)}{status}"


def _renames(changes: Changes) -> Iterator[str]:
    for id_, old_id in changes.old_ids.items():
        if old_id in changes.claims[id_].formerly:
            yield f"{code(old_id)} → {code(id_)}"
        elif old_id != id_:
            yield (
                f"{code(old_id)} → {code(id_)}, by its likeness. **Its old address and history do not lead "
                f"here.** Add {code(f'formerly: [{old_id}]')} to its record, as `claimbook rename` does."
            )


def _removal(id_: str, reason: str | None) -> str:
    return (
        f"{code(id_)}, withdrawn: {code(reason)}"
        if reason
        else f"{code(id_)}: **moved goalpost.** {WITHDRAW}"
    )


def _changed(changes: Changes) -> list[str]:
    gravest_first = sorted(
        changes.edits.items(), key=lambda item: (not item[1].unexplained, not item[1].moved)
    )
    edits = [section for id_, edit in gravest_first for section in _edit(f"### {code(id_)}", edit)]
    return ["## Changed", *edits] if edits else []


def _edit(heading: str, edit: Edit) -> list[str]:
    if not edit.differences and not edit.amendments:
        return []
    parts = [heading, "\n".join(f"- {_difference(d)}" for d in edit.differences)]
    parts += [f"> Amended {amendment.date}: {code(amendment.reason)}" for amendment in edit.amendments]
    if edit.unexplained:
        parts.append(" ".join(["**Moved goalpost.**", *dict.fromkeys(map(_remedy, edit.unexplained))]))
    return ["\n\n".join(filter(None, parts))]


def _difference(difference: Difference) -> str:
    marks = ", ".join(filter(None, ["goalpost" * difference.goalpost, difference.remark]))
    head = code(difference.name) + (f" (**{marks}**)" if marks else "")
    old, new = (code(text) if text else "none" for text in (difference.old, difference.new))
    return f"{head}: {old} → {new}" if len(old + new) <= SHORT else f"{head}\n  - old: {old}\n  - new: {new}"


def _complaint(difference: Difference) -> str:
    remark = f" ({difference.remark})" if difference.remark else ""
    return f"{difference.name} changed{remark}. {_remedy(difference)}"


def _remedy(difference: Difference) -> str:
    if difference.remark == NO_REPLICATION:
        return REPLICATE
    return AMEND if difference.amendable else RESTORE


def _other_files(changes: Changes) -> list[str]:
    files = [file for file, ids in changes.reached.items() if not ids]
    # Pages and notes are the least likely to be read by a check.
    files.sort(key=lambda file: file.endswith(".md"))
    rest = len(files) - MOST_OTHER_FILES
    return [*map(code, files[:MOST_OTHER_FILES]), *([f"and {rest:,} more"] if rest > 0 else [])]
