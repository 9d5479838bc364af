"""Text in a formula. The converter's text can hold no maths, so it is cut into runs with maths between."""

from collections.abc import Callable

from claimbook.records.formats.maths import lengths
from claimbook.records.formats.maths.converter import accepts
from claimbook.records.formats.maths.expanding import Expander
from claimbook.records.formats.maths.tokens import SPACES, is_word

FONT_SWITCHES = {
    "\\rm": "\\textrm",
    "\\bf": "\\textbf",
    "\\it": "\\textit",
    "\\sf": "\\textsf",
    "\\tt": "\\texttt",
}
FONT_COMMANDS = frozenset({"\\text", "\\textsc", *FONT_SWITCHES.values()})
ACCENTS = frozenset(f"\\{sign}" for sign in "\"'`^~=.uvHcr")
MATHS_ENDS = {"$": "$", "\\(": "\\)"}
ESCAPED = {sign: f"\\{sign}" for sign in "_&#%$"} | {"^": "\\textasciicircum{}", "\\": "\\textbackslash{}"}


class TextReader:
    """`read_maths` translates up to a closing token, in bold or not."""

    def __init__(self, stream: Expander, read_maths: Callable[[str, bool], str]) -> None:
        self.stream = stream
        self.read_maths = read_maths

    def verbatim(self, text: str) -> str:
        escaped = "".join(ESCAPED.get(sign, sign) for sign in text if sign not in "{}")
        return f"\\text{{{escaped}}}"

    def argument(self, font: str) -> str:
        """Translates the argument of a command such as `\\text`."""
        self.stream.put_back((*self.stream.argument(), "}"))
        pieces: list[tuple[str, str]] = []  # each with its font, which for maths is empty
        styles = [(font, False)]  # of each open group: its font, and whether its maths is bold
        while styles:
            font, bold = styles[-1]
            token = self.stream.take()
            if token == "\\primitive":
                token = self.stream.take()
            elif self.stream.expand(token, in_maths=False):
                continue
            if token == "{":
                styles.append((font, bold))
            elif token == "}":
                styles.pop()
            elif token in FONT_COMMANDS:
                self.stream.put_back((*self.stream.argument(), "}"))
                styles.append((font if token == "\\text" else token, bold))
            elif token in FONT_SWITCHES or token == "\\boldmath":
                styles[-1] = (FONT_SWITCHES.get(token, font), bold or token == "\\boldmath")
            elif token in MATHS_ENDS:
                pieces.append(("", self.read_maths(MATHS_ENDS[token], bold)))
            elif (text := self._as_text(token)) is None:
                pieces.append(("", self._command_as_maths(token, bold)))
            elif pieces and pieces[-1][0] == font:
                pieces[-1] = (font, pieces[-1][1] + text)
            else:
                pieces.append((font, text))
        return "{" + "".join(f"{font}{{{text}}}" if font else text for font, text in pieces) + "}"

    def _as_text(self, token: str) -> str | None:
        if token in SPACES or token in {"\\\\", "\\\n"}:
            return " "
        if token in ACCENTS:
            return f"{token}{{{self.stream.word()}}}"
        if token == "\\color":
            self.stream.optional()
            self.stream.argument()
            return ""
        if not token.startswith("\\"):
            return ESCAPED.get(token, token)
        if accepts(f"\\text{{{token}}}"):
            return f"{token}{{}}" if is_word(token) else token
        return None

    def _command_as_maths(self, command: str, bold: bool) -> str:
        """Such as `\\hspace{1em}`, or an `\\alpha` whose dollar signs were forgotten."""
        tokens = ["\\primitive", command]
        if self.stream.stack[-1:] == ["*"]:
            tokens.append(self.stream.take())
        if command == "\\begin":  # an environment is read as a whole
            name = self.stream.argument()
            inside = self.stream.closed_by("\\end", "\\begin")
            tokens += ["{", *name, "}", *inside, "\\end"]
        while self.stream.stack[-1:] == ["{"]:
            tokens += ["{", *self.stream.argument(), "}"]
        if command in {"\\kern", "\\hskip", "\\raise"} and len(tokens) == 2:
            tokens += ["{", *lengths.bare_length(self.stream, command), "}"]
        self.stream.put_back((*tokens, "}"))
        return self.read_maths("}", bold)
