"""One entry of a record's `over`: the values that an input takes."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    WithJsonSchema,
    model_serializer,
    model_validator,
)

from claimbook.model.studies import Limit
from claimbook.records.fields import Bound, Model, Text, one_of

KINDS = ("real", "integer", "distribution", "covariance")
LIMITS = ("at_least", "above", "at_most", "below")


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


# Unlike other lists, one item may hold a comma, and two may be equal.
OneOrMore = Annotated[
    tuple[Text, ...],
    BeforeValidator(_as_list),
    WithJsonSchema({"type": ["array", "string", "number"], "items": {"type": ["string", "number"]}}),
]


class Over(Model):
    model_config = ConfigDict(json_schema_extra={"type": ["object", "array", "string", "number", "null"]})

    values: tuple[Bound, ...] | None = Field(
        None, description="Every one is used, and whole ones may serve as sizes. A bare list stands for this."
    )
    kind: Annotated[Literal["real", "integer", "distribution", "covariance"], one_of("kind", KINDS)] = Field(
        "real", description="`real`, `integer`, `distribution` (along the last axis) or `covariance`."
    )
    at_least: Bound | None = Field(None, description="A lower end for each entry, or for each variance.")
    above: Bound | None = Field(None, description="The same, with the end left out.")
    at_most: Bound | None = Field(None, description="An upper end.")
    below: Bound | None = Field(None, description="The same, with the end left out.")
    shape: OneOrMore = Field((), description="A size or a list of sizes, each a number or a listed input.")

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, written: object) -> object:
        if written is None:
            return {}
        if isinstance(written, str):
            return {"kind": written} if written.isalpha() else {"values": [written]}
        return {"values": written} if isinstance(written, list) else written

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.values is not None and self.model_fields_set != {"values"}:
            raise ValueError("a list of values takes no kind, end or shape; give one or the other")
        if self.values == ():
            raise ValueError("has no value, so the domain is empty; list at least one")
        if (self.at_least and self.above) or (self.at_most and self.below):
            raise ValueError("has two ends on one side; keep one")
        low, high = self.low, self.high
        if (
            low
            and high
            and (low.value > high.value or (low.value == high.value and (low.strict or high.strict)))
        ):
            raise ValueError("no number lies between these ends, so the domain is empty; swap them?")
        if self.kind in ("distribution", "covariance") and not self.shape:
            raise ValueError(f"a {self.kind} needs a shape, such as `shape: 3`")
        if self.kind == "covariance" and len(self.shape) > 1 and self.shape[-1] != self.shape[-2]:
            raise ValueError("a covariance is square; give its size once, or as the last two of the list")
        return self

    @model_serializer(mode="wrap")
    def _as_written(self, usual: SerializerFunctionWrapHandler) -> Any:
        return list(map(str, self.values)) if self.values else usual(self)

    @property
    def low(self) -> Limit | None:
        end = self.at_least or self.above
        return Limit(end.value, strict=bool(self.above)) if end else None

    @property
    def high(self) -> Limit | None:
        end = self.at_most or self.below
        return Limit(end.value, strict=bool(self.below)) if end else None

    def __str__(self) -> str:
        if self.values:
            return f"[{', '.join(map(str, self.values))}]"
        parts = [
            self.kind,
            *(f"{name.replace('_', ' ')} {end}" for name in LIMITS if (end := getattr(self, name))),
        ]
        return ", ".join([*parts, f"shape {' × '.join(self.shape)}"] if self.shape else parts)
