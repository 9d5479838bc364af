"""The types of records' fields. Each reads the text that YAML gave."""

import posixpath
import re
import shlex
import unicodedata
from collections.abc import Collection
from datetime import date
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
    WithJsonSchema,
)

from claimbook.errors import suggestion
from claimbook.model.jobs import CheckRef
from claimbook.model.tables import Place, label
from claimbook.records.formats.numbers import Number, parse_number
from claimbook.records.formats.values import Value, read_value

T = TypeVar("T")

SHELL_SIGNS = frozenset({"|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1"})


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=False, defer_build=True)

    def __reduce__(self) -> tuple[Any, ...]:
        """Only the fields that were given. A cache of thousands of records then loads twice as fast."""
        return _restored, (type(self), {name: getattr(self, name) for name in self.model_fields_set})


def _restored(model: type[Model], given: dict[str, Any]) -> Model:
    state = {"__dict__": _defaults(model) | given, "__pydantic_fields_set__": set(given)}
    restored = model.__new__(model)
    restored.__setstate__(state)
    return restored


@cache
def _defaults(model: type[Model]) -> dict[str, Any]:
    return {name: info.get_default(call_default_factory=True) for name, info in model.model_fields.items()}


def canonical(name: str) -> str:
    """One spelling for a name, however its accents were composed."""
    return unicodedata.normalize("NFC", name)


def one_of(what: str, choices: Collection[str]) -> BeforeValidator:
    """Reads a word from `choices`, in any case."""
    known = {choice.casefold(): choice for choice in choices}

    def read(word: object) -> str:
        if not isinstance(word, str):
            raise ValueError(f"give one {what}{suggestion('', choices)}")
        if (found := known.get(word.strip().casefold())) is None:
            raise ValueError(f"unknown {what} {word[:80]!r}{suggestion(word, choices)}")
        return found

    return BeforeValidator(read)


def _number(value: object) -> Number:
    if isinstance(value, list | dict) or value is None:
        raise ValueError("must be one number")
    return parse_number(str(value))


def _value(written: object) -> Value:
    # YAML takes a bare interval for a list.
    if isinstance(written, list) and len(written) == 2 and all(isinstance(end, str) for end in written):
        written = f"[{', '.join(written)}]"
    if not isinstance(written, str):
        raise ValueError("must be one value, such as 73.04 ± 1.04 km/s/Mpc")
    return read_value(written.strip())


def _slack(number: Number) -> Number:
    if number.value < 0:
        raise ValueError("cannot be negative")
    return number


def _positive(value: object) -> float:
    number = _number(value).value
    if not 1e-3 <= number <= 1e6:
        raise ValueError("must lie between 0.001 and 1000000")
    return float(number)


def _seed(value: object) -> int:
    number = _number(value).value
    if number < 0 or number.denominator != 1:
        raise ValueError("must be a whole number, 0 or more")
    return int(number)


def _date(value: object) -> date:
    try:
        return date.fromisoformat(str(value).strip())
    except ValueError:
        raise ValueError(f"{str(value)[:40]!r} is not a date; write it as YYYY-MM-DD") from None


def _listed(value: object) -> object:
    if not isinstance(value, str):
        return value
    if "," in value:
        raise ValueError(f"is this one item or several? Write a list: [{value[:80]}]")
    return [value]


def _path(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))


def _inside(written: str) -> str:
    path = _path(written)
    if path.split("/")[0] in {"", ".", "..", "~"} or path[1:3] == ":/":
        raise ValueError(f"the path {path!r} leaves the ledger; give one inside it, relative to the root")
    return path


def _data_path(written: str) -> str:
    path = _path(written)
    if set(path.split("/")) <= {"", ".", "..", "~"}:
        raise ValueError(
            f"{written!r} may hold the whole ledger; name the file or folder that the check reads"
        )
    return path


def _check(reference: object) -> CheckRef:
    path, _, function = str(reference).strip().rpartition("::")
    if not path.endswith(".py") or not function.isidentifier():
        raise ValueError(f"{str(reference)[:80]!r} is not of the form checks/file.py::function")
    return CheckRef(_inside(path), unicodedata.normalize("NFKC", function))


def web_address(written: str) -> str:
    """A repository's address. The message never repeats it, since it may hold a password."""
    if not re.fullmatch(r"https?://[\w.-]+(:\d+)?(/[\w.~%+-]+)+/?", written):
        raise ValueError("must be like https://github.com/owner/name, with no user, password or query")
    return written.rstrip("/").removesuffix(".git")


def _command(command: str) -> str:
    try:
        words = shlex.split(command)
    except ValueError:
        raise ValueError("a quotation mark is left open, or a backslash ends the command") from None
    if not words[0] or "\0" in command:
        raise ValueError("must start with the name of a program")
    # A sign in quotes is an ordinary argument.
    if signs := SHELL_SIGNS.intersection(words).intersection(command.split()):
        raise ValueError(f"the command is run without a shell, so {min(signs)!r} does nothing; use a script")
    return command


def _places(written: object) -> tuple[Place, ...]:
    match written:
        case list() if all(isinstance(p, list) and list(map(type, p)) == [str, str] for p in written):
            return tuple(sorted({Place(label(row), label(column)) for row, column in written}))
    raise ValueError("must list pairs of names, as in [[row, column]]")


def _schema(*types: str, **more: Any) -> WithJsonSchema:
    # An editor's YAML parser types `locator: 2.10` as a number, which must not be marked wrong.
    return WithJsonSchema({"type": list(types), **more})


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1), _schema("string", "number")]
Name = Annotated[Text, AfterValidator(canonical)]
WebAddress = Annotated[Text, AfterValidator(web_address)]
InsidePath = Annotated[Text, AfterValidator(_inside)]
DataPath = Annotated[Text, AfterValidator(_data_path)]
CheckName = Annotated[
    CheckRef, PlainValidator(_check), PlainSerializer(str), _schema("string", pattern=r"\.py::")
]
Bound = Annotated[Number, PlainValidator(_number), PlainSerializer(str), _schema("number", "string")]
Reported = Annotated[
    Value, PlainValidator(_value), PlainSerializer(str), _schema("string", "number", "array")
]
Command = Annotated[Text, AfterValidator(_command)]
Places = Annotated[
    tuple[Place, ...],
    PlainValidator(_places),
    PlainSerializer(lambda places: list(map(list, places))),
    WithJsonSchema({"type": "array", "items": {"type": "array", "minItems": 2, "maxItems": 2}}),
]
Slack = Annotated[Bound, AfterValidator(_slack)]
Positive = Annotated[float, PlainValidator(_positive), _schema("number")]
Seed = Annotated[int, PlainValidator(_seed), _schema("integer")]
Date = Annotated[date, PlainValidator(_date), PlainSerializer(str), _schema("string", format="date")]
Several = Annotated[
    tuple[T, ...], BeforeValidator(_listed), AfterValidator(lambda items: tuple(dict.fromkeys(items)))
]
