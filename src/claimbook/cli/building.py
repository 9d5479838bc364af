"""The `build` command."""

import os
from pathlib import Path

import claimbook
from claimbook.cli import output
from claimbook.layout import STATE
from claimbook.site.stamp import Stamp


def build(root: Path, *, fresh: bool, jobs: int | None) -> int:
    stamp = Stamp(root)
    # Under GitHub Actions there is a job summary to write.
    if not fresh and "GITHUB_ACTIONS" not in os.environ and (last := stamp.current()):
        output.say(f"Nothing changed. The site is in {os.path.relpath(last[1])}.")
        output.say(last[0], "green")
        return 0

    from claimbook.reports import text
    from claimbook.site.building import build_site, read_config
    from claimbook.tracing import Trace

    ledger = claimbook.load(root)
    settings = ledger.settings
    stamp.observe(f"tree:{path}" for path in ledger.data)
    # MkDocs, its theme and other plugins may read anything.
    trace = Trace(str(root), ignored=(f"{root}/{STATE}/",))
    with trace.recording():
        config = read_config(root)
    site = Path(config.site_dir).resolve()
    trace.ignore(site, site.with_name(f".{site.name}.draft"))

    with output.progress_bar() as progress:
        evaluation = claimbook.evaluate(ledger, fresh=fresh, jobs=jobs, figures=True, progress=progress)
    state = stamp.state(settings.pass_env, settings.memory)
    with trace.recording():
        build_site(evaluation, config)

    receipts = [o.receipt for v in evaluation.verdicts.values() if v.trial for o in (v.trial, *v.controls)]
    if not evaluation.flagged and trace.is_complete() and all(receipt.reusable for receipt in receipts):
        for folder in site.parents:  # which the build itself may have made
            trace.seen.pop(trace.name("kind", str(folder)), None)
        for seen in (trace.seen, *(receipt.inputs for receipt in receipts)):
            stamp.seen |= seen
        summary = text.totals(evaluation)
        stamp.write(
            site=str(site),
            summary=summary,
            state=state,
            variables=settings.pass_env,
            gigabytes=settings.memory,
        )
    output.say(f"The site is in {os.path.relpath(site)}.")
    return output.conclude(evaluation)
