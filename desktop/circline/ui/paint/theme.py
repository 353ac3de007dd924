"""The one theme, in Qt's terms."""

from functools import cache, lru_cache

from PySide6.QtGui import QColor, QFont, QFontDatabase

from circline.errors import CirclineError
from circline.present.style.colours import COLOURS, SERIES
from circline_resources import RESOURCES

TYPEFACE = "Nunito"

NIGHT = QColor(COLOURS["night"])
PANEL = QColor(COLOURS["panel"])
RAISED = QColor(COLOURS["raised"])
EDGE = QColor(COLOURS["edge"])

TEXT = QColor(COLOURS["text"])
MUTED = QColor(COLOURS["muted"])
SPENT = QColor(COLOURS["spent"])
ACCENT = QColor(COLOURS["accent"])
GOOD = QColor(COLOURS["good"])
BAD = QColor(COLOURS["bad"])

PAPER = QColor(COLOURS["paper"])
INK = QColor(COLOURS["ink"])
GUIDE = QColor(COLOURS["guide"])
WARNING_INK = QColor(COLOURS["warning-ink"])
FAINT_INK = QColor(COLOURS["faint-ink"])
SPENT_INK = QColor(COLOURS["spent-ink"])

CARDS = tuple(map(QColor, SERIES["card"]))
PLAYERS = tuple(map(QColor, SERIES["player"]))


@lru_cache(maxsize=256)
def font(pixels: int, *, bold: bool = False) -> QFont:
    """In the bundled typeface. Scripts that it lacks, such as Chinese, fall back to the system's fonts."""
    _load_typeface()
    result = QFont(TYPEFACE)
    # Full hinting would make the width of a text depend on the system and its settings.
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setPixelSize(max(pixels, 1))
    result.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return result


@cache
def _load_typeface() -> None:
    for name in ("Nunito-Regular.ttf", "Nunito-Bold.ttf"):
        if QFontDatabase.addApplicationFont(str(RESOURCES / "font" / name)) < 0:
            raise CirclineError(f"The font {name} could not be loaded. Install Circline again.")


def tint(colour: QColor) -> QColor:
    """Paper with a little of the colour in it."""
    return QColor(*(round(0.28 * own + 0.72 * paper) for own, paper in zip(_rgb(colour), _rgb(PAPER), strict=True)))


def _rgb(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(max(opacity, 0), 1))
    return result
