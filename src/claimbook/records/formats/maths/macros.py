"""Macros, and the reading of their definitions from a preamble."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from claimbook.records.formats.maths.tokens import SPACES, LatexError, Stream, Tokens, tokenise, written

DEFINITIONS = Path(__file__).parent / "definitions"
# What a parameter holds when a star is there or not, and when an optional argument is left out.
TRUE, FALSE, NO_VALUE = ("\\BooleanTrue",), ("\\BooleanFalse",), ("\\NoValue",)
# By a part of the family's name.
FONT_FAMILIES = {
    **dict.fromkeys(("bb", "msb", "dsrom", "-ds"), "\\mathbb"),
    **dict.fromkeys(("pzc", "cal", "cmsy", "rsfs", "eus"), "\\mathcal"),
    **dict.fromkeys(("euf", "frak"), "\\mathfrak"),
    **dict.fromkeys(("ss", "sf", "phv"), "\\mathsf"),
    "tt": "\\mathtt",
}


class Parameter(NamedTuple):
    """`marks` are an optional argument's brackets, a flag's sign, or the tokens that end an argument."""

    kind: Literal["required", "optional", "flag", "delimited"]
    marks: Tokens = ()
    default: Tokens = NO_VALUE

    def take(self, stream: Stream) -> Tokens:
        if self.kind == "required":
            return stream.argument()
        if self.kind == "flag":
            return TRUE if stream.skip(self.marks[0]) else FALSE
        if self.kind == "delimited":
            return stream.delimited_by(self.marks)
        given = stream.optional(*self.marks)
        return self.default if given is None else given


REQUIRED = Parameter("required")


class Macro(NamedTuple):
    """`prefix` must follow the name, as the bracket in `\\def\\f(#1)`. `fault` says why it cannot be used."""

    body: Tokens = ()
    parameters: tuple[Parameter, ...] = ()
    prefix: Tokens = ()
    fault: str = ""

    def expansion(self, stream: Stream) -> list[str]:
        """The body, filled in with the arguments that come next in the stream."""
        if self.fault:
            raise LatexError(self.fault)
        for token in self.prefix:
            if not stream.skip(token):
                raise LatexError(f"a macro's definition asks for {token} after its name")
        arguments = {f"#{i}": parameter.take(stream) for i, parameter in enumerate(self.parameters, 1)}
        filled: list[str] = []
        for token in self.body:
            if token == "##":  # a parameter of a definition inside this one
                filled.append("#")
            elif filled[-1:] == ["#"]:
                filled[-1] += token
            else:
                filled += arguments.get(token, (token,))
        return filled


Table = MutableMapping[str, Macro]


@dataclass(frozen=True)
class Macros:
    """The preambles that serve a formula, each as its file's name and text. A later one wins."""

    preambles: tuple[tuple[str, str], ...] = ()

    def with_preamble(self, file: str, text: str) -> "Macros":
        return Macros((*self.preambles, (file, text)))


NO_MACROS = Macros()


@lru_cache(maxsize=256)
def table_of(macros: Macros) -> Mapping[str, Macro]:
    """Every macro by name: the built-in ones, then the ledger's. An environment's are `begin:` and `end:`."""
    table = dict(_built_in())
    for file, text in macros.preambles:
        _read_preamble(file, text, table)
    return table


@cache
def _built_in() -> Mapping[str, Macro]:
    table: Table = {}
    for path in sorted(DEFINITIONS.glob("*.tex")):
        _read_preamble(path.name, path.read_text(encoding="utf-8"), table)
    return table


def _read_preamble(file: str, text: str, table: Table) -> None:
    """Takes the definitions, and passes over everything else."""
    tokens = tokenise(text)
    stream = Stream(tokens)
    while stream:
        command = stream.take()
        start = len(tokens) - len(stream)
        try:
            if command in DEFINERS:
                DEFINERS[command](stream, table)
            elif command in {"\\usepackage", "\\RequirePackage"}:
                _use_packages(stream, table)
            elif command == "\\iffalse":
                while stream.take() not in {"\\else", "\\fi"}:
                    pass
        except LatexError as error:
            # It may have swallowed the definitions after it, so go back.
            stream = Stream(tokens[start:])
            name = next((token for token in tokens[start : start + 4] if token.startswith("\\")), "")
            if name and command in DEFINERS:
                line = tokens[:start].count("\n") + 1
                table[name] = Macro(
                    fault=f"the definition of {name} at {file}:{line} cannot be read: {error}"
                )


def _use_packages(stream: Stream, table: Table) -> None:
    """A few packages change what a standard command means. Those meanings wait to be asked for."""
    stream.optional()
    packages = {path.stem: path for path in DEFINITIONS.glob("packages/*.tex")}
    for name in stream.word().split(","):
        if path := packages.get(name.strip()):
            _read_preamble(path.name, path.read_text(encoding="utf-8"), table)


def _name(stream: Stream) -> str:
    name = stream.word()
    if name == "\\csname":
        return "\\" + written(stream.closed_by("\\endcsname"))
    if not name.startswith("\\") or len(tokenise(name)) != 1:
        raise LatexError("it needs a command's name")
    return name


def _latex_parameters(stream: Stream) -> tuple[Parameter, ...]:
    """As in `[2][default]`."""
    count = written(stream.optional() or "0")
    if len(count) != 1 or count not in "0123456789":
        raise LatexError("the number of arguments must be from 0 to 9")
    parameters = [REQUIRED] * int(count)
    if (default := stream.optional()) is not None:
        parameters[:1] = [Parameter("optional", ("[", "]"), default)]
    return tuple(parameters)


def _newcommand(stream: Stream, table: Table) -> None:
    stream.skip("*")
    name = _name(stream)
    parameters = _latex_parameters(stream)
    table[name] = Macro(stream.argument(), parameters)


def _providecommand(stream: Stream, table: Table) -> None:
    offered: Table = {}
    _newcommand(stream, offered)
    for name, macro in offered.items():
        # A built-in macro stands for a package that this paper may not have loaded.
        if table.get(name) is _built_in().get(name):
            table[name] = macro


def _newenvironment(stream: Stream, table: Table) -> None:
    stream.skip("*")
    name = stream.word()
    parameters = _latex_parameters(stream)
    table[f"begin:{name}"] = Macro(stream.argument(), parameters)
    table[f"end:{name}"] = Macro(stream.argument())


def _def(stream: Stream, table: Table) -> None:
    name = _name(stream)
    # What stands before the first parameter, and then what follows each one.
    marks: list[Tokens] = [()]
    while (token := stream.take()) != "{":
        if token.startswith("#"):
            marks.append(())
        elif token not in SPACES:
            marks[-1] += (token,)
    parameters = tuple(Parameter("delimited", after) if after else REQUIRED for after in marks[1:])
    table[name] = Macro(stream.closed_by("}"), parameters, marks[0])


def _let(stream: Stream, table: Table) -> None:
    name = _name(stream)
    stream.skip("=")
    other = stream.take_visible()
    if other == "{":  # \NewCommandCopy has braces
        other = written(stream.closed_by("}"))
    # The meaning is copied, so it stays when the other command is redefined.
    table[name] = table.get(other) or Macro(("\\primitive", other))


def _math_operator(stream: Stream, table: Table) -> None:
    star = ("*",) if stream.skip("*") else ()
    name = _name(stream)
    table[name] = Macro(("\\operatorname", *star, "{", *stream.argument(), "}"))


def _paired_delimiter(stream: Stream, table: Table, *, with_body: bool = False) -> None:
    """As mathtools has it. A star or a size may follow the name; the brackets always fit what they hold."""
    name = _name(stream)
    own = _latex_parameters(stream) if with_body else (REQUIRED,)
    left, right = stream.argument(), stream.argument()
    body = stream.argument() if with_body else ("#1",)
    shifted = {f"#{i}": f"#{i + 2}" for i in range(1, 10)}
    inside = (shifted.get(token, token) for token in body)
    parameters = (Parameter("flag", ("*",)), Parameter("optional", ("[", "]")), *own)
    table[name] = Macro(("\\left", *(left or "."), *inside, "\\right", *(right or ".")), parameters)


def _document_command(stream: Stream, table: Table) -> None:
    name = _name(stream)
    parameters = tuple(_document_parameters(Stream(stream.argument())))
    table[name] = Macro(stream.argument(), parameters)


def _document_parameters(letters: Stream) -> Iterable[Parameter]:
    """As xparse writes them. A capital letter is followed by a default."""
    while letters.peek():
        letter = letters.take_visible()
        if letter == "m":
            yield REQUIRED
        elif letter in {"s", "t"}:
            yield Parameter("flag", ("*",) if letter == "s" else letters.argument())
        elif letter.lower() in {"o", "g", "d", "r"}:
            brackets = {"o": ("[", "]"), "g": ("{", "}")}.get(letter.lower())
            marks = brackets or (letters.take_visible(), letters.take_visible())
            yield Parameter("optional", marks, letters.argument() if letter.isupper() else NO_VALUE)
        elif letter not in {"+", "!"}:
            raise LatexError(f"arguments of type {letter} are not supported")


def _math_alphabet(stream: Stream, table: Table) -> None:
    """The nearest of Unicode's alphabets stands in for the font."""
    name = _name(stream)
    _, family, series, shape = (stream.word() for _ in range(4))
    if name in FONT_FAMILIES.values() or name in {"\\mathscr", "\\mathbf", "\\mathit", "\\mathrm"}:
        return  # its name says more than its font's
    font = next((font for part, font in FONT_FAMILIES.items() if part in family), "")
    body = (font or ("\\mathit" if shape in {"it", "sl"} else "\\mathrm"), "{", "#1", "}")
    table[name] = Macro(("\\boldsymbol", "{", *body, "}") if series.startswith("b") else body, (REQUIRED,))


def _column_type(stream: Stream, table: Table) -> None:
    name = stream.word()
    parameters = _latex_parameters(stream)
    table[f"column:{name}"] = Macro(stream.argument(), parameters)


def _unit(stream: Stream, table: Table) -> None:
    stream.optional()
    name = _name(stream)
    table[f"unit:{name}"] = Macro(stream.argument())


DEFINERS: dict[str, Callable[[Stream, Table], None]] = {
    **dict.fromkeys(("\\newcommand", "\\renewcommand", "\\DeclareRobustCommand"), _newcommand),
    **dict.fromkeys(("\\newrobustcmd", "\\renewrobustcmd"), _newcommand),
    **dict.fromkeys(("\\newenvironment", "\\renewenvironment"), _newenvironment),
    **dict.fromkeys(("\\def", "\\gdef", "\\edef", "\\xdef"), _def),
    **{f"\\{verb}DocumentCommand": _document_command for verb in ("New", "Renew", "Provide", "Declare")},
    **dict.fromkeys(("\\let", "\\LetLtxMacro", "\\NewCommandCopy"), _let),
    "\\providecommand": _providecommand,
    "\\DeclareMathOperator": _math_operator,
    "\\DeclarePairedDelimiter": _paired_delimiter,
    "\\DeclarePairedDelimiterX": lambda stream, table: _paired_delimiter(stream, table, with_body=True),
    "\\DeclareMathAlphabet": _math_alphabet,
    "\\newcolumntype": _column_type,
    "\\DeclareSIUnit": _unit,
}
