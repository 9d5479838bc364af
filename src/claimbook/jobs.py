"""From records to jobs: which calls the claims need. Claims that share a call share its job."""

from collections.abc import Iterable

from claimbook.receipts import Call, Job
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim

PLAIN_CALL = "the plain call"


def trial_call(claim: Claim) -> Call:
    return claim.check or "", claim.variant or ""


def control_calls(ledger: Ledger, claim: Claim) -> dict[str, Call]:
    """The claim's controls, by the name under which they are shown."""
    if not claim.check:
        return {}
    if claim.variant:
        return {PLAIN_CALL: (claim.check, "")}
    return {name: (claim.check, name) for name in claim.controls or ledger.checks[claim.check].controls}


def calls(ledger: Ledger, claim: Claim) -> list[Call]:
    return [trial_call(claim), *control_calls(ledger, claim).values()] if claim.check else []


def plan(ledger: Ledger, ids: Iterable[str], seed: int, *, figures: bool = False) -> dict[Call, Job]:
    """A job may run for as long as its most patient claim allows. Only trials draw."""
    jobs: dict[Call, Job] = {}
    for claim in (ledger.claims[id_] for id_ in ids):
        for index, call in enumerate(calls(ledger, claim)):
            timeout, draw = ledger.timeout(claim), figures and index == 0
            if shared := jobs.get(call):
                timeout, draw = max(timeout, shared.timeout), draw or shared.draw
            jobs[call] = Job(*call, seed if ledger.checks[call[0]].seeded else None, timeout, draw)
    return jobs
