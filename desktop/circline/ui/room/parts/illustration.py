"""Painting the figures of an illustration."""

from collections.abc import Iterable
from typing import assert_never

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from circline.present.parts.figures import Back, Badge, Chip, Coin, Die, Figure, Numeral, Sheep, Sketch, Symbol, Tick
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon, paint_mark, player_colour
from circline.ui.paint.shapes import fill_rounded, outline_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.context import TONE_COLOURS
from circline.ui.room.painters import paint_chip, paint_token, paint_verdict
from circline.ui.room.parts.black_sheep import paint_sheep
from circline.ui.room.parts.rolled_card import paint_die

_LARGE_ICON = 60


def paint_figures(figures: Iterable[Figure], painter: QPainter, _picture: QRectF) -> None:
    for figure in figures:
        _paint_figure(painter, QRectF(*figure.box), figure)


def _paint_figure(painter: QPainter, rect: QRectF, figure: Figure) -> None:
    match figure:
        case Chip():
            paint_chip(painter, rect, figure.text, lit=figure.lit)
        case Coin():
            paint_token(painter, rect, figure.text)
        case Badge():
            paint_mark(painter, rect, figure.mark)
        case Tick():
            paint_verdict(painter, rect, figure.right)
        case Symbol():
            colour = theme.GUIDE if figure.on_paper else TONE_COLOURS[figure.tone]
            paint_icon(painter, rect, figure.icon, colour, 1.6 if rect.height() > _LARGE_ICON else 2)
        case Numeral():
            draw_text(painter, rect, figure.text, rect.height() * 0.81, bold=True, align=CENTRE)
        case Sketch():
            paint_paper(painter, rect)
            paint_shapes(painter, rect, figure.shapes)
            if figure.lit:
                outline_rounded(painter, rect.adjusted(-3, -3, 3, 3), theme.ACCENT, 6, 3)
        case Back():
            fill_rounded(painter, rect, theme.RAISED, 6)
            draw_text(painter, rect, str(figure.count), 30, player_colour(figure.mark), bold=True, align=CENTRE)
        case Die():
            paint_die(painter, rect, figure.face)
        case Sheep():
            paint_sheep(painter, rect)
        case _:
            assert_never(figure)
