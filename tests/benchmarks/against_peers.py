"""Times claimbook beside pytest, sphinx-needs and Doorstop."""

import argparse
import sys
from statistics import median

import synthetic
from timing import BIN, WORK, edit_a_record, edit_to_screen, heading, removing, row, run, seconds

PEERS = WORK / "peers/bin"
VERSIONS = ["pytest==9.2.0", "numpy==2.4.6", "doorstop==3.2", "sphinx==9.0.4", "sphinx-needs==9.1.0"]
# Apart, since under pytest 9.2 this plugin fails every test.
FORKED = WORK / "forked/bin"
FORKED_VERSIONS = ["pytest==9.1.1", "pytest-forked==1.7.5", "numpy==2.4.6"]
ROWS = [
    ("`build`, cold", "build", "pytest, cold, and sphinx-needs", ["cold", "sphinx"]),
    ("`build`, cold", "build", "pytest-forked and sphinx-needs", ["forked", "sphinx"]),
    (
        "`build`, cold, with `together`",
        "build together",
        "pytest, cold, and sphinx-needs",
        ["cold", "sphinx"],
    ),
    ("`build`, one record edited", "edited", "pytest, warm, and sphinx-needs", ["warm", "sphinx"]),
    ("`build`, nothing changed", "unchanged", "pytest, warm, and sphinx-needs", ["warm", "sphinx"]),
    ("an edit, until `serve` shows it", "serve", "pytest, warm, and sphinx-needs", ["warm", "sphinx"]),
    ("`run --fresh`", "run", "pytest, cold", ["cold"]),
    ("`run --fresh`", "run", "pytest-forked", ["forked"]),
    ("`run --fresh`, with `together`", "run together", "pytest, cold", ["cold"]),
    ("`validate`", "validate", "Doorstop", ["doorstop"]),
]


def compare(size, rounds):
    claims = synthetic.make_claims(size)
    writers = (
        synthetic.ledger,
        synthetic.together,
        synthetic.pytest,
        synthetic.sphinx_needs,
        synthetic.doorstop,
    )
    ledger, together, tests, needs, items = (synthetic.write(WORK / w.__name__, w(claims)) for w in writers)
    run(items, "git", "init")

    ours, pytest = BIN / "claimbook", (PEERS / "pytest", "-q")
    forked = FORKED / "pytest", "-q", "--forked"
    sphinx = PEERS / "sphinx-build", "-q", ".", "_build"

    def cold_build(folder):
        return seconds(folder, ours, "build", before=removing(folder, "build", ".claimbook"))

    def one_round():
        """Each pair close together in time, so that a machine whose speed drifts slows both."""
        return {
            "sphinx": seconds(needs, *sphinx, before=removing(needs, "_build")),
            "build": cold_build(ledger),
            "edited": seconds(ledger, ours, "build", before=lambda: edit_a_record(ledger)),
            "unchanged": seconds(ledger, ours, "build"),
            "serve": edit_to_screen(ledger),
            "build together": cold_build(together),
            "run together": seconds(together, ours, "run", "--fresh"),
            "cold": seconds(tests, *pytest, before=removing(tests, "__pycache__", ".pytest_cache")),
            "warm": seconds(tests, *pytest),
            "forked": seconds(tests, *forked, before=removing(tests, "__pycache__", ".pytest_cache")),
            "run": seconds(ledger, ours, "run", "--fresh"),
            "validate": seconds(ledger, ours, "validate"),
            "doorstop": seconds(items, PEERS / "doorstop", "-F", "-C", "-W", "-S"),
        }

    results = [one_round() for _ in range(rounds)]
    for name, key, peer, parts in ROWS:
        mine, theirs = (median(sum(times[k] for k in keys) for times in results) for keys in ([key], parts))
        row(f"{size:,}", name, f"{mine:.2f}", peer, f"{theirs:.2f}", f"{theirs / mine:.1f}×")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[1000, 5000], help="numbers of claims")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the median of this many")
    options = parser.parse_args()
    WORK.mkdir(parents=True, exist_ok=True)
    for programs, versions in ((PEERS, VERSIONS), (FORKED, FORKED_VERSIONS)):
        if not programs.exists():
            run(WORK, sys.executable, "-m", "venv", programs.parent)
        run(WORK, programs / "pip", "install", *versions)
    heading("claims", "claimbook", "seconds", "against", "seconds", "faster by")
    for size in options.sizes:
        compare(size, options.rounds)
