"""Previews as they travel. They are most of a room's traffic, and packed they are an eighth of the size.

The shapes are little-endian 16-bit numbers, in runs. A run is the number of segments in a chain, and then the chain's
corners. A run that begins with 0 is a circle, with its centre and radius.
"""

import struct
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from circline.geometry.preview import MAX_SHAPES
from circline.geometry.shapes import Circle, Segment, Shape
from circline.room.protocol.codec import MalformedError

_LONE_SEGMENT_BYTES = 10
PackedShapes = Annotated[bytes, Meta(max_length=MAX_SHAPES * _LONE_SEGMENT_BYTES)]


def pack(shapes: Sequence[Shape]) -> bytes:
    numbers: list[int] = []
    run, corner = 0, None
    for shape in shapes:
        if isinstance(shape, Circle):
            numbers += 0, *shape.center, shape.radius
            corner = None
            continue
        if shape.a != corner:
            run = len(numbers)
            numbers += 0, *shape.a
        numbers[run] += 1
        numbers += (corner := shape.b)
    return struct.pack(f"<{len(numbers)}H", *numbers)


def unpack(packed: bytes) -> tuple[Shape, ...]:
    """Raises `MalformedError`."""
    try:
        shapes = tuple(_shapes_in(packed))
    except struct.error as error:
        raise MalformedError("The preview is cut short.") from error
    if len(shapes) > MAX_SHAPES:
        raise MalformedError("The preview has too many shapes.")
    return shapes


def _shapes_in(packed: bytes) -> Iterator[Shape]:
    at = 0
    while at < len(packed):
        (segments,) = struct.unpack_from("<H", packed, at)
        numbers = struct.unpack_from(f"<{2 * segments + 2 if segments else 3}H", packed, at + 2)
        at += 2 + 2 * len(numbers)
        if segments:
            yield from (Segment(a, b) for a, b in pairwise(zip(numbers[::2], numbers[1::2], strict=True)))
        else:
            yield Circle(numbers[:2], numbers[2])
