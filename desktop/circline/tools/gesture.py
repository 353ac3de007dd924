"""What every tool is: a gesture that follows the pen, and can say at any moment what lifting would do."""

from abc import ABC, abstractmethod
from enum import StrEnum

from msgspec import Struct

from circline.geometry.shapes import Box, Point, Position, Shape
from circline.geometry.snapping.snaps import Snap
from circline.steps import Steps, finished

SNAP_PIXELS = 10
GRAB_PIXELS = 12
ERASER_PIXELS = 8
TAP_PIXELS = 5


class Tool(StrEnum):
    PEN = "Pen"
    LINE = "Line"
    CIRCLE = "Circle"
    ERASER = "Eraser"
    MOVE = "Move"


class Aim(Struct, frozen=True):
    """Where the pen is. Lengths are board units."""

    position: Position
    pixel: float
    reach: float
    """How far snapping reaches, which is 0 when it is off."""
    seconds: float


class Draft(Struct, frozen=True):
    shapes: tuple[Shape, ...] = ()
    removing: tuple[int, ...] = ()
    snaps: tuple[Snap, ...] = ()
    handles: tuple[Point, ...] = ()
    refusal: str = ""
    is_offer: bool = False
    """The shapes are a straightened curve whose cost the player has yet to accept."""
    sources: tuple[int, ...] = ()
    """For moved or copied shapes, the id of the object that each came from."""
    selecting: tuple[int, ...] | None = None
    frame: Box | None = None
    turner: Point | None = None
    """The grip that turns a selection."""


class Gesture(ABC):
    draft = Draft()
    """Kept up to date by `follow`, as far as that is quick."""

    @abstractmethod
    def follow(self, aim: Aim) -> None: ...

    def preview(self) -> Steps[Draft]:
        """Do the slow part of bringing the draft up to date. The pen may go on between the steps."""
        yield
        return self.draft

    def result(self) -> Draft:
        return self.draft

    def accepted_if_held(self, draft: Draft, now: float) -> Draft:
        """The draft without its offer, if the pen has accepted that by resting."""
        return draft


class Trail(Gesture):
    """A gesture that is read from the whole of the pen's path, which is too slow to do at every move."""

    def __init__(self, aim: Aim) -> None:
        self._path = [aim.position]
        self._read_points = 0

    def follow(self, aim: Aim) -> None:
        if aim.position != self._path[-1]:
            self._path.append(aim.position)

    def preview(self) -> Steps[Draft]:
        if self._read_points != len(self._path):
            self._read_points = len(self._path)
            self.draft = yield from self._read(self._path.copy())
        return self.draft

    def result(self) -> Draft:
        return finished(self._read(self._path))

    @abstractmethod
    def _read(self, path: list[Position]) -> Steps[Draft]: ...
