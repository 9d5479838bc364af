"""Times claimbook beside pytest, sphinx-needs and Doorstop. Usage: against_peers.py [SIZE...]"""

import sys
from statistics import median

import synthetic
from timing import BIN, WORK, edit_a_record, heading, removing, row, run, seconds

PEERS = WORK / "peers/bin"
VERSIONS = ["pytest==9.2.0", "numpy==2.4.6", "doorstop==3.2", "sphinx==9.0.4", "sphinx-needs==9.1.0"]
ROWS = [
    ("`build`, cold", "build", "pytest, cold, and sphinx-needs", ["cold", "sphinx"]),
    ("`build`, one record edited", "edited", "pytest, warm, and sphinx-needs", ["warm", "sphinx"]),
    ("`build`, nothing changed", "unchanged", "pytest, warm, and sphinx-needs", ["warm", "sphinx"]),
    ("`run --fresh`", "run", "pytest, cold", ["cold"]),
    ("`validate`", "validate", "Doorstop", ["doorstop"]),
]


def compare(size):
    claims = synthetic.make_claims(size)
    writers = synthetic.ledger, synthetic.pytest, synthetic.sphinx_needs, synthetic.doorstop
    ledger, tests, needs, items = (synthetic.write(WORK / w.__name__, w(claims)) for w in writers)
    run(items, "git", "init")

    ours, pytest, clear = BIN / "claimbook", PEERS / "pytest", removing(ledger, "build", ".claimbook")
    sphinx = PEERS / "sphinx-build", "-q", ".", "_build"

    def one_round():
        """Each pair close together in time, so that a machine whose speed drifts slows both."""
        return {
            "sphinx": seconds(needs, *sphinx, before=removing(needs, "_build")),
            "build": seconds(ledger, ours, "build", before=clear),
            "edited": seconds(ledger, ours, "build", before=lambda: edit_a_record(ledger)),
            "unchanged": seconds(ledger, ours, "build"),
            "run": seconds(ledger, ours, "run", "--fresh"),
            "cold": seconds(tests, pytest, "-q", before=removing(tests, "__pycache__", ".pytest_cache")),
            "warm": seconds(tests, pytest, "-q"),
            "validate": seconds(ledger, ours, "validate"),
            "doorstop": seconds(items, PEERS / "doorstop", "-F", "-C", "-W", "-S"),
        }

    rounds = [one_round() for _ in range(3)]
    for name, key, peer, parts in ROWS:
        mine, theirs = (median(sum(times[k] for k in keys) for times in rounds) for keys in ([key], parts))
        row(f"{size:,}", name, f"{mine:.2f}", peer, f"{theirs:.2f}", f"{theirs / mine:.1f}×")


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    run(WORK, sys.executable, "-m", "venv", PEERS.parent)
    run(WORK, PEERS / "pip", "install", *VERSIONS)
    heading("claims", "claimbook", "seconds", "against", "seconds", "faster by")
    for size in sys.argv[1:] or (1000, 5000):
        compare(int(size))
