"""Counts the rare falsehoods that claimbook refutes and the truths that it proves, beside its peers."""

import argparse
import json
import multiprocessing
import subprocess
import time
from pathlib import Path
from statistics import median

import statements
import synthetic
import yaml
from timing import BIN, ENVIRONMENT, WORK, heading, row

import claimbook

TOGETHER = "SymPy and Z3"


def ledger(statement):
    """One for each statement, so that each is timed as a whole command and none can stop another."""
    # A falsehood is not marked as one, so claimbook knows no more than its peers.
    record = {"title": statement.name, "class": "MODELED", "source": "corpus", "locator": statement.kind}
    # Through JSON, so that an object used twice is not written as an alias.
    record |= json.loads(json.dumps(statement.record))
    yield "mkdocs.yml", (Path(claimbook.__file__).parent / "starter/mkdocs.yml").read_text()
    yield "site/index.md", "# Corpus\n"
    yield "ledger/corpus.bib", "@misc{corpus, title = {Textbook statements}}\n"
    yield f"claims/corpus/{statement.name}.yaml", yaml.safe_dump(record, sort_keys=False)


def with_claimbook(statement):
    """Its answer, the seconds that the command took, and what it said."""
    folder = synthetic.write(WORK / "statements" / statement.name, ledger(statement))
    command = [BIN / "claimbook", "run", "--json", "results.json"]
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if not (folder / "results.json").exists():
        return None, seconds, " ".join((done.stdout + done.stderr).split())[-300:]
    [claim] = json.loads((folder / "results.json").read_text())["claims"]
    status, evidence = claim["status"], claim["evidence"]
    answer = None
    if evidence in ("proved", "exhaustive"):
        answer = "proved"
    elif evidence == "counterexample":
        answer = "refuted"
    # A right answer counts only with the right status. A wrong one counts whatever the status.
    if (answer == "proved") == statement.true and status not in ("holds", "failing", "refuted"):
        answer = None
    return answer, seconds, f"{status}, {evidence}. {claim['message']}"


def _send_answer(peer, statement, pipe):
    try:
        pipe.send(peer(statement))
    except NotImplementedError:
        pipe.send(None)
    except Exception as error:
        print(f"{statement.name}: {peer.__name__} raised {error!r}"[:200], flush=True)
        pipe.send(None)


def within(seconds, peer, statement):
    """In a fork, so that the peer's imports are not counted against it."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(target=_send_answer, args=(peer, statement, sender))
    process.start()
    answer = receiver.recv() if receiver.poll(seconds) else None
    process.kill()
    process.join()
    return answer


def with_peers(statement, seconds):
    import solvers

    answers = {
        # It cannot prove, and mpmath confirms its misses, so a truth would only use up its time.
        "Hypothesis": None if statement.true else within(seconds, solvers.with_hypothesis, statement),
        "SymPy": within(seconds, solvers.with_sympy, statement),
        "Z3": within(seconds, solvers.with_z3, statement),
    }
    return answers | {TOGETHER: answers["Z3"] or answers["SymPy"]}


def share(answers, tool, wanted):
    count = sum(each[tool] == wanted for each in answers)
    return f"{count} of {len(answers)} ({count / len(answers):.0%})" if answers else "none tried"


def print_table(results):
    tools = list(results[0][1])
    truths = [answers for statement, answers in results if statement.true]
    falsehoods = [answers for statement, answers in results if not statement.true]
    heading("", *tools)
    row("Rare falsehoods refuted", *(share(falsehoods, tool, "refuted") for tool in tools))
    row("Truths proved", *(share(truths, tool, "proved") for tool in tools))
    row("False proofs", *(sum(each[tool] == "proved" for each in falsehoods) for tool in tools))
    row("False refutations", *(sum(each[tool] == "refuted" for each in truths) for tool in tools))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only statements whose name holds one of these")
    parser.add_argument("--no-peers", action="store_true", help="run claimbook alone")
    parser.add_argument("--seconds", type=float, default=20, help="for each peer on each statement")
    options = parser.parse_args()
    chosen = statements.load(options.names)
    if not chosen:
        parser.error("no statement has such a name")

    results, times, misses = [], {}, []
    for statement in chosen:
        answer, times[statement.name], said = with_claimbook(statement)
        answers = {"claimbook": answer}
        if not options.no_peers:
            answers |= with_peers(statement, options.seconds)
        results.append((statement, answers))
        if answer != ("proved" if statement.true else "refuted"):
            misses.append(f"{'WRONG' if answer else 'Missed'}: {statement.name} ({statement.kind}): {said}")
        found = ", ".join(
            f"{tool} {result}" for tool, result in answers.items() if result and tool != TOGETHER
        )
        print(f"{statement.name:36} {statement.true!s:5} {times[statement.name]:5.1f} s  {found}", flush=True)

    print("", *misses, sep="\n")
    print_table(results)
    slowest = max(times, key=times.get)
    print(f"\nA whole `claimbook run` takes {median(times.values()):.1f} s at the median,", end=" ")
    print(f"and {times[slowest]:.1f} s at most ({slowest}).")


if __name__ == "__main__":
    main()
