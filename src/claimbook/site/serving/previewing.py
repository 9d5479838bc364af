"""Lets the edited claims of a large ledger show before the whole of it has been judged again."""

from dataclasses import replace

from claimbook.model.vocabulary import NOT_RUN
from claimbook.reports.verdicts import Evaluation
from claimbook.workspace import Workspace


def preview(workspace: Workspace, shown: Evaluation) -> Evaluation | None:
    """What is shown, with each edited claim judged anew, if that needs no job. It is never stored."""
    claims, before = workspace.ledger.claims, shown.ledger.claims
    if not before.keys() <= claims.keys():
        return None
    # A file that is as it was is not parsed again, so its document is the very same.
    edited = [
        id_
        for id_, claim in claims.items()
        if id_ not in before or claim.document is not before[id_].document
    ]
    if not edited:
        return None
    recalled = workspace.recall(edited)
    if any(verdict.status == NOT_RUN for verdict in recalled.verdicts.values()):
        return None
    verdicts = shown.verdicts | recalled.verdicts
    return replace(recalled, verdicts={id_: verdicts[id_] for id_ in claims})


def is_confirmed(before: Evaluation, after: Evaluation) -> bool:
    """Whether the edits left every status alone, so that their preview showed all that is new."""
    return not after.ran and _standings(before) == _standings(after)


def _standings(evaluation: Evaluation) -> list[object]:
    return [(id_, verdict.status, verdict.undermined_by) for id_, verdict in evaluation.verdicts.items()]
