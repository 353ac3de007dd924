"""Why a freehand stroke became nothing. This module needs no numpy, unlike the recogniser that uses it."""

from enum import StrEnum


class StrokeRefusal(StrEnum):
    ARC = "arc"
    OPEN_CIRCLE = "open-circle"
    CURVE = "curve"
    OVAL = "oval"
    SPIRAL = "spiral"
    WIGGLE = "wiggle"
    TOO_SMALL = "stroke-too-small"
    OFF_BOARD = "stroke-off-board"
