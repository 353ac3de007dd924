"""Forecasts are worked out on another thread, while the pen goes on."""

import threading

import pytest

from circline.geometry.shapes import Circle, Segment
from circline.tools.forecast import Forecast
from tests.rigs.pen import Pen, around, through


class HeldForecasts:
    """Keeps the first forecast from finishing until it is let go."""

    def __init__(self, monkeypatch):
        self.begun, self.let_go, work_out = threading.Event(), threading.Event(), Forecast.work_out

        def held(forecast):
            self.begun.set()
            assert self.let_go.wait(30)
            return work_out(forecast)

        monkeypatch.setattr(Forecast, "work_out", held)


@pytest.fixture
def held(monkeypatch):
    forecasts = HeldForecasts(monkeypatch)
    yield forecasts
    forecasts.let_go.set()


def test_the_ink_and_the_lift_do_not_wait_for_a_forecast(canvas, held, qtbot):
    pen, points = Pen(canvas), around((2000, 1500), 700)
    pen.hold(points[:20])
    qtbot.waitUntil(held.begun.is_set)
    before = canvas.grab().toImage()
    pen.drag(*points[20:])
    assert canvas.grab().toImage() != before

    pen.release(points[-1])
    assert [type(shape) for shape in canvas.editor.board.shapes] == [Circle]


def test_a_late_forecast_is_not_shown_for_the_next_stroke(canvas, held, qtbot):
    previews, pen, points = [], Pen(canvas), around((2000, 1500), 700)
    canvas.previewed.connect(previews.append)
    pen.hold(points)
    qtbot.waitUntil(held.begun.is_set)
    pen.release(points[-1])
    pen.hold(through((300, 300), (1000, 300)))
    held.let_go.set()

    qtbot.waitUntil(lambda: bool(previews))
    assert [preview.shapes for preview in previews] == [(Segment((300, 300), (1000, 300)),)]


def test_moves_during_a_forecast_bring_another(canvas, held, qtbot):
    pen, points = Pen(canvas), through((300, 300), (2000, 300))
    pen.hold(points[:10])
    qtbot.waitUntil(held.begun.is_set)
    pen.drag(*points[10:])
    held.let_go.set()

    qtbot.waitUntil(lambda: canvas.editor.draft.shapes == (Segment((300, 300), (2000, 300)),))
