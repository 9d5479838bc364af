"""Decides whether a process is as good as new after a job, and so may take the next without a fork.

A fork costs more than a small job does. It can be spared only when the ledger's code imported nothing but
these libraries, whose whole state is watched here or lives in a context variable that each job gets afresh.
"""

import sys
from importlib import import_module
from typing import Any

import numpy as np

PLAIN = frozenset(
    [
        "__future__",
        "builtins",
        "claimbook",
        "cmath",
        "collections",
        "dataclasses",
        "fractions",
        "functools",
        "itertools",
        "math",
        "numpy",
        "operator",
        "typing",
    ]
)


class Baseline:
    def __init__(self) -> None:
        for name in (*PLAIN, "numpy.random"):
            import_module(name)
        public = [
            m for name, m in sys.modules.items() if name.partition(".")[0] in PLAIN and "._" not in name
        ]
        self._namespaces = [vars(module) for module in public]
        self._copies = [dict(namespace) for namespace in self._namespaces]
        self._random = _global_random_state()

    def holds(self) -> bool:
        try:
            return self._namespaces == self._copies and self._random == _global_random_state()
        except Exception:  # something was replaced by an array, say, which refuses the comparison
            return False


def _global_random_state() -> Any:
    state: Any = np.random.mtrand.get_bit_generator().state
    return state["state"]["pos"], state["state"]["key"][0], state["state"]["key"][1]
