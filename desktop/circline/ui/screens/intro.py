"""The first half minute: draw a line, a circle, a triangle and a smile, and watch the count."""

import math
from itertools import pairwise

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout

from circline.geometry.board import Board, Edit
from circline.geometry.shapes import INK_WIDTH, MIN_RADIUS, Circle, Segment, Shape
from circline.i18n import translatable
from circline.ui.canvas.canvas import Canvas
from circline.ui.canvas.canvas_screen import CanvasScreen
from circline.ui.canvas.count_label import LargeCount
from circline.ui.kit.box import SPRING, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Icon, Label
from circline.ui.kit.window import Window
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded, ink_pen
from circline.ui.paint.text import draw_text, tr


class _Exercise(Struct, frozen=True):
    task: str
    icon: str
    lesson: str
    model: tuple[Shape, ...]
    is_curve: bool = False


_MOUNTAIN = [(700, 2150), (1600, 750), (2500, 2150), (700, 2150)]
_SMILE = [
    (round(3000 - 270 * math.cos(angle)), round(900 + 270 * math.sin(angle)))
    for angle in map(math.radians, range(15, 166, 15))
]
_EXERCISES = (
    _Exercise(
        translatable("Draw a line"),
        "line",
        translatable(
            "A board holds only straight lines and full circles. Wobble all you like: your ink straightens itself."
        ),
        (Segment((450, 2500), (3550, 2500)),),
    ),
    _Exercise(
        translatable("Draw a circle"),
        "circle",
        translatable("That line counts 1. Now go all the way round."),
        (Circle((3000, 900), 420),),
    ),
    _Exercise(
        translatable("Draw a triangle"),
        "triangle",
        translatable("A circle counts 1 too. Now three sides in one stroke, and watch the count."),
        tuple(Segment(a, b) for a, b in pairwise(_MOUNTAIN)),
    ),
    _Exercise(
        translatable("Draw a smile"),
        "smile",
        translatable("Three sides count 3. Now give the sun a smile, and see what happens to a curve."),
        tuple(Segment(a, b) for a, b in pairwise(_SMILE)),
        is_curve=True,
    ),
)
_LAST_LESSON = translatable(
    "A curve becomes a few straight lines, and each one counts. That is all: go and find some friends."
)


class _ExerciseRow(Widget):
    def __init__(self, step: _Exercise) -> None:
        super().__init__()
        self._icon = step.icon
        self.current = self.done = False
        self.setAccessibleName(tr(step.task))
        self.fixed(height=46)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        colour = theme.GOOD if self.done else theme.ACCENT if self.current else theme.SPENT
        with QPainter(self) as painter:
            if self.current:
                fill_rounded(painter, rect, theme.NIGHT, self.px(10))
            icon = QRectF(self.px(12), 0, self.px(26), rect.height())
            paint_icon(painter, icon, "tick" if self.done else self._icon, colour, 2.4)
            words = rect.adjusted(self.px(52), 0, 0, 0)
            draw_text(painter, words, self.accessibleName(), self.px(19), colour, bold=self.current)


class _Tracing(Widget):
    """A dotted shape to trace. It lies over the canvas and lets the pen through."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.shapes: tuple[Shape, ...] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        cover = QVBoxLayout(canvas)
        cover.setContentsMargins(0, 0, 0, 0)
        cover.addWidget(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.shapes:
            return
        place, pen = self._canvas.to_widget, ink_pen(theme.faded(theme.FAINT_INK, 0.55), self.px(5))
        pen.setDashPattern([0.01, 3])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen)
            if isinstance(first := self.shapes[0], Circle):
                painter.drawEllipse(place(first.center), *[first.radius / self._canvas.pixel] * 2)
            else:
                # As one line, so that the dots stay evenly spaced round its corners.
                painter.drawPolyline([place(first.a), *(place(s.b) for s in self.shapes if isinstance(s, Segment))])


class Intro(CanvasScreen):
    def __init__(self, app_window: Window) -> None:
        super().__init__(app_window)
        app_window.settings.change(intro_seen=True)
        self.step = 0
        self._lines_before = 0
        self._rows = [_ExerciseRow(step) for step in _EXERCISES]
        self._tracing = _Tracing(self.drawing_area.canvas)
        self.lesson = Label(size=16, wrap=True)
        self.onward = Button(tr("Skip"), app_window.back, icon="next", key="Esc", size=18)
        self.panel.add(
            Row(Icon("logo", 44, theme.ACCENT, 2.4), (Label(tr("Welcome!"), 24, bold=True), 1), gap=12),
            LargeCount(self.drawing_area),
            *self._rows,
            self.lesson,
            SPRING,
            self.left_handed,
            self.onward,
        )
        self.drawing_area.edited.connect(self._check)
        self._show_exercise()

    def _check(self, edit: Edit) -> None:
        if self.step == len(_EXERCISES):
            return
        model, lines = _EXERCISES[self.step].model, self.drawing_area.board.segments
        self._lines_before = min(self._lines_before, lines)
        added = sum(isinstance(item.shape, Segment) for item in edit.added)
        if _EXERCISES[self.step].is_curve:
            drawn = added > 1
        elif isinstance(model[0], Circle):
            drawn = any(isinstance(item.shape, Circle) and item.shape.radius > MIN_RADIUS for item in edit.added)
        else:
            # The sides may come one at a time, or one of them may lie along the first line.
            drawn = max(added, lines - self._lines_before) >= len(model) or _encloses_something(self.drawing_area.board)
        if drawn:
            self.step, self._lines_before = self.step + 1, lines
            self._show_exercise()

    def _show_exercise(self) -> None:
        for number, row in enumerate(self._rows):
            row.current, row.done = number == self.step, number < self.step
        finished = self.step == len(_EXERCISES)
        self._tracing.shapes = () if finished else _EXERCISES[self.step].model
        self.lesson.set_text(tr(_LAST_LESSON) if finished else tr(_EXERCISES[self.step].lesson))
        if finished:
            self.onward.set_caption(tr("Let’s play"))
            self.onward.set_look(Look.PRIMARY)
        self.panel.update()
        self._tracing.update()


def _encloses_something(board: Board) -> bool:
    from shapely import LineString, get_num_interior_rings, get_parts, union_all

    ink = [LineString([shape.a, shape.b]).buffer(INK_WIDTH) for shape in board.shapes if isinstance(shape, Segment)]
    return bool(get_num_interior_rings(get_parts(union_all(ink))).any())
