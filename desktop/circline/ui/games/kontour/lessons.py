"""How to play Kontour."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon, paint_mark
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.room.page import Lesson
from circline.ui.room.painters import paint_chip, paint_sample, paint_token, paint_verdict, square


def _choose(painter: QPainter, rect: QRectF) -> None:
    for n, word in enumerate(("sailboat", "shipwreck")):
        paint_chip(painter, QRectF(10, 38 + 66 * n, 180, 48), tr(word), lit=not n)
        paint_token(painter, square(QPointF(226, 62 + 66 * n), 44), n + 1)


def _draw(painter: QPainter, rect: QRectF) -> None:
    board = paint_sample(painter, rect, "sailboat", lines_only=True)
    paint_icon(painter, square(board.topLeft() + QPointF(24, 24), 30), "clock", theme.GUIDE)


def _guess(painter: QPainter, rect: QRectF) -> None:
    for n, word in enumerate(("tent", "flag", "sailboat")):
        paint_mark(painter, square(QPointF(28, 40 + 55 * n), 40), n + 1)
        paint_chip(painter, QRectF(58, 22 + 55 * n, 146, 36), tr(word))
        paint_verdict(painter, square(QPointF(232, 40 + 55 * n), 30), right=word == "sailboat")


def _win(painter: QPainter, rect: QRectF) -> None:
    paint_icon(painter, square(QPointF(130, 52), 90), "crown", theme.ACCENT, 1.6)
    draw_text(painter, QRectF(0, 100, rect.width(), 84), "10", 68, bold=True, align=CENTRE)


LESSONS = (
    Lesson("Pick a word", "One player is the artist, and picks an easy word for 1 point or a hard one for 2.", _choose),
    Lesson(
        "Lines only",
        "The artist has 30 seconds and 15 straight lines. Erasing a line gives it back. No letters or digits!",
        _draw,
    ),
    Lesson(
        "Shout or type",
        "Everyone else guesses, as often as they like. If you shout it, the artist taps your name.",
        _guess,
    ),
    Lesson(
        "First to ten",
        "The first right guess scores 1, and the artist scores the word’s points. Then someone else draws.",
        _win,
    ),
)
