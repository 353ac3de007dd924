"""Turning one freehand stroke into a circle or segments. `recognise` refuses curves and `straighten` keeps them."""

from circline.geometry.recognition.recogniser import DEFAULT_PIXEL, recognise, recognise_in_steps
from circline.geometry.recognition.straightener import Straightened, straighten, straighten_in_steps

__all__ = ["DEFAULT_PIXEL", "Straightened", "recognise", "recognise_in_steps", "straighten", "straighten_in_steps"]
