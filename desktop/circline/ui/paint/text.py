"""Text for players: translated, always plain, and shrunk to fit rather than cut off."""

import logging
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from circline.i18n import ENGLISH, Language
from circline.i18n.direction import isolated
from circline.ui.paint import theme

log = logging.getLogger(__name__)

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignAbsolute

SMALLEST_TEXT = 12
_WORTH_BREAKING = 0.6
# The typeface leaves this share of its size blank around a line. A box need not have room for it.
_BLANK = 0.125
_WRAP = int(Qt.TextFlag.TextWordWrap)
_BREAK = int(Qt.TextFlag.TextWrapAnywhere)
_transcripts: list[list[str]] = []
_spoken = [ENGLISH]


def current_language() -> Language:
    return _spoken[0]


def set_current_language(language: Language) -> None:
    """For the whole app. The fonts that stand in for Chinese and Japanese may change with it."""
    _spoken[0] = language
    for remembered in (theme.font, _fit, _measure, _shortened):
        remembered.cache_clear()


def tr(message: str, /, **fields: object) -> str:
    return current_language().tr(message, **fields)


def ntr(singular: str, plural: str, n: int, /, **fields: object) -> str:
    return current_language().ntr(singular, plural, n, **fields)


def objects(count: int) -> str:
    return ntr("{n} object", "{n} objects", count)


def tooltip(text: str) -> str:
    """Qt renders a tooltip that looks like HTML, so it gets HTML that can only say this."""
    return f"<p style='white-space:pre'>{text.replace('&', '&amp;').replace('<', '&lt;')}</p>"


def text_size(text: str, pixels: int, *, bold: bool = False, width: int | None = None) -> tuple[int, int]:
    """Width and height on one line, or wrapped to `width`."""
    return _measure(text, pixels, bold, width or 0, _WRAP if width else 0)


@contextmanager
def transcript() -> Iterator[list[str]]:
    """Collects every text that is drawn meanwhile."""
    texts: list[str] = []
    _transcripts.append(texts)
    try:
        yield texts
    finally:
        _transcripts.pop()


def draw_text(
    painter: QPainter,
    rect: QRectF | QRect,
    text: str,
    pixels: float,
    colour: QColor = theme.TEXT,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
    elide: bool = False,
) -> None:
    """Draw `text` inside `rect`, wrapping and shrinking it as needed.

    What still does not fit ends in an ellipsis. That is logged as a fault of the layout, unless `elide` allows it, as
    for a name in a narrow place.
    """
    if not text:
        return
    if _transcripts:
        _transcripts[-1].append(text)
    text = isolated(text)
    size, flags, fits = _fit(text, round(pixels), bold, round(rect.width()), round(rect.height()))
    if not (fits or elide):
        log.debug("Clipped text: %r in %dx%d", text, rect.width(), rect.height())
    if log.isEnabledFor(logging.DEBUG) and round(size * painter.worldTransform().m22()) < SMALLEST_TEXT:
        log.debug("Small text: %r at %.1f pixels", text, size * painter.worldTransform().m22())
    if not fits:
        text = _shortened(text, size, bold, round(rect.width()), round(rect.height()))
    painter.setFont(theme.font(size, bold=bold))
    painter.setPen(colour)
    # The hook of a J reaches left of where the text begins, where a widget's edge would cut it off.
    hook = max(-painter.fontMetrics().leftBearing(text[0]), 0) if align in (LEFT, TOP_LEFT) and text[0] in "Jj" else 0
    # A pixel of slack, so that rounding never wraps what was measured as fitting.
    slack = 1 + size * _BLANK / 2
    painter.drawText(QRectF(rect).adjusted(hook, -slack, hook + 1, slack), int(align) | flags, text)


@lru_cache(maxsize=2048)
def _fit(text: str, pixels: int, bold: bool, width: int, height: int) -> tuple[int, int, bool]:
    sizes = range(pixels, min(pixels, SMALLEST_TEXT) - 1, -1)

    def largest(flags: int) -> int:
        def fits(size: int) -> bool:
            needed_width, needed_height = _measure(text, size, bold, width, flags)
            return needed_width <= width and needed_height <= height + 1

        first = 0 if fits(pixels) else bisect_left(sizes, True, 1, key=fits)
        return sizes[first] if first < len(sizes) else 0

    wrapped = largest(_WRAP)
    # Breaking inside a word is the last resort, taken only where it makes the text much larger.
    if wrapped < pixels * _WORTH_BREAKING and wrapped < (broken := largest(_BREAK)) * _WORTH_BREAKING:
        return broken, _BREAK, True
    return (wrapped, _WRAP, True) if wrapped else (sizes[-1], _BREAK, False)


@lru_cache(maxsize=256)
def _shortened(text: str, pixels: int, bold: bool, width: int, height: int) -> str:
    def is_too_long(letters: int) -> bool:
        needed_width, needed_height = _measure(f"{text[:letters]}…", pixels, bold, width, _BREAK)
        return needed_width > width or needed_height > height + 1

    return f"{text[: max(bisect_left(range(len(text)), True, key=is_too_long) - 1, 0)].rstrip()}…"


@lru_cache(maxsize=2048)
def _measure(text: str, pixels: int, bold: bool, width: int, flags: int) -> tuple[int, int]:
    box = QFontMetrics(theme.font(pixels, bold=bold)).boundingRect(QRect(0, 0, width, 0), flags, text or " ")
    return box.width(), box.height() - round(pixels * _BLANK)
