"""The one theme. Every text colour meets WCAG AA on each surface that it is used on."""

from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtGui import QColor, QFont, QFontDatabase

from circline.errors import CirclineError

TYPEFACE = "Nunito"

NIGHT = QColor("#1b2030")
PANEL = QColor("#282f44")
RAISED = QColor("#39425e")
EDGE = QColor("#7683a8")

TEXT = QColor("#f5f3ee")
MUTED = QColor("#b3bbd1")
SPENT = QColor("#939cb5")
ACCENT = QColor("#ffc94d")
GOOD = QColor("#6fe0ad")
BAD = QColor("#ffa197")

PAPER = QColor("#fbf8ef")
INK = QColor("#1b2030")
GUIDE = QColor("#0a66a8")
WARNING_INK = QColor("#b3261e")
FAINT_INK = QColor("#666b78")
SPENT_INK = QColor("#596072")

CARDS = tuple(map(QColor, ("#ffd23f", "#ff9f43", "#ff8fab", "#6fdc8c", "#62c3ff", "#bda6ff")))

# Light, so that a dark mark reads on each. The first six follow Okabe and Ito's colour-blind-safe hues.
PLAYERS = tuple(
    QColor(code)
    for code in (
        "#56b4e9", "#e69f00", "#2fc495", "#e597c4", "#f0e442", "#f2804d",
        "#b3a3ff", "#e8e8e8", "#b5d147", "#99f0f0", "#ffc2b0", "#c9a877",
        "#ff8585", "#7be06b", "#8fa8ff", "#ffe3a3", "#ff8cf0", "#3fd0d4",
        "#d7f7b5", "#cfe0ff", "#ffbe5c", "#a8b8b0", "#e3ccff", "#c2b91f",
    )
)  # fmt: skip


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
        if QFontDatabase.addApplicationFontFromData((files("circline_resources") / "font" / name).read_bytes()) < 0:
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
