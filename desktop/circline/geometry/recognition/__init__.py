"""Turning one freehand stroke into a circle or segments. `recognise` refuses curves and `straighten` keeps them."""

from circline.geometry.recognition.recogniser import DEFAULT_PIXEL, recognise
from circline.geometry.recognition.straightener import Straightened, straighten

__all__ = ["DEFAULT_PIXEL", "Straightened", "recognise", "straighten"]
