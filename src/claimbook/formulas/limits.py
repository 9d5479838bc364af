"""How large a formula may be, and how one is refused."""

MAX_CHARACTERS = 2_000  # Of a formula, or of one `let` entry.
MAX_DEPTH = 100  # Operations inside one another. A written-out sum is as deep as it is long.
MAX_PARTS = 5_000  # Numbers, names and operations, with each `let` written out.
MAX_LET_PARTS = 10_000  # The same, of all `let` entries together.
MAX_AXES = 8
MAX_DIGITS = 100_000  # Of a constant, before or after the point.
MAX_COUNT = 10**15  # The ends of a range, and each number on the way to them or to an index.
MAX_TERMS = 1_000_000  # Of a range, times those of the ranges around it.
MAX_STEPS = 10_000  # Operations on whole arrays.
MAX_WORK = 20_000_000  # Operations on single numbers, for one case.


class FormulaError(ValueError):
    """The message gives the cause and the mend. `let` names the entry at fault, if it is one."""

    def __init__(self, message: str, let: str | None = None) -> None:
        super().__init__(message)
        self.let = let
