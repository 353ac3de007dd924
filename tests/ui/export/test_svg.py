from xml.etree import ElementTree

import numpy as np
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from circline.geometry.shapes import Circle, Segment
from circline.ui.export.png import PngOptions, board_image
from circline.ui.export.svg import board_svg

SHAPES = [Segment((100, 200), (3900, 700)), Circle((2000, 1500), 400), Circle((400, 2800), 12)]


def test_each_object_is_one_true_element():
    line, circle, dot = ElementTree.fromstring(board_svg(SHAPES)).find("{*}g")
    assert [element.tag.split("}")[1] for element in (line, circle, dot)] == ["line", "circle", "circle"]
    assert line.attrib == {"x1": "100", "y1": "200", "x2": "3900", "y2": "700"}
    assert circle.attrib == {"cx": "2000", "cy": "1500", "r": "400"}


def test_it_renders_like_the_png(qapp):
    rendered, painted = board_image([], PngOptions(1000)), board_image(SHAPES, PngOptions(1000))
    with QPainter(rendered) as painter:
        QSvgRenderer(board_svg(SHAPES).encode()).render(painter)
    assert abs(np.array(rendered.constBits()).astype(int) - np.array(painted.constBits())).max() < 40
