import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTextDocumentFragment

from circline.ui.paint.text import draw_text, text_size, tooltip


def test_a_tooltip_says_only_its_text(qapp):
    assert QTextDocumentFragment.fromHtml(tooltip("<b>Bo</b> & co")).toPlainText() == "<b>Bo</b> & co"


@pytest.mark.parametrize(
    ("text", "box", "smallest", "clipped"),
    [("cat", (200, 60), 20, False), ("W" * 60, (300, 120), 16, False), ("W" * 60, (40, 12), 12, True)],
)
def test_text_shrinks_or_breaks_to_fit_and_says_when_it_cannot(qapp, caplog, text, box, smallest, clipped):
    caplog.set_level("DEBUG", "circline.ui.paint.text")
    image = QImage(*box, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        draw_text(painter, QRectF(image.rect()), text, 20)
        assert painter.font().pixelSize() >= smallest
    assert bool(caplog.messages) is clipped


def test_the_hook_of_a_j_stays_inside_its_box(qapp):
    image = QImage(400, 80, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        draw_text(painter, QRectF(20, 0, 380, 80), "Join", 48, bold=True)
    lit = [x for x in range(60) if any(image.pixelColor(x, y).lightness() > 100 for y in range(80))]
    assert lit[0] >= 20


def test_a_right_to_left_phrase_ends_on_the_left(qapp):
    def lit_columns(text):
        image = QImage(300, 60, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw_text(painter, QRectF(image.rect()), text, 30)
        return [x for x in range(300) if any(image.pixelColor(x, y).lightness() > 100 for y in range(60))]

    # Only the Latin letters are compared, since the Hebrew ones come from whatever font the system has.
    latin, phrase = lit_columns("MP3"), lit_columns("נגן MP3")
    assert phrase[: len(latin)] == latin


def test_accents_and_descenders_stay_inside_the_measured_height(qapp):
    width, height = text_size("Égypte", 48, bold=True)
    image = QImage(width, height + 40, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        draw_text(painter, QRectF(0, 20, width, height), "Égypte", 48, bold=True)
        assert painter.font().pixelSize() == 48
    lit = [y for y in range(height + 40) if any(image.pixelColor(x, y).lightness() > 100 for x in range(width))]
    assert 20 <= lit[0] < lit[-1] < 20 + height
