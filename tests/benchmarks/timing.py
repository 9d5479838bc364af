"""Times whole commands."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from itertools import count
from pathlib import Path
from statistics import median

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


def edit_to_screen(ledger):
    """From saving a record until its page has been fetched again as an open tab does.

    It is the median of five edits, each made when the server has finished with the one before.
    """
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def get(path):
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/{path}", timeout=600) as answer:
            return answer.read().decode()

    def one_edit():
        assert any("Nothing flagged" in line for line in server.stdout)
        get("claims/doc000/c00000/")
        time.sleep(0.5)
        version = get(".claimbook/version")
        start = time.perf_counter()
        word = edit_a_record(ledger)
        get(f".claimbook/version?after={version}")
        assert word in get("claims/doc000/c00000/")
        return time.perf_counter() - start

    words = [BIN / "claimbook", "serve", "--port", str(port)]
    with subprocess.Popen(words, cwd=ledger, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            return median(one_edit() for _ in range(5))
        finally:
            server.terminate()


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))
