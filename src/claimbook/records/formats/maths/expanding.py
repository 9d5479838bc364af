"""Expands macros and conditionals, one step at a time."""

from collections import ChainMap
from collections.abc import Callable, Sequence

from claimbook.records.formats.maths import units
from claimbook.records.formats.maths.macros import DEFINERS, NO_VALUE, TRUE, Macro, Macros, table_of
from claimbook.records.formats.maths.tokens import LatexError, Stream, Tokens, tokenise, written

# The tokens that one formula's macros may produce. Real formulas need a few thousand at most.
MAX_EXPANSION = 50_000

# Tests that are followed by one argument for each outcome that their name lists: `\IfBooleanTF{#1}{a}{b}`.
TESTS: dict[str, Callable[[Stream], bool]] = {
    "\\IfBoolean": lambda stream: stream.argument() == TRUE,
    "\\IfNoValue": lambda stream: stream.argument() == NO_VALUE,
    "\\IfValue": lambda stream: stream.argument() != NO_VALUE,
    "\\IfBlank": lambda stream: not stream.word(),
    "\\IfEqual": lambda stream: stream.word() == stream.word(),
    "\\IfNumber": lambda stream: units.is_number(stream.word()),
    "\\IfHasBar": lambda stream: not {"|", "\\vert", "\\mid"}.isdisjoint(stream.argument()),
    "\\IfNext": lambda stream: stream.word() == stream.peek(),
}
BRANCHINGS = {name + outcomes: (name, outcomes) for name in TESTS for outcomes in ("TF", "T", "F")}
# TeX's own, which end with \fi.
CONDITIONALS = frozenset({"\\ifmmode", "\\iftrue", "\\iffalse", "\\ifx", "\\if"})


class Expander(Stream):
    """A formula's tokens, with the macros that serve it."""

    def __init__(self, latex: str, macros: Macros) -> None:
        super().__init__(tokenise(latex))
        # What the formula itself defines goes into the first table, and ends with it.
        self.table: ChainMap[str, Macro] = ChainMap({}, table_of(macros))  # type: ignore[arg-type]
        self.produced = 0

    def expand(self, token: str, *, in_maths: bool) -> bool:
        """If the token just taken can be expanded, puts its expansion back. Says whether it did."""
        if not token.startswith("\\"):
            return False
        expansion = self._expansion(token, in_maths)
        if expansion is None:
            return False
        self.produce(token, expansion)
        return True

    def produce(self, token: str, expansion: Sequence[str]) -> None:
        self.produced += len(expansion) + 1
        if self.produced > MAX_EXPANSION:
            raise LatexError(f"{token} expands without end; look for a macro that uses itself")
        self.put_back(expansion)

    def _expansion(self, token: str, in_maths: bool) -> Sequence[str] | None:
        if token in {"\\begin", "\\end"}:
            name = self.argument()
            if macro := self.table.get(f"{token[1:]}:{written(name)}"):
                return macro.expansion(self)
            self.put_back(("{", *name, "}"))
        elif macro := self.table.get(token):
            return macro.expansion(self)
        elif token in DEFINERS:
            DEFINERS[token](self, self.table)
            return ()
        elif token in BRANCHINGS:
            test, outcomes = BRANCHINGS[token]
            # `\IfNext` looks past its branches, so each test is given the stream without them.
            tested = [self.argument() for _ in range(2 if test == "\\IfEqual" else 1)]
            branches = {outcome: self.argument() for outcome in outcomes}
            for argument in tested:
                self.put_back(("{", *argument, "}"))
            return branches.get("T" if TESTS[test](self) else "F", ())
        elif token in CONDITIONALS:
            return self._conditional(token, in_maths)
        elif token == "\\csname":
            return ("\\" + written(self.closed_by("\\endcsname")),)
        elif token == "\\expandafter":
            first, second = self.take(), self.take()
            expanded = None if second == token else self._expansion(second, in_maths)
            return (first, *((second,) if expanded is None else expanded))
        elif token in units.COMMANDS:
            return tokenise(units.COMMANDS[token](self, self.table))
        return None

    def _conditional(self, token: str, in_maths: bool) -> Tokens:
        if token in {"\\ifx", "\\if"}:
            holds = self.take() == self.take()
        else:
            holds = in_maths if token == "\\ifmmode" else token == "\\iftrue"
        branches: dict[bool, list[str]] = {True: [], False: []}
        side, depth = True, 0
        while (inner := self.take()) != "\\fi" or depth:
            depth += (inner in CONDITIONALS) - (inner == "\\fi")
            if inner == "\\else" and not depth:
                side = False
            else:
                branches[side].append(inner)
        return tuple(branches[holds])
