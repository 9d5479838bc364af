"""The commands that build the site."""

import os
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

import claimbook
from claimbook.cli import output
from claimbook.cli.options import Fresh, Jobs
from claimbook.layout import STATE, find_root, slashed


def build(fresh: Fresh = False, jobs: Jobs = None) -> None:
    """Evaluate the claims, then render the site."""
    raise Exit(_build(find_root(), fresh=fresh, jobs=jobs))


def serve(
    port: Annotated[int, Option(min=1, max=65535, metavar="N", help="The port on 127.0.0.1.")] = 8000,
) -> None:
    """Serve the site on this machine, rebuilding it at each edit."""
    from claimbook.site.building import serve_site

    serve_site(find_root(), port)


def _build(root: Path, *, fresh: bool, jobs: int | None) -> int:
    from claimbook.site.stamp import Stamp

    stamp = Stamp(root)
    # Under GitHub Actions there is a job summary to write.
    if not fresh and "GITHUB_ACTIONS" not in os.environ and (last := stamp.current()):
        output.say(f"Nothing changed. The site is in {os.path.relpath(last.site)}.")
        output.say(last.summary, "green")
        return 0

    from claimbook.api import evaluate
    from claimbook.freshness.tracing import Trace
    from claimbook.reports import text
    from claimbook.site.building import build_site, read_config

    ledger = claimbook.load(root)
    stamp.observe(ledger.data)
    # MkDocs, its theme and other plugins may read anything.
    trace = Trace(slashed(root), ignored=(f"{slashed(root)}/{STATE}/",))
    with trace.recording():
        config = read_config(root)
    site = Path(config.site_dir).resolve()
    shown = os.path.relpath(site)
    os.chdir(root)  # the present folder may be inside the site, which is about to be replaced
    trace.ignore(site, site.with_name(f".{site.name}.draft"))

    with output.progress_bar() as progress:
        evaluation = evaluate(ledger, fresh=fresh, jobs=jobs, figures=True, progress=progress)
    state = stamp.state(ledger.settings.pass_env)
    with trace.recording():
        build_site(evaluation, config)

    stamp.write(evaluation, trace, site, state, text.totals(evaluation))
    output.say(f"The site is in {shown}.")
    return output.conclude(evaluation)
