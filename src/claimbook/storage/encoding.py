"""Receipts and footprints as bytes. Each field is stored by name, and each number exactly."""

import hashlib
import json
import zlib
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from claimbook.model.inputs import Footprint, Input
from claimbook.model.jobs import Call, Job
from claimbook.model.receipts import Extreme, Measurement, Picture, Real, Receipt
from claimbook.model.studies import Finding

PLAIN_FIELDS = ("seconds", "loading_seconds", "versions", "remote", "error")


def call_key(call: Call) -> str:
    key = f"{call.check}\n{call.control}\n{call.study}\n{call.kept_seed}"
    # Data and commands may be named by absolute paths, which are not to be stored.
    return hashlib.sha256(ascii(call).encode()).hexdigest() if call.data else key


def encode_receipt(receipt: Receipt) -> bytes:
    """Without its footprint and its details, which may hold this machine's paths."""
    fields = {name: getattr(receipt, name) for name in PLAIN_FIELDS}
    fields["timeout"] = receipt.job.timeout
    fields["measurements"] = {name: _encode_measurement(m) for name, m in receipt.measurements.items()}
    fields["pictures"] = [picture._asdict() for picture in receipt.pictures]
    fields["cells"] = _each_cell(encode_number, receipt.cells)
    return _packed(fields)


def decode_receipt(data: bytes, job: Job, footprint: Footprint) -> Receipt:
    fields = _unpacked(data)
    timeout = fields.pop("timeout")
    fields["measurements"] = {name: _decode_measurement(m) for name, m in fields["measurements"].items()}
    fields["pictures"] = tuple([Picture(**picture) for picture in fields["pictures"]])
    fields["cells"] = _each_cell(decode_number, fields.get("cells"))
    return Receipt(
        job if job.timeout == timeout else job._replace(timeout=timeout), footprint=footprint, **fields
    )


def encode_footprint(footprint: Footprint) -> bytes:
    inputs = [input_._asdict() | {"seen": seen} for input_, seen in footprint.inputs.items()]
    return _packed(vars(footprint) | {"inputs": inputs})


def decode_footprint(data: bytes) -> Footprint:
    fields = _unpacked(data)
    fields["inputs"] = {Input(item["aspect"], item["path"]): item["seen"] for item in fields["inputs"]}
    for name in ("opened", "written"):
        fields[name] = tuple(fields[name])
    return Footprint(**fields)


def _packed(fields: dict[str, Any]) -> bytes:
    # zlib's checksum also shows up damage that SQLite would not notice.
    return zlib.compress(json.dumps(fields).encode(), 1)


def _unpacked(data: bytes) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(zlib.decompress(data).decode())
    return fields


def _each_cell(convert: Callable[[Any], Any], cells: Any) -> Any:
    if cells is None:
        return None
    return {
        row: {column: None if value is None else convert(value) for column, value in values.items()}
        for row, values in cells.items()
    }


def _encode_measurement(measurement: Measurement) -> dict[str, Any]:
    fields = measurement._asdict()
    for end in ("lowest", "highest"):
        fields[end] = {"value": encode_number(fields[end].value), "witness": fields[end].witness}
    if measurement.finding:
        fields["finding"] = measurement.finding._asdict()
    if measurement.converted:
        fields["converted"] = {units: _encode_measurement(m) for units, m in measurement.converted.items()}
    return fields


def _decode_measurement(fields: dict[str, Any]) -> Measurement:
    for end in ("lowest", "highest"):
        fields[end] = Extreme(decode_number(fields[end]["value"]), fields[end]["witness"])
    if finding := fields["finding"]:
        fields["finding"] = Finding._make(_as_tuple(finding[name]) for name in Finding._fields)
    if fields["converted"]:
        fields["converted"] = {units: _decode_measurement(m) for units, m in fields["converted"].items()}
    return Measurement(**fields)


def _as_tuple(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def encode_number(value: Real) -> float | str:
    # Python limits the length of an integer in decimal, but not in hexadecimal.
    if isinstance(value, Fraction):
        return f"{value.numerator:x}/{value.denominator:x}"
    return value if isinstance(value, float) else f"{value:x}"


def decode_number(encoded: float | str) -> Real:
    if not isinstance(encoded, str):
        return encoded
    numerator, _, denominator = encoded.partition("/")
    return Fraction(int(numerator, 16), int(denominator, 16)) if denominator else int(numerator, 16)
