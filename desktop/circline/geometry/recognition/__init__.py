"""Turning one freehand stroke into a circle or a chain of segments, or refusing it."""

from circline.geometry.recognition.recogniser import DEFAULT_PIXEL, recognise
from circline.geometry.recognition.refusals import Refusal

__all__ = ["DEFAULT_PIXEL", "Refusal", "recognise"]
