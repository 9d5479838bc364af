"""LaTeX as tokens, and the ways in which a command takes its arguments from them."""

import re
from collections.abc import Sequence

Tokens = tuple[str, ...]

# As in TeX, a command's name takes the spaces after it. A comment gives no token, and a run of spaces one.
TOKEN = re.compile(r"(\\[a-zA-Z@]+)[ \t]*|%[^\n]*|(\\.|#[#1-9]|.)(?:(?<=[ \t])[ \t]*)?", re.DOTALL)
SPACES = frozenset(" \t\n")


class LatexError(ValueError):
    """LaTeX that cannot be read. The message gives the cause."""


def tokenise(latex: str) -> Tokens:
    tokens = (command or other for command, other in TOKEN.findall(latex))
    return tuple(token for token in tokens if token)


def is_word(token: str) -> bool:
    """Whether it is a command whose name is made of letters."""
    return token.startswith("\\") and token[1:2].isalpha()


def written(tokens: Sequence[str]) -> str:
    return "".join(f"{token} " if is_word(token) else token for token in tokens).strip()


class Stream:
    """Tokens that are still to be read. A macro's expansion is put back in front of them."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.stack = list(reversed(tokens))

    def __len__(self) -> int:
        return len(self.stack)

    def put_back(self, tokens: Sequence[str]) -> None:
        self.stack.extend(reversed(tokens))

    def take(self) -> str:
        if not self.stack:
            raise LatexError("it ends too soon; look for a missing argument or closing brace")
        return self.stack.pop()

    def peek(self) -> str:
        """The next token that is not a space, or nothing at the end."""
        return next((token for token in reversed(self.stack) if token not in SPACES), "")

    def take_visible(self) -> str:
        while (token := self.take()) in SPACES:
            pass
        return token

    def skip(self, wanted: str) -> bool:
        """Takes `wanted` if it comes next, and says whether it did."""
        if self.peek() != wanted:
            return False
        self.take_visible()
        return True

    def argument(self) -> Tokens:
        """One token, or what a pair of braces holds."""
        token = self.take_visible()
        if token == "}":
            raise LatexError("an argument is missing before }")
        return self.closed_by("}") if token == "{" else (token,)

    def word(self) -> str:
        """An argument that is a name or a number."""
        return written(self.argument())

    def optional(self, opening: str = "[", closing: str = "]") -> Tokens | None:
        return self.closed_by(closing, opening) if self.skip(opening) else None

    def closed_by(self, closing: str, opening: str = "") -> Tokens:
        """Everything before `closing`, which is taken too. Braces nest, and so does `opening`."""
        taken: list[str] = []
        braces = pairs = 0
        while (token := self.take()) != closing or braces or pairs:
            if not braces:
                pairs += (token == opening) - (token == closing)
            braces += (token == "{") - (token == "}")
            if braces < 0:
                raise LatexError(f"{closing} is missing before }}")
            taken.append(token)
        return tuple(taken)

    def delimited_by(self, delimiter: Tokens) -> Tokens:
        """Everything before a run of tokens, as the parameters of a `\\def` may ask."""
        taken = self.closed_by(delimiter[-1]) + delimiter[-1:]
        while taken[-len(delimiter) :] != delimiter:
            taken += self.closed_by(delimiter[-1]) + delimiter[-1:]
        return taken[: -len(delimiter)]
