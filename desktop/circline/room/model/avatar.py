"""A player's own picture of themselves: a board of a few objects, in a short form since it goes wherever they do."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from circline.geometry.board import Allowance, Board, Item
from circline.geometry.shapes import WIDTH, Circle, Segment, Shape, flaw_of

AVATAR_ALLOWANCE = Allowance(objects=20)
AVATAR_ROUND = "face"
"""Stands for a round's id where a player draws their avatar, so that it is drawn just as a board is."""

_Numbers = Annotated[tuple[Annotated[int, Meta(ge=0, le=WIDTH)], ...], Meta(min_length=3, max_length=4)]
Avatar = Annotated[tuple[_Numbers, ...], Meta(max_length=AVATAR_ALLOWANCE.objects)]
"""A circle is its centre and radius, and a line is its two ends."""


def avatar_of(shapes: Iterable[Shape]) -> Avatar:
    return tuple((*each.center, each.radius) if isinstance(each, Circle) else (*each.a, *each.b) for each in shapes)


def shapes_in(avatar: Avatar) -> list[Shape]:
    return [Circle((x, y), *rest) if len(rest) == 1 else Segment((x, y), (rest[0], rest[1])) for x, y, *rest in avatar]


def board_with(avatar: Avatar) -> Board:
    """For drawing on. It leaves out what a damaged file holds that no board can."""
    return Board(tuple(Item(id_, shape) for id_, shape in enumerate(shapes_in(avatar)) if not flaw_of(shape)))


def settled(avatar: Avatar) -> Avatar:
    """Checked and merged like any board. Raises `IllegalDrawingError`."""
    return avatar_of(Board().apply(Board().draw(shapes_in(avatar), allowance=AVATAR_ALLOWANCE)).shapes)
