"""A drawing with its word and artist beneath it: as PNG, as SVG, and as a GIF that keeps the word for the end."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from circline.geometry.shapes import WIDTH, Shape
from circline.steps import CountedSteps
from circline.ui.export.game_summary import DrawingSummary
from circline.ui.export.png import png_bytes
from circline.ui.export.svg import ink_group, svg_element
from circline.ui.paint import theme
from circline.ui.paint.replay import ink_at
from circline.ui.paint.shapes import paint_shapes
from circline.ui.paint.text import CENTRE, draw_text, text_size, tr

Export = CountedSteps[bytes]
"""Its result is the file's content."""

_WIDTH, _BOARD_HEIGHT, _HEIGHT = 1000, 750, 870
_WORD, _WORD_SIZE = QRectF(40, 758, 920, 62), 46
_CREDIT, _CREDIT_SIZE = QRectF(40, 818, 920, 34), 23
_PNG_SCALE, _GIF_SCALE = 2, 0.8
_FRAME_MS, _GUESSING_MS, _ANSWER_MS = 40, 1200, 2500


def postcard_png(drawing: DrawingSummary) -> Export:
    image = _postcard(drawing.board.shapes, drawing.word, drawing.credit, _PNG_SCALE)
    image.setText("Title", drawing.word)
    image.setText("Description", drawing.credit)
    yield 0.5
    return png_bytes(image)


def postcard_svg(drawing: DrawingSummary) -> Export:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}"'
        f' viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="sans-serif" text-anchor="middle">',
        f"<title>{escape(drawing.word)}</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{theme.PAPER.name()}"/>',
        f'<g transform="scale({_WIDTH / WIDTH})">',
        ink_group(map(svg_element, drawing.board.shapes)),
        "</g>",
        _svg_text(drawing.word, _WORD, _WORD_SIZE, f'font-weight="bold" fill="{theme.INK.name()}"'),
        _svg_text(drawing.credit, _CREDIT, _CREDIT_SIZE, f'fill="{theme.FAINT_INK.name()}"'),
        "</svg>\n",
    ]
    yield 0.5
    return "\n".join(lines).encode()


def postcard_gif(drawing: DrawingSummary) -> Export:
    from circline.ui.export.gif import Gif

    gif, frames = Gif(theme.INK, theme.PAPER), round(drawing.replay_seconds * 1000 / _FRAME_MS)
    for frame in range(frames + 1):
        riddle = _postcard(ink_at(drawing.history, frame / frames), tr("What is it?"), drawing.credit, _GIF_SCALE)
        gif.add(riddle, _FRAME_MS if frame < frames else _GUESSING_MS)
        yield frame / frames
    gif.add(_postcard(drawing.board.shapes, drawing.word, drawing.credit, _GIF_SCALE), _ANSWER_MS)
    return gif.content()


def _postcard(ink: Iterable[Shape], word: str, credit: str, scale: float) -> QImage:
    image = QImage(round(_WIDTH * scale), round(_HEIGHT * scale), QImage.Format.Format_RGB32)
    image.fill(theme.PAPER)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint_shapes(painter, QRectF(0, 0, _WIDTH, _BOARD_HEIGHT), ink)
        # Text smoothed for this screen's subpixels would have coloured fringes on any other.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        draw_text(painter, _WORD, word, _WORD_SIZE, theme.INK, bold=True, align=CENTRE)
        draw_text(painter, _CREDIT, credit, _CREDIT_SIZE, theme.FAINT_INK, align=CENTRE)
    return image


def _svg_text(text: str, room: QRectF, size: float, style: str) -> str:
    # The reader's font may be wider than ours.
    width = 1.15 * max(text_size(text, round(size), bold=True)[0], 1)
    size = min(size, size * room.width() / width)
    place = f'x="{room.center().x():g}" y="{room.center().y() + size / 3:.0f}" font-size="{size:.0f}"'
    return f"<text {place} {style}>{escape(text)}</text>"
