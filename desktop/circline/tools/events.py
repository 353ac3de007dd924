"""What a pen, a mouse or a finger does, in no toolkit's terms."""

from enum import Enum, auto

from msgspec import Struct

from circline.geometry.shapes import Position


class Device(Enum):
    PEN = auto()
    MOUSE = auto()
    FINGER = auto()


class ReportKind(Enum):
    """What a report announces."""

    MOVE = auto()
    TIP_PRESS = auto()
    TIP_RELEASE = auto()
    BARREL = auto()


class DeviceReport(Struct, frozen=True):
    """What a device's driver reports, including its faults. A mouse's left button counts as its tip."""

    device: Device
    change: ReportKind
    position: Position
    seconds: float
    tip: bool = False
    barrel: bool = False
    pressure: float = 0
    eraser: bool = False
    free: bool = False
    """The key that switches snapping off is held."""


class PenEventKind(Enum):
    HOVER = auto()
    DOWN = auto()
    DRAG = auto()
    UP = auto()
    CANCEL = auto()


PenEvent = tuple[PenEventKind, DeviceReport]
"""A report after `InputFilter` has checked it. Every DOWN is followed by DRAGs, then by one UP or CANCEL."""
