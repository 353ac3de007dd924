"""The evening as one picture: its winner, its scoreboard, and the best drawings of each game."""

import math
import time

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from circline.i18n.numbers import plain
from circline.present.evening import EveningPoster, PosterGame, PosterPicture
from circline.present.parts.scores import Standing
from circline.ui.export.game_summary import date_of
from circline.ui.export.png import png_bytes
from circline.ui.export.postcard import Export
from circline.ui.paint import theme
from circline.ui.paint.celebration import paint_confetti, paint_winners, paint_wins
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.shapes import fill_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, RIGHT, draw_text

_WIDTH, _MARGIN, _GAP = 1200, 36, 12
_INNER = _WIDTH - 2 * _MARGIN
_SCALE = 2
_MOST_PIXELS_HIGH = 12_000
_HEAD = 440
_SCORES_ACROSS, _SCORE_HEIGHT = 3, 60
_PICTURES_ACROSS, _PICTURE_HEIGHT = 6, 200
_BANNER = 76


def poster_png(poster: EveningPoster) -> Export:
    top = _HEAD + math.ceil(len(poster.standings) / _SCORES_ACROSS) * _SCORE_HEIGHT + _GAP
    height = top + sum(map(_height_of, poster.games)) + _MARGIN
    scale = min(_SCALE, _MOST_PIXELS_HIGH / height)
    image = QImage(round(_WIDTH * scale), round(height * scale), QImage.Format.Format_RGB32)
    image.fill(theme.NIGHT)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        _paint_head(painter, poster)
        for n, standing in enumerate(poster.standings):
            _paint_score(painter, _cell(n, _SCORES_ACROSS, _HEAD, _SCORE_HEIGHT), standing)
    for n, game in enumerate(poster.games):
        yield n / len(poster.games)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            _paint_game(painter, top, game)
        top += _height_of(game)
    return png_bytes(image)


def _height_of(game: PosterGame) -> int:
    return _BANNER + math.ceil(len(game.pictures) / _PICTURES_ACROSS) * _PICTURE_HEIGHT


def _cell(n: int, across: int, top: float, height: float) -> QRectF:
    width = (_INNER + _GAP) / across
    return QRectF(_MARGIN + n % across * width, top + n // across * height, width - _GAP, height - _GAP)


def _paint_head(painter: QPainter, poster: EveningPoster) -> None:
    stage = QRectF(_MARGIN, 84, _INNER, 250)
    paint_confetti(painter, QRectF(0, 84, _WIDTH, 240), 1)
    line = QRectF(_MARGIN, 20, _INNER, 56)
    draw_text(painter, line.adjusted(0, 0, -400, 0), poster.title, 38, bold=True, elide=True)
    draw_text(painter, line, f"Circline  ·  {date_of(time.time())}", 20, theme.MUTED, align=RIGHT)
    if winners := [each.player for each in poster.standings if each.place == 1]:
        paint_winners(painter, stage, winners)
    else:
        paint_icon(painter, stage, "logo", theme.ACCENT, 1.4)
    draw_text(painter, QRectF(_MARGIN, 340, _INNER, 84), poster.verdict, 60, theme.ACCENT, bold=True, align=CENTRE)


def _paint_score(painter: QPainter, cell: QRectF, standing: Standing) -> None:
    fill_rounded(painter, cell, theme.PANEL, 10)
    draw_text(
        painter, QRectF(cell.left(), cell.top(), 42, cell.height()), str(standing.place), 19, theme.MUTED, align=CENTRE
    )
    paint_badge(painter, QRectF(cell.left() + 42, cell.top() + 4, 40, 40), standing.player)
    draw_text(painter, cell.adjusted(92, 0, -110, 0), standing.player.name, 20, bold=True, elide=True)
    paint_wins(painter, QPointF(cell.right() - 92, cell.center().y()), standing.wins, 17)
    draw_text(painter, cell.adjusted(0, 0, -14, 0), plain(standing.points), 22, bold=True, align=RIGHT)


def _paint_game(painter: QPainter, top: float, game: PosterGame) -> None:
    banner = QRectF(_MARGIN, top + _GAP, _INNER, _BANNER - 2 * _GAP)
    fill_rounded(painter, banner, QColor(game.colour), 12)
    draw_text(painter, banner.adjusted(18, 0, 0, 0), game.title, 28, theme.INK, bold=True)
    draw_text(painter, banner.adjusted(300, 0, -18, 0), game.verdict, 22, theme.INK, bold=True, align=RIGHT)
    for n, picture in enumerate(game.pictures):
        _paint_picture(painter, _cell(n, _PICTURES_ACROSS, top + _BANNER, _PICTURE_HEIGHT), picture)


def _paint_picture(painter: QPainter, cell: QRectF, picture: PosterPicture) -> None:
    paper = QRectF(cell.left(), cell.top(), cell.width(), cell.width() * 3 / 4)
    paint_paper(painter, paper)
    paint_shapes(painter, paper, picture.shapes)
    if picture.award:
        ribbon = QRectF(paper.left() + 24, paper.top() - 8, paper.width() - 48, 20)
        fill_rounded(painter, ribbon, theme.ACCENT, 10)
        draw_text(painter, ribbon, picture.award, 13, theme.INK, bold=True, align=CENTRE, elide=True)
    paint_badge(painter, QRectF(cell.left(), paper.bottom() + 8, 36, 36), picture.drawer)
    words = QRectF(cell.left() + 44, paper.bottom() + 4, cell.width() - 44, 26)
    draw_text(painter, words, picture.word, 17, bold=True, elide=True)
    draw_text(painter, words.adjusted(0, 24, 0, 18), picture.drawer.name, 13, theme.MUTED, elide=True)
