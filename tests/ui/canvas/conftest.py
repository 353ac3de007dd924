import pytest

from circline.ui.canvas.drawing_area import DrawingArea
from circline.ui.kit.window import Screen


@pytest.fixture
def drawing_area(window, qapp):
    drawing_area = DrawingArea(window.settings)
    window.open(Screen(window).add(drawing_area))
    qapp.processEvents()
    return drawing_area


@pytest.fixture
def canvas(drawing_area):
    return drawing_area.canvas


@pytest.fixture
def edits(drawing_area):
    edits = []
    drawing_area.edited.connect(edits.append)
    return edits
