"""A receipt as the bytes of one row, with every number kept exactly."""

import json
import zlib
from fractions import Fraction

from claimbook.receipts import Extreme, Job, Measurement, Picture, Real, Receipt


def pack(receipt: Receipt) -> bytes:
    measurements = {
        name: [[_pack_number(end.value), end.witness] for end in (m.lowest, m.highest)] + [m.size, m.exact]
        for name, m in receipt.measurements.items()
    }
    # zlib's checksum also shows up damage that SQLite would not notice.
    return zlib.compress(json.dumps([receipt.job, measurements, *receipt[2:]]).encode(), 1)


def unpack(data: bytes) -> Receipt:
    job, packed, pictures, *rest = json.loads(zlib.decompress(data))
    measurements = {
        name: Measurement(
            Extreme(_unpack_number(low[0]), low[1]), Extreme(_unpack_number(high[0]), high[1]), *more
        )
        for name, (low, high, *more) in packed.items()
    }
    return Receipt(Job(*job), measurements, tuple(Picture(*picture) for picture in pictures), *rest)


def _pack_number(value: Real) -> float | str:
    # Python limits the length of an integer in decimal, but not in hexadecimal.
    if isinstance(value, Fraction):
        return f"{value.numerator:x}/{value.denominator:x}"
    return value if isinstance(value, float) else f"{value:x}"


def _unpack_number(packed: float | str) -> Real:
    if not isinstance(packed, str):
        return packed
    numerator, _, denominator = packed.partition("/")
    return Fraction(int(numerator, 16), int(denominator, 16)) if denominator else int(numerator, 16)
