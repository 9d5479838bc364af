"""Times claimbook beside pytest, sphinx-needs and Doorstop. Usage: against_peers.py [SIZE...]"""

import sys

import synthetic
from timing import BIN, WORK, edit_a_record, heading, removing, row, run, seconds

PEERS = WORK / "peers/bin"
VERSIONS = ["pytest==9.2.0", "numpy==2.4.6", "doorstop==3.2", "sphinx==9.0.4", "sphinx-needs==9.1.0"]


def compare(size):
    claims = synthetic.make_claims(size)
    writers = synthetic.ledger, synthetic.pytest, synthetic.sphinx_needs, synthetic.doorstop
    ledger, tests, needs, items = (synthetic.write(WORK / w.__name__, w(claims)) for w in writers)
    run(items, "git", "init")

    cold = seconds(tests, PEERS / "pytest", "-q", before=removing(tests, "__pycache__", ".pytest_cache"))
    warm = seconds(tests, PEERS / "pytest", "-q")
    sphinx = seconds(needs, PEERS / "sphinx-build", "-q", ".", "_build", before=removing(needs, "_build"))
    doorstop = seconds(items, PEERS / "doorstop", "-F", "-C", "-W", "-S")

    def versus(name, words, peer, theirs, **options):
        ours = seconds(ledger, BIN / "claimbook", *words, **options)
        row(f"{size:,}", name, f"{ours:.2f}", peer, f"{theirs:.2f}", f"{theirs / ours:.1f}×")

    both = "pytest, {}, and sphinx-needs"
    versus(
        "`build`, cold",
        ["build"],
        both.format("cold"),
        cold + sphinx,
        before=removing(ledger, "build", ".claimbook"),
    )
    versus(
        "`build`, one record edited",
        ["build"],
        both.format("warm"),
        warm + sphinx,
        before=lambda: edit_a_record(ledger),
    )
    versus("`build`, nothing changed", ["build"], both.format("warm"), warm + sphinx)
    versus("`run --fresh`", ["run", "--fresh"], "pytest, cold", cold)
    versus("`validate`", ["validate"], "Doorstop", doorstop)


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    run(WORK, sys.executable, "-m", "venv", PEERS.parent)
    run(WORK, PEERS / "pip", "install", *VERSIONS)
    heading("claims", "claimbook", "seconds", "against", "seconds", "faster by")
    for size in sys.argv[1:] or (1000, 5000):
        compare(int(size))
