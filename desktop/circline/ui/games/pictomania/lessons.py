"""How to play Pictomania."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.ui.games.pictomania.score_reveal import paint_sheep
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_mark
from circline.ui.paint.shapes import outline_rounded, paint_paper
from circline.ui.paint.text import tr
from circline.ui.room.page import Lesson
from circline.ui.room.painters import paint_chip, paint_sample, paint_token, paint_verdict, square


def _card(painter: QPainter, left: float, words: tuple[str, ...], lit: int) -> None:
    for n, word in enumerate(words):
        paint_chip(painter, QRectF(left, 22 + 38 * n, 96, 32), tr(word), lit=n == lit)


def _draw(painter: QPainter, rect: QRectF) -> None:
    _card(painter, 0, ("bus", "bicycle", "train", "tractor"), 1)
    paint_sample(painter, rect.adjusted(106, 0, 0, 0), "bicycle")


def _guess(painter: QPainter, rect: QRectF) -> None:
    board = paint_sample(painter, rect.adjusted(3, 0, -110, 0), "sun")
    outline_rounded(painter, board.adjusted(-3, -3, 3, 3), theme.ACCENT, 6, 3)
    _card(painter, 164, ("moon", "cloud", "sun", "rain"), 2)


def _score(painter: QPainter, rect: QRectF) -> None:
    for n, token in enumerate((2, 0, 1)):
        middle = 40 + 55 * n
        paint_mark(painter, square(QPointF(24, middle), 40), n)
        paint_chip(painter, QRectF(54, middle - 17, 104, 34), tr("sun" if token else "moon"))
        paint_verdict(painter, square(QPointF(184, middle), 28), bool(token))
        if token:
            paint_token(painter, square(QPointF(232, middle), 40), token)


def _finish(painter: QPainter, rect: QRectF) -> None:
    paint_chip(painter, QRectF(0, 4, 110, 40), tr("Done"), lit=True)
    for n, token in enumerate((2, 1, 1)):
        paint_token(painter, square(QPointF(148 + 45 * n, 24), 38), token)
    paint_paper(painter, paper := rect.adjusted(0, 56, 0, 0))
    paint_sheep(painter, square(paper.center(), 140))


LESSONS = (
    Lesson(
        "Draw your word",
        "Everyone sees the same six cards. You secretly get one word, and draw it. No letters or digits!",
        _draw,
    ),
    Lesson(
        "Guess the others",
        "At any time, tap a board and then its word. A guess is final, and uses up that row’s number.",
        _guess,
    ),
    Lesson(
        "Be right early",
        "Right guesses win the drawer’s tokens, the best one first. Your tokens that nobody wins count against you.",
        _score,
    ),
    Lesson(
        "Tap Done",
        "It takes the best bonus left. If nobody guesses yours, you lose the bonus. "
        "Guess wrong the most, and you’re the black sheep: it counts as minus.",
        _finish,
    ),
)
