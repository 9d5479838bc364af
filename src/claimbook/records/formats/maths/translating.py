"""Translates LaTeX as papers write it into the dialect that the converter reads.

A command that needs only other words is a macro in `definitions/`. Here are those that need to see structure.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from claimbook.records.formats.maths import lengths
from claimbook.records.formats.maths.converter import accepts, convert, undefined
from claimbook.records.formats.maths.expanding import Expander
from claimbook.records.formats.maths.macros import Macros
from claimbook.records.formats.maths.text import ACCENTS, FONT_COMMANDS, TextReader
from claimbook.records.formats.maths.tokens import SPACES, LatexError, Tokens, is_word, written

MAX_NESTING = 60


def _commands(names: str) -> frozenset[str]:
    return frozenset(f"\\{name}" for name in names.split())


# A macro that stands as an argument without braces, as in `\frac\twopi x`, is the whole argument.
ONE_ARGUMENT = _commands(
    "hat widehat check tilde bar overline underline vec dot ddot dddot ddddot breve "
    "acute grave mathring overbrace underbrace overrightarrow overleftarrow overleftrightarrow "
    "underrightarrow underleftarrow mathrm mathbf mathit mathsf mathtt mathcal mathscr mathfrak mathbb "
    "mathbin mathrel mathord mathopen mathclose mathpunct mathinner boxed cancel bcancel xcancel slashed "
    "phantom hphantom vphantom pmod pod"
) | {"^", "_"}
TWO_ARGUMENTS = _commands("frac dfrac tfrac binom dbinom tbinom overset underset stackrel")
SIZES = _commands("left right middle") | {
    f"\\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")
}
WIDE_ACCENTS = {"\\widetilde": "\\sim", "\\widecheck": "\\vee"}
SWITCHES = _commands("rm bf it sf tt cal")
# Unicode's names for the bold alphabets, most of which the converter has no command for.
BOLD_ALPHABETS = {
    "\\mathrm": "BOLD",
    "\\mathcal": "BOLD SCRIPT",
    "\\mathscr": "BOLD SCRIPT",
    "\\mathfrak": "BOLD FRAKTUR",
    "\\mathsf": "SANS-SERIF BOLD",
}
CASES_WITH_TEXT = {"cases*": "cases", "dcases*": "dcases", "rcases*": "rcases"}
# The converter's environments that show those whose rows are read in a way of their own.
STAND_INS = CASES_WITH_TEXT | {"tabular": "array", "subequations": "gathered"}
TABLES_WITH_COLUMNS = frozenset({"array", "darray", "subarray", "tabular"})


@dataclass
class Row:
    cells: list[list[str]]
    tag: str = ""

    def __str__(self) -> str:
        return "&".join("".join(cell) for cell in self.cells) + self.tag


def translate(latex: str, macros: Macros) -> str:
    return Translator(Expander(latex, macros)).formula("")


class Translator:
    def __init__(self, stream: Expander) -> None:
        self.stream = stream
        self.text = TextReader(stream, self._maths_in_text)
        self.row = Row([])
        self.depth = 0
        self.bold = False

    def formula(self, end: str) -> str:
        """The maths up to the token `end`, or up to the end of the stream if that is empty."""
        rows = self._rows(end)
        if len(rows) == 1 and len(rows[0].cells) == 1:
            return str(rows[0])
        return _table("aligned" if any(len(row.cells) > 1 for row in rows) else "gathered", rows)

    def _rows(self, end: str, environment: str = "") -> list[Row]:
        outer = self.row
        self.row = Row([self._new_cell(environment, 0)])
        rows = [self.row]
        with self._nested():
            while (token := self._next(end)) != end:
                is_next_formula = environment == "subequations" and token == "\\begin"
                if token == "\\\\" or (is_next_formula and str(self.row).strip()):
                    lengths.skip_row_space(self.stream)
                    self.row = Row([self._new_cell(environment, 0)])
                    rows.append(self.row)
                if token == "&":
                    self.row.cells.append(self._new_cell(environment, len(self.row.cells)))
                elif token != "\\\\":
                    self._add(token, self.row.cells[-1])
        self.row = outer
        if len(rows) > 1 and str(rows[-1]).strip() in {"", "{}"}:
            rows.pop()
        return rows

    def _new_cell(self, environment: str, column: int) -> list[str]:
        if environment == "tabular":
            return ["\\hline " if self.stream.skip("\\hline") else "", self._text_cell()]
        return [self._text_cell()] if environment in CASES_WITH_TEXT and column else []

    def _text_cell(self) -> str:
        tokens: list[str] = []
        while self.stream.peek() not in {"\\\\", "\\cr", "\\end"}:
            token = self.stream.take()
            tokens += ("{", *self.stream.closed_by("}"), "}") if token == "{" else (token,)
        self.stream.put_back(("{", *tokens, "}"))
        return self.text.argument("\\text")

    def _next(self, end: str) -> str:
        """The next token that is no macro."""
        while self.stream:
            token = self.stream.take()
            if token == "\\primitive":
                return self.stream.take()
            if not self.stream.expand(token, in_maths=True):
                return token
        if end:
            raise LatexError(f"{end} is missing")
        return ""

    @contextmanager
    def _nested(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LatexError(f"it nests deeper than {MAX_NESTING} levels; look for a macro that uses itself")
        yield
        self.depth -= 1

    def _add(self, token: str, items: list[str]) -> None:
        if token in {"\\limits", "\\nolimits"}:
            # LaTeX allows these in more places than the converter does, and they only move a script.
            operator = next((item for item in reversed(items) if item.strip()), "")
            if accepts(operator + token):
                items.append(f"{token} ")
        else:
            items.append(self._item(token))

    def _item(self, token: str) -> str:
        """The translation of a token, with whatever arguments it takes."""
        if handler := HANDLERS.get(token):
            return handler(self, token)
        if self.bold and token.isdigit():
            return f"\\mathbf{{{token}}}"
        if not token.startswith("\\"):
            return token
        if token[1:].isspace():
            return "\\ "
        if token in ACCENTS:
            return f"\\text{{{token}{{{self.stream.word()}}}}}"
        if not accepts(f"{token} ") and accepts(f"\\text{{{token}}}") and not accepts(f"{token}{{a}}{{a}}"):
            return f"\\text{{{token}}}"  # such as \AA
        return f"{token} " if is_word(token) else token

    def _argument(self) -> str:
        """The next argument, translated and in braces."""
        if self.stream.skip("{"):
            return f"{{{self.formula('}')}}}"
        token = self.stream.take_visible()
        if token in SWITCHES and token not in self.stream.table:  # as in `x_\rm{eff}`
            self.stream.put_back((*self.stream.argument(), "}"))
            return f"{{{token} {self.formula('}')}}}"
        self.stream.put_back((token,))
        rest = len(self.stream) - 1
        items: list[str] = []
        with self._nested():
            while len(self.stream) > rest:
                token = self.stream.take()
                if token == "\\primitive":
                    self._add(self.stream.take(), items)
                elif not self.stream.expand(token, in_maths=True):
                    self._add(token, items)
        return f"{{{''.join(items)}}}"

    def _translated(self, tokens: Tokens) -> str:
        self.stream.put_back((*tokens, "}"))
        return self.formula("}")

    def _maths_in_text(self, end: str, bold: bool) -> str:
        outer, self.bold = self.bold, bold
        inner = self.formula(end)
        self.bold = outer
        return f"\\boldsymbol{{{inner}}}" if bold else f"{{{inner}}}"

    def group(self, token: str) -> str:
        return f"{{{self.formula('}')}}}"

    def stray(self, token: str) -> str:
        name = f"{token}{{{self.stream.word()}}}" if token == "\\end" else token
        raise LatexError(f"{name} closes nothing; look for a missing brace or \\begin")

    def with_arguments(self, token: str) -> str:
        argument = self._argument()
        if self.bold and token in BOLD_ALPHABETS and re.fullmatch(r"\{[a-zA-Z ]+\}", argument):
            return _in_alphabet(argument, BOLD_ALPHABETS[token])
        return token + argument + (self._argument() if token in TWO_ARGUMENTS else "")

    def with_option(self, token: str) -> str:
        option = self.stream.optional()
        return token + (f"[{{{self._translated(option)}}}]" if option else "") + self._argument()

    def wide_accent(self, token: str) -> str:
        """Chromium does not widen these, so that one would seem to lie on the middle symbol alone."""
        argument = self._argument()
        if len(re.findall(r"<m[ino]\b", convert(argument, display=False))) > 2:
            return f"{{\\left({argument}\\right)^{WIDE_ACCENTS[token]}}}"
        return token + argument

    def bold_symbol(self, token: str) -> str:
        """The converter's bold reaches neither digits nor other fonts."""
        outer, self.bold = self.bold, True
        argument = self._argument()
        self.bold = outer
        return f"\\boldsymbol{argument}"

    def environment(self, token: str) -> str:
        name = self.stream.word()
        if name not in {"formula", *STAND_INS} and not accepts(f"\\begin{{{name}}}{{c}}\\end{{{name}}}"):
            raise undefined("environment", name)
        if name in {*TABLES_WITH_COLUMNS, "aligned", "gathered"}:
            lengths.skip_position(self.stream)
        columns = (
            lengths.columns(self.stream.argument(), self.stream.table) if name in TABLES_WITH_COLUMNS else ""
        )
        # `formula` is no environment of the converter's. It stands for those that only hold a formula.
        if name == "formula":
            inside = self.formula("\\end")
        else:
            inside = _table(STAND_INS.get(name, name), self._rows("\\end", name), columns)
        if (closed := self.stream.word()) != name:
            raise LatexError(f"an environment is closed by the wrong \\end, of {closed}")
        return inside

    def tag(self, token: str) -> str:
        is_bare = self.stream.skip("*")
        label = self.stream.argument()
        self.stream.put_back(("{", *label, "}") if is_bare else ("{", "(", *label, ")", "}"))
        shown = self.text.argument("\\text")
        if shown != "{\\text{()}}":  # the paper's own counter gives nothing here
            self.row.tag = f"\\qquad {shown}"
        return ""

    def reference(self, token: str) -> str:
        """The paper's numbers are not known here, so a reference shows its label."""
        self.stream.skip("*")
        return self.text.verbatim(self.stream.word())

    def span(self, token: str) -> str:
        """MathML's tables could span columns, but the converter's cannot, so the other cells stay empty."""
        count, _, content = self.stream.word(), self.stream.argument(), self.stream.argument()
        if not re.fullmatch(r"\d\d?", count):
            raise LatexError(f"{token} needs a number of columns")
        self.stream.produce(token, content + ("&",) * (int(count) - 1))
        return ""

    def sized(self, token: str) -> str:
        delimiter = self._next("a bracket")
        while delimiter in SPACES or delimiter == "{":
            if delimiter == "{":  # as in `\big{(}`
                self.stream.put_back(self.stream.closed_by("}") or ".")
            delimiter = self._next("a bracket")
        delimiter = {"<": "\\langle", ">": "\\rangle"}.get(delimiter, delimiter)
        if accepts(f"\\big{delimiter}") or token in {"\\left", "\\right"}:
            return f"{token}{delimiter} "
        if delimiter != ".":  # which stands for no bracket
            self.stream.put_back((delimiter,))
        return ""

    def operator_name(self, token: str) -> str:
        star = "*" if self.stream.skip("*") else ""
        name = self._argument()
        if accepts(f"\\operatorname{name}"):
            return f"\\operatorname{star}{name}"
        return self._with_limits(f"\\mathrm{name}", bool(star))

    def operator(self, token: str) -> str:
        return self._with_limits(self._argument(), True)

    def _with_limits(self, operator: str, has_limits: bool) -> str:
        has_limits = self.stream.skip("\\limits") or (has_limits and not self.stream.skip("\\nolimits"))
        while has_limits and self.stream.peek() in {"_", "^"}:
            command = "\\underset" if self.stream.take_visible() == "_" else "\\overset"
            operator = f"{command}{self._argument()}{{{operator}}}"
        return f"\\mathop{{{operator}}}"

    def negation(self, token: str) -> str:
        while self.stream.skip("\\!"):
            pass
        negated = self._argument()[1:-1]
        return f"\\not {negated}" if accepts(f"\\not {negated}") else f"\\cancel{{{negated}}}"

    def colour(self, token: str) -> str:
        """A colour that the paper defined for itself is left out."""
        model = self.stream.optional()
        command = "\\color" + (f"[{written(model)}]" if model else "") + f"{{{self.stream.word()}}}"
        return command if accepts(f"{command}a") else ""


def _in_alphabet(text: str, alphabet: str) -> str:
    def letter(found: re.Match[str]) -> str:
        case = "CAPITAL" if found[0].isupper() else "SMALL"
        return unicodedata.lookup(f"MATHEMATICAL {alphabet} {case} {found[0]}")

    return re.sub("[a-zA-Z]", letter, text)


def _table(name: str, rows: list[Row], columns: str = "") -> str:
    body = "\\\\ ".join(map(str, rows))
    return f"\\begin{{{name}}}{columns}{body}\\end{{{name}}}"


HANDLERS: dict[str, Callable[[Translator, str], str]] = {
    **dict.fromkeys(ONE_ARGUMENT | TWO_ARGUMENTS, Translator.with_arguments),
    **dict.fromkeys(_commands("sqrt xrightarrow xleftarrow"), Translator.with_option),
    **dict.fromkeys(WIDE_ACCENTS, Translator.wide_accent),
    **dict.fromkeys(SIZES, Translator.sized),
    **dict.fromkeys(FONT_COMMANDS, lambda self, token: self.text.argument(token)),
    **dict.fromkeys(lengths.COMMANDS, lambda self, token: lengths.space(self.stream, token)),
    **dict.fromkeys(("}", "\\end"), Translator.stray),
    "{": Translator.group,
    "\\begin": Translator.environment,
    "\\boldmath": lambda self, token: "",  # as in LaTeX, it works only in text
    "\\boldsymbol": Translator.bold_symbol,
    "\\color": Translator.colour,
    "\\mathop": Translator.operator,
    "\\multicolumn": Translator.span,
    "\\not": Translator.negation,
    "\\operatorname": Translator.operator_name,
    "\\ref": Translator.reference,
    "\\tag": Translator.tag,
}
