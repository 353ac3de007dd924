"""The board under the pen.

A pen event does only what is quick: it tells the editor, and extends the trail. The shape under the pen moves once
for all the events that were waiting, and the words beside it once a frame. Recognition, the cost and the preview for
other players are worked out on a beat, in steps between the events.
"""

import time
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QPaintEvent, QResizeEvent, QShowEvent

from circline.geometry.board import Board, Edit
from circline.geometry.preview import Preview
from circline.geometry.shapes import HEIGHT, WIDTH, Position
from circline.present.pen_feedback import PREVIEW_MS, Ghost, PenFeedback
from circline.present.pen_notes import offer_note, refusal_note
from circline.steps import Steps
from circline.tools.events import Device, DeviceReport, PenEvent, PenEventKind
from circline.tools.gesture import Draft, Tool, Trail
from circline.tools.gesture_result import GestureResult
from circline.tools.input_filter import InputFilter
from circline.ui.canvas.beat import Beat
from circline.ui.canvas.outside_strokes import OutsideStrokes
from circline.ui.canvas.renderer import CanvasRenderer
from circline.ui.canvas.surface import Surface
from circline.ui.kit.application import Application
from circline.ui.paint import theme
from circline.ui.paint.text import current_language, tr
from circline.ui.system.collector import collector

_FRAME_MS = 16
_SETTLE_MS, _REFUSE_MS = 140, 600
_MIDDLE = (WIDTH / 2, HEIGHT / 2)
_FAINT = theme.faded(theme.GUIDE, 0.3)
_DOOMED = theme.WARNING_INK
_GHOST_INKS = {
    Ghost.FAINT: _FAINT,
    Ghost.OFFERED: theme.faded(theme.GUIDE, 0.6),
    Ghost.GUIDE: theme.GUIDE,
    Ghost.DOOMED: _DOOMED,
}


class Canvas(Surface):
    edited = Signal(Edit)
    previewed = Signal(object)
    changed = Signal()
    """The board, the tool, the allowance or the cost is different."""
    _moved = Signal()

    def __init__(self) -> None:
        # The tools bring numpy and Shapely, which the home screen can do without.
        from circline.tools.board_editor import BoardEditor

        super().__init__()
        self.editor = BoardEditor()
        self.locked = False
        self.animated = True
        self.note_text = self.tag_text = ""
        self.forecast: GestureResult | None = None
        self._input_filter = InputFilter()
        self._renderer = CanvasRenderer(self)
        self._pointer: DeviceReport | None = None
        self._stroke_tool: Tool | None = None
        self._veiled: tuple[int, ...] = ()
        self._shown: Draft | None = None
        self._previewed = Preview()
        self._landed_at = self._lifted_at = _MIDDLE
        self._outside_strokes = OutsideStrokes(self)
        if isinstance(application := Application.instance(), Application):
            application.pen_left.connect(self._miss_pen)
        self._beat = Beat(self, self._look_ahead, PREVIEW_MS)
        self._is_shape_due = self._is_tag_due = False
        self._keeps_up = True
        """The last move has been painted. Otherwise more may be waiting, and only the last of them needs showing."""
        self._moved.connect(self._show_shape, Qt.ConnectionType.QueuedConnection)
        self._frame = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._frame.timeout.connect(self._show_tag)
        self._note_timer = QTimer(self, singleShot=True)
        self._note_timer.timeout.connect(self._drop_note)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Your board"))

    @property
    def cost(self) -> int | None:
        """What the stroke under the pen would do to the count, if it would become anything."""
        return self._feedback.cost

    @property
    def offer_text(self) -> str:
        return offer_note(self.editor.offer.cost, current_language()) if self.editor.offer else ""

    def load(self, board: Board) -> None:
        self._input_filter.interrupt()
        self.editor.load(board)
        self._conclude(GestureResult())
        self._renderer.show_board(board.shapes)

    def choose(self, tool: Tool) -> None:
        self.finish_stroke()
        self.editor.tool = tool
        self._show_draft()
        self.changed.emit()

    def set_locked(self, locked: bool) -> None:
        if locked != self.locked:
            self.locked = locked
            self.finish_stroke()
            self.editor.reset()
            self._forget_pointer()
            self.setCursor(Qt.CursorShape.ArrowCursor if locked else Qt.CursorShape.CrossCursor)
            self.changed.emit()

    def undo(self) -> None:
        self.command(self.editor.undo)

    def redo(self) -> None:
        self.command(self.editor.redo)

    def clear(self) -> None:
        self.command(self.editor.clear)

    def command(self, command: Callable[[], GestureResult]) -> None:
        """Run one of the editor's commands, and show what it came to."""
        if not self.locked:
            self.finish_stroke()
            self._drop_note()
            self._conclude(command())

    def show_part(self, magnification: float, before: QPointF, after: QPointF) -> None:
        super().show_part(magnification, before, after)
        self._follow_view()

    def finish_stroke(self) -> None:
        """Settle the stroke under the pen as if the pen had lifted."""
        self._follow(self._input_filter.interrupt())
        if self.editor.gesture:
            # A first tap that waits for its second.
            self.editor.cancel()
            self._conclude(GestureResult())

    def note(self, text: str) -> None:
        self.note_text = text
        self.setAccessibleDescription(text)
        self._renderer.show_note(text, self._position())
        if text:
            self._note_timer.start(1200 + 40 * len(text))

    def hear(self, report: DeviceReport) -> None:
        if not self.locked:
            self._follow(self._input_filter.read(report))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._renderer.paint(event.rect())
        self._keeps_up = True
        self._beat.end_rest()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow_view()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._outside_strokes.watch_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.editor.offer and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.command(self.editor.take_offer)
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._forget_pointer()

    def hideEvent(self, event: QHideEvent) -> None:
        self._lose_pen()
        self._renderer.release()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.OtherFocusReason:
            self.finish_stroke()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange and not self.isEnabled():
            self.finish_stroke()

    def _follow_view(self) -> None:
        self.editor.set_pixel(self.pixel)
        self._shown = None
        self._forget_pointer()
        self._drop_note()
        self._show_draft()
        self.update()

    def _miss_pen(self) -> None:
        if self._input_filter.drawing is Device.PEN:
            self._lose_pen()

    def _lose_pen(self) -> None:
        # The next press may be lost as well, so a move with the tip down must be able to start a stroke.
        self._follow(self._input_filter.interrupt(await_lift=False))
        self.finish_stroke()
        self._forget_pointer()

    def _forget_pointer(self) -> None:
        if not self.editor.gesture:
            self._pointer = None
            self.editor.cancel()
            self._show_draft()

    def _follow(self, events: Iterable[PenEvent]) -> None:
        for kind, report in events:
            self._pointer = report
            if kind is PenEventKind.DOWN:
                self._begin(report)
            had_offer, result = self.editor.offer, self.editor.handle(kind, report)
            if self.editor.offer and not had_offer:
                self._lifted_at = report.position
            if result is not None or not (self.editor.gesture or kind in (PenEventKind.HOVER, PenEventKind.DRAG)):
                self._conclude(result or GestureResult())
                continue
            if isinstance(self.editor.gesture, Trail):
                self._renderer.trail(report.position, report.pressure)
            if self.editor.gesture:
                self._beat.ask()
            if kind is PenEventKind.DOWN or had_offer is not self.editor.offer:
                self._show_draft()
                self.changed.emit()
            else:
                self._show_soon()

    def _show_soon(self) -> None:
        # The Pen's shapes change only with a forecast.
        if self._stroke_tool is not Tool.PEN and not self._is_shape_due:
            if self._keeps_up:
                self._show_shape()
            else:
                self._is_shape_due = True
                self._moved.emit()
            self._keeps_up = False
        if self.tag_text and not self._is_tag_due:
            self._is_tag_due = True
            self._frame.start()

    def _begin(self, report: DeviceReport) -> None:
        # A full collection stops the ink for some 30 ms, so it waits for the pen to lift.
        collector().is_paused = True
        self._stroke_tool, self._veiled = self.editor.tool_for(report), ()
        self._landed_at = report.position
        self._renderer.wipe()
        self._drop_note()
        self.setFocus()

    def _conclude(self, result: GestureResult) -> None:
        if self._stroke_tool is Tool.PEN and self.animated and (result.edit or result.refusal or self.editor.offer):
            self._renderer.fade(*((_REFUSE_MS, theme.WARNING_INK) if result.refusal else (_SETTLE_MS, _FAINT)))
        else:
            self._renderer.wipe()
        self._stroke_tool = self.forecast = None
        collector().is_paused = False
        self._show_draft()
        if self._previewed:
            self._beat.ask()
        if result.refusal:
            self.note(refusal_note(result, self.editor.objects_left, current_language()))
        if result.edit:
            self._renderer.show_board(self.editor.board.shapes)
            self.edited.emit(result.edit)
        self.changed.emit()

    def _look_ahead(self) -> Steps[None]:
        forecast = yield from self.editor.forecast(time.monotonic())
        cost, self.forecast = self.cost, forecast
        # Other laptops have further to go, so they hear first.
        if (preview := self._feedback.preview(self._landed_at)) != self._previewed:
            self._previewed = preview
            self.previewed.emit(preview)
        yield
        self._show_draft()
        if self.cost != cost:
            yield
            self.changed.emit()
        if self.forecast and self.forecast.is_offer:
            # A pen that is held still sends no events.
            self._beat.ask()

    @property
    def _feedback(self) -> PenFeedback:
        return PenFeedback(self.editor, self._stroke_tool, self.forecast)

    def _show_draft(self) -> None:
        self._show_shape()
        self._show_tag()

    def _show_shape(self) -> None:
        self._is_shape_due = False
        draft, renderer, feedback = self.editor.draft, self._renderer, self._feedback
        (shapes, ghost), refused = feedback.ghost, feedback.is_refused
        ink = _GHOST_INKS[ghost]
        renderer.show_ghost(shapes, theme.faded(_DOOMED, ink.alphaF()) if refused else ink)
        if (dimmed := feedback.dimmed) and dimmed != self._veiled:
            self._veiled = dimmed
            renderer.dim(feedback.shapes_of(dimmed))
        if draft is not self._shown:
            self._shown = draft
            renderer.show_marks(draft)
            renderer.show_offer(self.offer_text, self._lifted_at)
        renderer.show_cursor(self._cursor(), self._position())

    def _show_tag(self) -> None:
        self._is_tag_due, feedback = False, self._feedback
        self.tag_text = feedback.tag(current_language())
        self._renderer.show_tag(self.tag_text, _DOOMED if feedback.is_refused else theme.GUIDE, self._position())

    def _cursor(self) -> str:
        """Ours, because Wayland may hide the system's from a pen."""
        if self._pointer is None or self._stroke_tool is Tool.PEN:
            return ""
        if (self._stroke_tool or self.editor.tool_for(self._pointer)) is Tool.ERASER:
            return "cursor-eraser"
        snaps = self.editor.draft.snaps
        return "cursor-pen" if self._pointer.device is Device.PEN and not (snaps and snaps[-1].catch) else ""

    def _position(self) -> Position:
        return self._pointer.position if self._pointer else _MIDDLE

    def _drop_note(self) -> None:
        if self.note_text:
            self.note("")
