"""The commands that build the site."""

import gc
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from claimbook.cli import output
from claimbook.cli.options import Fresh, Jobs
from claimbook.layout import find_root

if TYPE_CHECKING:
    from claimbook.records.ledger import Ledger
    from claimbook.reports.verdicts import Evaluation


def build(fresh: Fresh = False, jobs: Jobs = None) -> None:
    """Evaluate the claims, then render the site."""
    raise Exit(_build(find_root(), fresh=fresh, jobs=jobs))


def serve(
    port: Annotated[int, Option(min=1, max=65535, metavar="N", help="The port on 127.0.0.1.")] = 8000,
) -> None:
    """Serve the site on this machine, updating it at each edit."""
    from claimbook.site.serving import server

    def report(outcome: "Evaluation | Exception") -> None:
        if isinstance(outcome, Exception):
            output.fail(outcome)
        else:
            output.conclude(outcome)

    root = find_root()
    os.chdir(root)
    server.serve(root, port, lambda address: output.say(f"Serving on {address}"), report)


def _build(root: Path, *, fresh: bool, jobs: int | None) -> int:
    from claimbook.site.stamp import Stamp

    stamp = Stamp(root)
    # Under GitHub Actions there is a job summary to write.
    if not fresh and "GITHUB_ACTIONS" not in os.environ and (last := stamp.current()):
        output.say(f"Nothing changed. The site is in {os.path.relpath(last.site)}.")
        output.say(last.summary, "green")
        return 0

    # Nearly all that a build makes lives until its end, so looking for garbage would only take time.
    gc.disable()

    from claimbook.api import evaluate
    from claimbook.site import building

    def evaluated(ledger: "Ledger") -> "Evaluation":
        with output.progress_bar() as progress:
            return evaluate(ledger, fresh=fresh, jobs=jobs, figures=True, progress=progress)

    here = Path.cwd()
    os.chdir(root)  # the present folder may be inside the site, which is about to be replaced
    evaluation, site = building.build(root, stamp, evaluated, fresh=fresh)
    output.say(f"The site is in {os.path.relpath(site, here)}.")
    return output.conclude(evaluation)
