"""Times every command and both plugins, on ledgers of several sizes and shapes."""

import argparse
import subprocess
import time
from contextlib import suppress

import psutil
import synthetic
from timing import BIN, ENVIRONMENT, WORK, edit_a_record, edit_to_screen, heading, row, run, seconds

SHAPES = {
    "10": (10, {}),
    "1,000": (1000, {}),
    "10,000": (10_000, {}),
    "a chain of 5,000": (5000, {"chain": True}),
    "2,000 in one source and file": (2000, {"per_document": 2000}),
}
COMMANDS = [
    "claimbook --help",
    "claimbook validate",
    "claimbook run --fresh",
    "claimbook run",
    "claimbook list",
    "claimbook show doc000/c00005",
    "claimbook history doc000/c00005",
    "claimbook diff HEAD",
    "claimbook hunt --seeds 2",
    "claimbook export csv build/all.csv",
    "claimbook export pages build/pages",
    "mkdocs build",
    "pytest claims -q",
]


def peak_megabytes(folder, *words):
    """Of the command and its workers together."""
    peak = 0
    with psutil.Popen(
        words, cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as top:
        while top.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(p.memory_info().rss for p in (top, *top.children(recursive=True))))
            time.sleep(0.05)
    return peak / 1e6


def measure(size, shape):
    ledger = synthetic.write(WORK / "shape", synthetic.ledger(synthetic.make_claims(size, **shape)))
    for words in ("init", "add -A", "-c user.name=benchmark -c user.email=benchmark@invalid commit -m Start"):
        run(ledger, "git", *words.split())
    (ledger / ".git/info/exclude").write_text("build\n.claimbook\n")
    times = {"`claimbook build`, cold": seconds(ledger, BIN / "claimbook", "build")}
    times["`claimbook build`, one record edited"] = seconds(
        ledger, BIN / "claimbook", "build", before=lambda: edit_a_record(ledger)
    )
    figures = {
        "`build --fresh`, peak MB": f"{peak_megabytes(ledger, BIN / 'claimbook', 'build', '--fresh'):.0f}",
        "site, MB": f"{sum(f.stat().st_size for f in (ledger / 'build/site').rglob('*.*')) / 1e6:.0f}",
    }
    record = ledger / "claims/doc000/c00000.yaml"
    run(ledger, "git", "checkout", record)  # `diff` would refuse the edited statement
    record.write_text(record.read_text() + "notes: Something for `diff` to find.\n")
    for command in COMMANDS:
        program, *words = command.split()
        times[f"`{command}`"] = seconds(ledger, BIN / program, *words)
    times["an edit, until `serve` shows it"] = edit_to_screen(ledger)
    return {name: f"{value:.2f}" for name, value in times.items()} | figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=list(SHAPES), help=f"any of {list(SHAPES)}")
    shapes = parser.parse_args().shapes
    columns = [measure(*SHAPES[name]) for name in shapes]
    heading("seconds", *shapes)
    for name in columns[0]:
        row(name, *(column[name] for column in columns))
