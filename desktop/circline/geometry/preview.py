"""What a pen that is still down shows to the people who watch its board."""

from typing import Annotated

from msgspec import Meta, Struct

from circline.geometry.shapes import Circle, Point, Shape, flaw_of, point_on_board

MAX_SHAPES = 40


class RefusalMark(Struct, frozen=True):
    """A stroke that lifting would refuse. Its ink is never sent, since that would be a curve drawn for free."""

    code: Annotated[str, Meta(max_length=30)]
    start: Point


class Preview(Struct, frozen=True, omit_defaults=True):
    shapes: Annotated[tuple[Shape, ...], Meta(max_length=MAX_SHAPES)] = ()
    refusal: RefusalMark | None = None

    def __bool__(self) -> bool:
        return bool(self.shapes or self.refusal)

    def is_legal(self, *, circles: bool = True) -> bool:
        if self.refusal and point_on_board(self.refusal.start) != self.refusal.start:
            return False
        return not any(flaw_of(shape) or (isinstance(shape, Circle) and not circles) for shape in self.shapes)
