import pytest

from circline.ui.canvas.easel import Easel
from circline.ui.window import Screen


@pytest.fixture
def easel(window, qapp):
    easel = Easel(window.settings)
    window.open(Screen(window).add(easel))
    qapp.processEvents()
    return easel


@pytest.fixture
def canvas(easel):
    return easel.canvas


@pytest.fixture
def edits(easel):
    edits = []
    easel.edited.connect(edits.append)
    return edits
