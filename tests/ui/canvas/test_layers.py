import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion

from circline.geometry.shapes import Circle, Segment
from circline.ui.canvas.layers import track_of
from circline.ui.paint import theme
from circline.ui.paint.shapes import paint_shapes

SHAPES = Segment((12, 2988), (3988, 12)), Segment((500, 500), (3500, 510)), Circle((2000, 1500), 1488)


def painted(shape, paper, clip):
    image = QImage(1700, 1300, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setClipRegion(clip)
        paint_shapes(painter, paper, [shape], theme.INK)
    return image


@pytest.mark.parametrize("paper", [QRectF(7, 9, 200, 150), QRectF(30.5, 11, 1601, 1200.75)])
@pytest.mark.parametrize("shape", [*SHAPES, Circle((40, 40), 12)])
def test_a_track_holds_all_of_its_ink(qapp, shape, paper):
    whole = painted(shape, paper, QRegion(0, 0, 1700, 1300))
    assert painted(shape, paper, track_of([shape], paper)) == whole != painted(shape, paper, QRegion(0, 0, 1, 1))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_track_leaves_most_of_the_paper_alone(shape):
    assert sum(box.width() * box.height() for box in track_of([shape], QRectF(0, 0, 1600, 1200))) < 1600 * 1200 / 4
