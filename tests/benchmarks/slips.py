"""Plants operator slips in claimbook_models, one at a time, and counts those that flag a claim."""

import argparse
import ast
import random
import shutil
from collections import Counter

from timing import WORK

import claimbook

SWAPS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult}
ROOT = WORK / "slips"


def operations(tree):
    return [n for n in ast.walk(tree) if isinstance(n, ast.BinOp | ast.AugAssign) and type(n.op) in SWAPS]


def outcome(path, index):
    """The gravest status that the slip causes, or "survived"."""
    source = path.read_text()
    tree = ast.parse(source)
    node = operations(tree)[index]
    node.op = SWAPS[type(node.op)]()
    # From the sound ledger's receipts, so that only the checks which import this file run.
    shutil.copytree(WORK / "sound", ROOT / ".claimbook", dirs_exist_ok=True)
    path.write_text(ast.unparse(tree))
    statuses = {verdict.status for verdict in claimbook.evaluate(claimbook.load(ROOT)).flagged}
    path.write_text(source)
    result = next((status for status in ("failing", "vacuous", "error") if status in statuses), "survived")
    print(f"{result:9}{path.relative_to(ROOT)}:{node.lineno}: {ast.unparse(node)[:90]}", flush=True)
    return result


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, help="how many slips to draw; default: every one")
    parser.add_argument("--files", default="*.py", help="only in the files whose names match this")
    options = parser.parse_args()
    shutil.rmtree(ROOT, ignore_errors=True)
    for folder in ("claims", "checks", "ledger", "src/claimbook_models"):
        shutil.copytree(WORK.parents[1] / folder, ROOT / folder)
    (ROOT / "ledger/settings.yaml").write_text("timeout: 20\n")
    assert not claimbook.evaluate(claimbook.load(ROOT)).flagged
    shutil.copytree(ROOT / ".claimbook", WORK / "sound", dirs_exist_ok=True)
    files = sorted((ROOT / "src").rglob(options.files))
    slips = [(path, index) for path in files for index in range(len(operations(ast.parse(path.read_text()))))]
    chosen = random.Random(0).sample(slips, options.count) if options.count else slips
    counts = Counter(outcome(*slip) for slip in chosen)
    print(
        f"{len(chosen) - counts['survived']} of {len(chosen)} flag a claim ({len(slips)} possible): {counts}"
    )
