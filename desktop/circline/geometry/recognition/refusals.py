"""Why a stroke became nothing."""

from enum import StrEnum


class Refusal(StrEnum):
    """The short note shown by the pen."""

    ARC = "No half circles"
    CURVE = "No curves"
    OVAL = "No ovals"
    SPIRAL = "No spirals"
    WIGGLE = "No wiggles"
    OFF_BOARD = "Stay on the board"
