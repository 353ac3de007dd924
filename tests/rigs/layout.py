"""Finds what is wrong with a screen's layout, by painting the real window."""

import logging
from itertools import combinations

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QLineEdit, QWidget

from circline.ui.kit.label import Label
from circline.ui.room.bodies.simple import PauseOverlay


class _Clips(logging.Handler):
    def __init__(self):
        super().__init__()
        self.found = []

    def emit(self, record):
        self.found.append(record.getMessage())


def layout_faults(window):
    """Clipped or tiny text, and controls that overlap, stick out, are too small to tap or have no name."""
    for _ in range(3):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    log, clips = logging.getLogger("circline.ui.paint.text"), _Clips()
    log.setLevel(logging.DEBUG)
    log.addHandler(clips)
    try:
        window.grab()
    finally:
        log.removeHandler(clips)
        log.setLevel(logging.NOTSET)
    return [*clips.found, *_misplaced(window)]


def _misplaced(window):
    top = window.sheet or window.current
    top = next(
        (each for each in top.findChildren(QWidget) if isinstance(each, PauseOverlay) and each.isVisible()),
        top,
    )
    parts = [each for each in top.findChildren(QWidget) if each.isVisible() and _says_something(each)]
    places = {each: QRect(each.mapTo(window, QPoint()), each.size()) for each in parts}
    for part, place in places.items():
        is_control = not isinstance(part, Label)
        if is_control and not part.accessibleName():
            yield f"{part} has no name"
        if is_control and min(place.width(), place.height()) < 44 * window.zoom - 1:
            yield f"{_name(part)} is only {place.width()}x{place.height()}"
        if not _scrolls(part) and part.visibleRegion().boundingRect() != part.rect():
            yield f"{_name(part)} is cut off"
    for one, other in combinations([each for each in parts if not _scrolls(each)], 2):
        if places[one].intersects(places[other]):
            yield f"{_name(one)} overlaps {_name(other)}"


def _says_something(widget):
    return isinstance(widget, QAbstractButton | QLineEdit) or (isinstance(widget, Label) and bool(widget.text))


def _scrolls(widget):
    return widget is not None and (isinstance(widget, QAbstractScrollArea) or _scrolls(widget.parentWidget()))


def _name(widget):
    return f"{type(widget).__name__} “{widget.accessibleName()}”"
