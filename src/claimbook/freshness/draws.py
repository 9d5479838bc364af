"""Notices random numbers that no seed fixes: from the global generators, or from the system's entropy."""

import ctypes
import functools
import os
import random
from collections.abc import Callable
from typing import Any

import numpy as np

from claimbook.freshness import callers

# They draw names and keys, which no measurement depends on.
DRAW_ONLY_NAMES = frozenset({"tempfile", "uuid", "multiprocessing", "asyncio", "ssl"})
# They make a generator only to overwrite its state.
COPIERS = frozenset({"copy", "__bit_generator_ctor", "__generator_ctor", "__randomstate_ctor"})
GO_BETWEENS = frozenset({"random", "secrets"})
# The Mersenne Twister has 624 words, and a position among them.
MT19937_BYTES = 625 * 4


class GlobalGenerator:
    """`random` or `numpy.random`. A draw from it is unseeded unless the check seeded it first."""

    def __init__(self, module: Any, read_state: Callable[[], object], setters: tuple[str, ...]) -> None:
        self.read_state = read_state
        self.start = read_state()
        self.seeded = False
        self.drawn_before_seeding = False
        for name in setters:
            setattr(module, name, self._watching(getattr(module, name)))

    def drew_unseeded(self) -> bool:
        return self.drawn_before_seeding or (not self.seeded and self.read_state() != self.start)

    def _watching(self, setter: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(setter)
        def watched(*args: Any, **kwargs: Any) -> Any:
            self.drawn_before_seeding = self.drew_unseeded()
            result = setter(*args, **kwargs)
            given = [*args, *kwargs.values()]
            # Code that seeds for a while may afterwards put the first, unseeded state back.
            is_as_at_start = self.read_state() == self.start
            self.seeded = bool(given) and given[0] is not None and not is_as_at_start
            return result

        return watched


class Draws:
    """Takes over the sources of randomness for the rest of the process's life.

    With `entropy` they all follow from that, so that a run can be repeated.
    """

    def __init__(self, entropy: str | None) -> None:
        self._stand_in = None if entropy is None else random.Random(entropy)
        self._urandom = os.urandom
        self._took_entropy = False
        self._legacy: list[np.random.MT19937] = []
        # Or every process forked from one worker would repeat the same draws.
        random.seed(self._entropy(16))
        np.random.seed(list(self._entropy(16)))  # noqa: NPY002
        self._generators = [
            GlobalGenerator(random, random.getstate, ("seed", "setstate")),
            GlobalGenerator(np.random, _numpy_state, ("seed", "set_state")),
        ]
        # `numpy.random.default_rng()` and `secrets` come through `random._urandom`.
        os.urandom = vars(random)["_urandom"] = self._watched_urandom
        self._watch_python_generators()
        self._watch_legacy_generators()

    @property
    def unseeded(self) -> bool:
        return (
            self._took_entropy
            or self._has_unseeded_legacy()
            or any(generator.drew_unseeded() for generator in self._generators)
        )

    def _entropy(self, size: int) -> bytes:
        return self._stand_in.randbytes(size) if self._stand_in else self._urandom(size)

    def _watched_urandom(self, size: int, /) -> bytes:
        if not _is_the_checks_own():
            return self._urandom(size)
        self._took_entropy = True
        return self._entropy(size)

    def _watch_python_generators(self) -> None:
        """`random.Random()` would get its entropy from C."""
        seed = random.Random.seed

        def watched(generator: random.Random, a: Any = None, version: int = 2) -> None:
            seed(generator, self._watched_urandom(32) if a is None else a, version)

        random.Random.seed = watched  # type: ignore[assignment, method-assign]

    def _watch_legacy_generators(self) -> None:
        """`RandomState(1)` takes entropy too, and then seeds over it. Which it was shows only afterwards."""

        def make() -> np.random.MT19937:
            generator = np.random.MT19937(list(self._entropy(16)))
            if _is_the_checks_own() and not self._has_unseeded_legacy():
                self._legacy = [generator]
            return generator

        class StandIn(type):
            def __call__(cls) -> np.random.MT19937:
                return make()

            def __instancecheck__(cls, instance: object) -> bool:
                return isinstance(instance, np.random.MT19937)

        vars(np.random.mtrand)["_MT19937"] = StandIn("MT19937", (), {})

    def _has_unseeded_legacy(self) -> bool:
        return any(generator.seed_seq is not None for generator in self._legacy)


def _is_the_checks_own() -> bool:
    """Whether entropy that is being taken can reach a measurement."""
    caller = callers.calling_package(behind=GO_BETWEENS)
    is_copying = caller in COPIERS or callers.calling_function(behind=GO_BETWEENS) in COPIERS
    return not (caller in DRAW_ONLY_NAMES or is_copying or callers.importing_a_library())


def _numpy_state() -> object:
    """Read from memory, since `get_state` takes as long as a small check."""
    generator = np.random.get_bit_generator()  # type: ignore[attr-defined]
    if not isinstance(generator, np.random.MT19937):
        return repr(generator.state)
    return ctypes.string_at(generator.ctypes.state_address, MT19937_BYTES)
