"""The one theme. Every text colour meets WCAG AA on each surface that it is used on."""

from functools import lru_cache

from PySide6.QtGui import QColor, QFont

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

# Light, so that a dark mark reads on each. The first six follow Okabe and Ito's colour-blind-safe hues.
PLAYERS = tuple(
    QColor(code)
    for code in (
        "#56b4e9", "#e69f00", "#2fc495", "#e597c4", "#f0e442", "#f2804d",
        "#b3a3ff", "#e8e8e8", "#b5d147", "#99f0f0", "#ffc2b0", "#c9a877",
    )
)  # fmt: skip


@lru_cache(maxsize=256)
def font(pixels: int, *, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(max(pixels, 1))
    result.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return result


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(max(opacity, 0), 1))
    return result
