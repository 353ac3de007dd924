"""A board and the atomic edits that change it.

What is counted is what is stored: on a settled board every object is legal and no two merge.
Ids give the objects' ages, so restoring an id restores the order too.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta, Struct

from circline.geometry.merging import duplicates, merged, parallels
from circline.geometry.shapes import MAX_OBJECTS, Circle, Flaw, IllegalDrawingError, Shape, flaw_of

ItemId = Annotated[int, Meta(ge=0, lt=2**31)]


class Item(Struct, frozen=True, array_like=True, gc=False):
    id: ItemId
    shape: Shape


class Edit(Struct, frozen=True, omit_defaults=True, gc=False):
    removed: Annotated[tuple[ItemId, ...], Meta(max_length=MAX_OBJECTS)] = ()
    added: Annotated[tuple[Item, ...], Meta(max_length=MAX_OBJECTS)] = ()
    at: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    """Milliseconds into the round, for replay."""

    def __bool__(self) -> bool:
        return bool(self.removed or self.added)


class Curves(StrEnum):
    """What the Pen does with a stroke that is no line, circle or polygon."""

    STRAIGHTENED = "straightened"
    OFFERED = "offered"
    """Straightened only if the player accepts the price, for games in which every line costs."""
    REFUSED = "refused"


class Allowance(Struct, frozen=True):
    """What a game lets one board hold."""

    objects: int = MAX_OBJECTS
    circles: bool = True


ANYTHING = Allowance()


class Board(Struct, frozen=True):
    items: tuple[Item, ...] = ()
    """Oldest first."""

    @classmethod
    def of(cls, shapes: Iterable[Shape]) -> Self:
        """The board left by drawing the shapes one at a time."""
        board = cls()
        for shape in shapes:
            board = board.apply(board.draw([shape]))
        return board

    @classmethod
    def after(cls, edits: Iterable[Edit]) -> Self:
        return cls().apply(*edits)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(item.shape for item in self.items)

    @property
    def count(self) -> int:
        return len(self.items)

    @property
    def circles(self) -> int:
        return sum(isinstance(item.shape, Circle) for item in self.items)

    @property
    def segments(self) -> int:
        return self.count - self.circles

    def draw(self, shapes: Iterable[Shape], *, removing: Iterable[int] = (), allowance: Allowance = ANYTHING) -> Edit:
        """The settled edit that takes some objects away and draws new ones."""
        first_id = self.items[-1].id + 1 if self.items else 0
        added = tuple(Item(id_, shape) for id_, shape in enumerate(shapes, first_id))
        return self.settle(Edit(tuple(removing), added), allowance)

    def settle(self, edit: Edit, allowance: Allowance = ANYTHING) -> Edit:
        """Check an edit and return what it comes to once its strokes have merged, in the order drawn."""
        before = {item.id: item.shape for item in self.items}
        after, touched = dict(before), set(edit.removed)
        for id_ in edit.removed:
            if after.pop(id_, None) is None:
                raise IllegalDrawingError(Flaw.OUT_OF_STEP)
        for item in edit.added:
            if flaw := flaw_of(item.shape):
                raise IllegalDrawingError(flaw)
            if isinstance(item.shape, Circle) and not allowance.circles:
                raise IllegalDrawingError(Flaw.NO_CIRCLES)
            if item.id in after:
                raise IllegalDrawingError(Flaw.OUT_OF_STEP)
            touched |= _add(after, item)
        if len(after) > allowance.objects:
            raise IllegalDrawingError(Flaw.FULL)
        changed = [id_ for id_ in sorted(touched) if before.get(id_) != after.get(id_)]
        return Edit(
            tuple(id_ for id_ in changed if id_ in before),
            tuple(Item(id_, after[id_]) for id_ in changed if id_ in after),
            edit.at,
        )

    def apply(self, *edits: Edit) -> Self:
        """The board after settled edits. Nothing is merged again, so old games replay as they were played."""
        items = {item.id: item for item in self.items}
        for edit in edits:
            for id_ in edit.removed:
                items.pop(id_, None)
            for item in edit.added:
                items[item.id] = item
        return type(self)(tuple(items[id_] for id_ in sorted(items)))

    def reverse(self, edit: Edit) -> Edit:
        """The edit that leads back to this board once `edit` has been applied to it."""
        return Edit(tuple(item.id for item in edit.added), tuple(i for i in self.items if i.id in edit.removed))


def _add(shapes: dict[int, Shape], item: Item) -> set[int]:
    """Returns the ids whose shapes may have changed."""
    if isinstance(item.shape, Circle):
        if not any(isinstance(old, Circle) and duplicates(old, item.shape) for old in shapes.values()):
            shapes[item.id] = item.shape
        return {item.id}
    id_, line, touched = item.id, item.shape, {item.id}
    while True:
        for old_id, old in sorted(parallels(shapes, line)):
            if span := merged(old, line):
                del shapes[old_id]
                touched.add(old_id)
                id_, line = old_id if span == old else item.id, span
                break
        else:
            shapes[id_] = line
            return touched
