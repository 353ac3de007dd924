"""A chain as one tall picture, and as an animation that moves down it while each drawing is made."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from circline.geometry.shapes import Shape
from circline.i18n.direction import isolated
from circline.present.parts.chain import Bubble
from circline.ui.export.game_summary import ChainSummary
from circline.ui.export.png import png_bytes
from circline.ui.export.postcard import Export
from circline.ui.paint import theme
from circline.ui.paint.replay import ink_at
from circline.ui.paint.shapes import paint_shapes
from circline.ui.paint.text import CENTRE, draw_text

_WIDTH, _WINDOW_HEIGHT, _MARGIN, _GAP, _HEAD, _PAD = 1000, 900, 40, 24, 44, 20
_TEXT, _DRAWING, _END_HEIGHT = (720, 150), (640, 480 + _HEAD), 260
_PNG_SCALE, _GIF_SCALE = 1.5, 0.64
_FRAME_MS, _STEP_MS, _END_MS = 60, 1800, 4000
_LONGEST_REPLAY = 3


def chain_png(chain: ChainSummary) -> Export:
    rows = _rows(chain)
    image = _picture(chain, rows, QRectF(0, 0, _WIDTH, _bottom(rows)), _PNG_SCALE)
    image.setText("Title", chain.title)
    yield 0.5
    return png_bytes(image)


def chain_gif(chain: ChainSummary) -> Export:
    from circline.ui.export.gif import Gif

    gif, rows = Gif(theme.INK, theme.PAPER), _rows(chain)
    for count, ((bubble, _), *_) in enumerate(rows, 1):
        shown = rows[:count]
        window = QRectF(0, max(_bottom(shown) - _WINDOW_HEIGHT, 0), _WIDTH, _WINDOW_HEIGHT)
        if bubble.board is not None:
            drawing = chain.drawings[bubble.board]
            frames = round(min(drawing.replay_seconds, _LONGEST_REPLAY) * 1000 / _FRAME_MS)
            for frame in range(frames):
                gif.add(_picture(chain, shown, window, _GIF_SCALE, ink_at(drawing.history, frame / frames)), _FRAME_MS)
                yield (count - 1 + frame / frames) / len(rows)
        gif.add(_picture(chain, shown, window, _GIF_SCALE), _END_MS if count == len(rows) else _STEP_MS)
    return gif.content()


_Row = Sequence[tuple[Bubble, QRectF]]


def _rows(chain: ChainSummary) -> list[_Row]:
    """Texts on the left, drawings on the right, and then the two ends side by side."""
    rows: list[_Row] = []
    top = _MARGIN
    for bubble in chain.conversation.bubbles:
        width, height = _DRAWING if bubble.board else _TEXT
        rows.append([(bubble, QRectF(_WIDTH - _MARGIN - width if bubble.board else _MARGIN, top, width, height))])
        top += height + _GAP
    half = (_WIDTH - 2 * _MARGIN - _GAP) / 2
    ends = [
        (end, QRectF(_MARGIN + n * (half + _GAP), top + _GAP, half, _END_HEIGHT))
        for n, end in enumerate(chain.conversation.ends)
    ]
    return [*rows, ends] if ends else rows


def _bottom(rows: Sequence[_Row]) -> float:
    return rows[-1][0][1].bottom() + _MARGIN


def _picture(
    chain: ChainSummary, rows: Sequence[_Row], window: QRectF, scale: float, unfinished: Iterable[Shape] | None = None
) -> QImage:
    """`unfinished` is shown in place of the drawing in the last row."""
    image = QImage((window.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(theme.PAPER)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(0, -window.top())
        # Text smoothed for this screen's subpixels would have coloured fringes on any other.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        for row in rows:
            for bubble, rect in row:
                shapes = chain.drawings[bubble.board].board.shapes if bubble.board else ()
                ink = unfinished if unfinished is not None and row is rows[-1] else shapes
                if rect.intersects(window):
                    _paint_bubble(painter, bubble, rect, ink, is_end=len(row) > 1)
    return image


def _paint_bubble(painter: QPainter, bubble: Bubble, rect: QRectF, ink: Iterable[Shape], *, is_end: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.INK, 6) if is_end else QPen(theme.FAINT_INK, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, _PAD, _PAD)
    head = QRectF(rect.left() + _PAD, rect.top() + 6, rect.width() - 2 * _PAD, _HEAD - 6)
    caption = bubble.remark if is_end else " · ".join(filter(None, (isolated(bubble.player.name), bubble.remark)))
    draw_text(painter, head, caption, 24, theme.FAINT_INK, elide=True)
    body = rect.adjusted(0, _HEAD, 0, 0)
    paint_shapes(painter, body, ink)
    draw_text(painter, body.adjusted(_PAD, 0, -_PAD, -_PAD / 2), bubble.text, 44, theme.INK, bold=True, align=CENTRE)
