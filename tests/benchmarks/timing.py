"""Times whole commands."""

import os
import shutil
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

BIN = Path(sys.executable).parent
WORK = Path(__file__).parents[2] / "build/benchmark"
# With bytecode caching on, as it is for most people. pytest's warm runs depend on it.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
EDITS = count()


def run(folder, *words):
    done = subprocess.run(words, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{words} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")


def seconds(folder, *words, before=lambda: None):
    before()
    start = time.perf_counter()
    run(folder, *words)
    return time.perf_counter() - start


def removing(folder, *names):
    return lambda: [shutil.rmtree(folder / name, ignore_errors=True) for name in names]


def edit_a_record(ledger):
    """Gives the new word in the first claim's statement."""
    path, word = ledger / "claims/doc000/c00000.yaml", f"Edit{next(EDITS)}x{os.getpid()}"
    path.write_text(path.read_text().replace("Marker0 ", f"Marker0 {word} "))
    return word


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))
