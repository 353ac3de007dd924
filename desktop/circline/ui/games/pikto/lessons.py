"""How to play Pikto."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.geometry.shapes import Circle
from circline.ui.games.pikto.drawer import paint_die
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon, paint_mark
from circline.ui.paint.shapes import fill_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.room.page import Lesson
from circline.ui.room.painters import paint_chip, paint_sample, paint_token, paint_verdict, sample, square

_BARE_SNOWMAN = Circle((2000, 850), 450), Circle((2000, 2000), 700)


def _turn_away(painter: QPainter, rect: QRectF) -> None:
    paint_mark(painter, square(QPointF(50, 70), 64), 0)
    paint_icon(painter, square(QPointF(50, 134), 48), "eye-shut", theme.MUTED)
    paint_die(painter, square(QPointF(186, 66), 110), 7)
    paint_chip(painter, QRectF(120, 134, 132, 38), tr("snowman"), lit=True)


def _draw(painter: QPainter, rect: QRectF) -> None:
    board = paint_sample(painter, rect, "snowman")
    paint_token(painter, square(board.topRight() + QPointF(-28, 28), 40), len(sample("snowman")))


def _count(painter: QPainter, rect: QRectF) -> None:
    paint_paper(painter, board := QRectF(0, 32, 168, 126))
    paint_shapes(painter, board, _BARE_SNOWMAN)
    paint_token(painter, square(board.topRight() + QPointF(-22, 22), 32), len(_BARE_SNOWMAN))
    for n, count in enumerate((5, len(sample("snowman")))):
        fill_rounded(painter, back := QRectF(178, 32 + 66 * n, 80, 60), theme.RAISED, 6)
        draw_text(painter, back, str(count), 30, theme.PLAYERS[n + 2], bold=True, align=CENTRE)


def _score(painter: QPainter, rect: QRectF) -> None:
    paint_chip(painter, QRectF(30, 14, 150, 40), tr("snowman"))
    paint_verdict(painter, square(QPointF(210, 34), 36), right=True)
    for n, points in enumerate(("+2", "+1")):
        paint_mark(painter, square(QPointF(80 + 100 * n, 100), 52), n)
        paint_token(painter, square(QPointF(80 + 100 * n, 158), 44), points)


LESSONS = (
    Lesson("One turns away", "One player is the guesser. A die picks the word, and everyone else sees it.", _turn_away),
    Lesson(
        "Draw it sparely",
        "Everyone else draws it in private. Every line and every circle counts one. No letters or digits!",
        _draw,
    ),
    Lesson(
        "Fewest first",
        "The drawing of the fewest objects is shown first. The guesser gets one guess, typed or spoken. "
        "If it’s wrong, the next is shown.",
        _count,
    ),
    Lesson(
        "Score together",
        "A right guess gives the guesser 2 points, and the drawer of that board 1. Then someone else guesses.",
        _score,
    ),
)
