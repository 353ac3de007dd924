"""The board under the pen.

A pen event does only what is quick: it extends the trail or moves the shape. Recognition, the
count and the preview for other players wait for a beat that comes at most 20 times a second.
"""

import gc
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QPaintEvent, QResizeEvent

from circline.geometry.board import Board, Edit
from circline.geometry.preview import Preview
from circline.geometry.shapes import HEIGHT, WIDTH, Position, Shape
from circline.tools.arbiter import Arbiter
from circline.tools.events import Device, PenEvent, Phase, Report
from circline.tools.gesture import Draft, Tool
from circline.tools.outcome import Outcome
from circline.ui import theme
from circline.ui.application import Application
from circline.ui.canvas.picture import Picture
from circline.ui.canvas.surface import Surface
from circline.ui.text import signed, tr

_BEAT_MS = 60
_PEN_BEAT_MS = 130  # Recognition takes as long as ten pen events.
_EARLY_MS = 8
_SETTLE_MS, _REFUSE_MS = 140, 600
_MIDDLE = (WIDTH / 2, HEIGHT / 2)
_FAINT = theme.faded(theme.GUIDE, 0.3)
_DOOMED = theme.WARNING_INK


class Canvas(Surface):
    edited = Signal(Edit)
    previewed = Signal(object)
    changed = Signal()
    """The board, the tool, the allowance or the cost is different."""

    def __init__(self) -> None:
        # The tools bring numpy and Shapely, which the home screen can do without.
        from circline.tools.drafter import Drafter

        super().__init__()
        self.drafter = Drafter()
        self.locked = False
        self.animated = True
        self.note_text = ""
        self.forecast: Outcome | None = None
        self._arbiter = Arbiter()
        self._picture = Picture(self)
        self._pointer: Report | None = None
        self._stroke_tool: Tool | None = None
        self._veiled: tuple[int, ...] = ()
        self._shown = Draft()
        self._previewed: tuple[Shape, ...] = ()
        if isinstance(application := Application.instance(), Application):
            application.pen_left.connect(self._miss_pen)
        self._beat = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._beat.timeout.connect(self._look_ahead)
        self._note_timer = QTimer(self, singleShot=True)
        self._note_timer.timeout.connect(self._drop_note)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Your board"))

    @property
    def cost(self) -> int | None:
        """What the stroke under the pen would do to the count, if it would become anything."""
        if self.forecast is None or self.forecast.refusal:
            return None
        return self.forecast.cost if self.forecast.edit or self.drafter.draft.shapes else None

    def load(self, board: Board) -> None:
        self._arbiter.interrupt()
        self.drafter.load(board)
        self._conclude(Outcome())
        self._picture.show_board(board.shapes)

    def choose(self, tool: Tool) -> None:
        self.finish_stroke()
        self.drafter.tool = tool
        self.changed.emit()

    def set_locked(self, locked: bool) -> None:
        if locked != self.locked:
            self.locked = locked
            self.finish_stroke()
            self._forget_pointer()
            self.setCursor(Qt.CursorShape.ArrowCursor if locked else Qt.CursorShape.CrossCursor)
            self.changed.emit()

    def undo(self) -> None:
        self._command(self.drafter.undo)

    def redo(self) -> None:
        self._command(self.drafter.redo)

    def clear(self) -> None:
        self._command(self.drafter.clear)

    def finish_stroke(self) -> None:
        """Settle the stroke under the pen as if the pen had lifted."""
        self._follow(self._arbiter.interrupt())
        if self.drafter.gesture:
            # A first click that waits for its second.
            self.drafter.cancel()
            self._conclude(Outcome())

    def note(self, text: str) -> None:
        self.note_text = text
        self.setAccessibleDescription(text)
        self._picture.show_note(text, self._position())
        if text:
            self._note_timer.start(1200 + 40 * len(text))

    def hear(self, report: Report) -> None:
        if not self.locked:
            self._follow(self._arbiter.read(report))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(event.rect())
        # Just after a frame, the beat has the longest gap before the next pen event.
        if 0 < self._beat.remainingTime() <= _EARLY_MS:
            self._beat.start(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.drafter.pixel = self.pixel
        self._forget_pointer()
        self._drop_note()

    def leaveEvent(self, event: QEvent) -> None:
        self._forget_pointer()

    def hideEvent(self, event: QHideEvent) -> None:
        self._lose_pen()
        self._picture.release()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.OtherFocusReason:
            self.finish_stroke()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange and not self.isEnabled():
            self.finish_stroke()

    def _miss_pen(self) -> None:
        if self._arbiter.drawing is Device.PEN:
            self._lose_pen()

    def _lose_pen(self) -> None:
        # The next press may be lost as well, so a move with the tip down must be able to start a stroke.
        self._follow(self._arbiter.interrupt(await_lift=False))
        self.finish_stroke()
        self._forget_pointer()

    def _forget_pointer(self) -> None:
        if not self.drafter.gesture:
            self._pointer = None
            self.drafter.cancel()
            self._show_draft()

    def _command(self, command: Callable[[], Outcome]) -> None:
        if not self.locked:
            self.finish_stroke()
            self._conclude(command())

    def _follow(self, events: Iterable[PenEvent]) -> None:
        for phase, report in events:
            self._pointer = report
            if phase is Phase.DOWN:
                self._begin(report)
            outcome = self.drafter.handle(phase, report)
            if outcome is not None or not (self.drafter.gesture or phase in (Phase.HOVER, Phase.DRAG)):
                self._conclude(outcome or Outcome())
                continue
            if self.drafter.gesture:
                if self._stroke_tool is Tool.PEN:
                    self._picture.trail(report.position, report.pressure)
                self._ask_for_beat()
            self._show_draft()

    def _begin(self, report: Report) -> None:
        # A full collection stops the ink for some 30 ms, so it waits for the pen to lift.
        gc.disable()
        self._stroke_tool, self._veiled = self.drafter.tool_for(report), ()
        self._picture.wipe()
        self._drop_note()
        self.setFocus()

    def _conclude(self, outcome: Outcome) -> None:
        if self._stroke_tool is Tool.PEN and self.animated and (outcome.edit or outcome.refusal):
            self._picture.fade(*((_REFUSE_MS, theme.WARNING_INK) if outcome.refusal else (_SETTLE_MS, _FAINT)))
        else:
            self._picture.wipe()
        self._stroke_tool = self.forecast = None
        gc.enable()
        self._show_draft()
        if self._previewed:
            self._ask_for_beat()
        if outcome.refusal:
            self.note("\n".join(tr(line) for line in (outcome.refusal, outcome.advice) if line))
        if outcome.edit:
            self._picture.show_board(self.drafter.board.shapes)
            self.edited.emit(outcome.edit)
        self.changed.emit()

    def _ask_for_beat(self) -> None:
        if not self._beat.isActive():
            self._beat.start(_PEN_BEAT_MS if self._stroke_tool is Tool.PEN else _BEAT_MS)

    def _look_ahead(self) -> None:
        cost = self.cost
        self.forecast = self.drafter.forecast()
        self._show_draft()
        if self.cost != cost:
            self.changed.emit()
        shapes = self.drafter.draft.shapes if self.forecast and not self.forecast.refusal else ()
        if shapes != self._previewed:
            self._previewed = shapes
            self.previewed.emit(Preview(shapes))

    def _show_draft(self) -> None:
        draft, picture = self.drafter.draft, self._picture
        refused = bool(self.forecast and self.forecast.refusal and draft.shapes)
        if draft.removing and not self.drafter.gesture:
            picture.show_ghost(self._shapes_of(draft.removing), theme.GUIDE if draft.shapes else _DOOMED)
        else:
            ink = _FAINT if self._stroke_tool is Tool.PEN else theme.GUIDE
            picture.show_ghost(draft.shapes, theme.faded(_DOOMED, ink.alphaF()) if refused else ink)
            if draft.removing and draft.removing != self._veiled:
                self._veiled = draft.removing
                picture.veil(self._shapes_of(draft.removing))
        if draft is not self._shown:
            self._shown = draft
            picture.show_marks(draft)
        picture.show_pointer(self._position(), self._cursor(), self._tag(refused), _DOOMED if refused else theme.GUIDE)

    def _cursor(self) -> str:
        """Ours, because Wayland may hide the system's from a pen."""
        if self._pointer is None or self._stroke_tool is Tool.PEN:
            return ""
        if self.drafter.tool_for(self._pointer) is Tool.ERASER:
            return "cursor-eraser"
        snaps = self.drafter.draft.snaps
        return "cursor-pen" if self._pointer.device is Device.PEN and not (snaps and snaps[-1].catch) else ""

    def _tag(self, refused: bool) -> str:
        if refused and self.forecast:
            return tr(self.forecast.refusal)
        if (cost := self.cost) is None:
            return ""
        snaps = self.drafter.draft.snaps
        degrees = snaps[-1].degrees if snaps and self._stroke_tool is not Tool.PEN else None
        return signed(cost) if degrees is None else f"{signed(cost)}  ·  {degrees}°"

    def _shapes_of(self, ids: tuple[int, ...]) -> tuple[Shape, ...]:
        return tuple(item.shape for item in self.drafter.board.items if item.id in ids)

    def _position(self) -> Position:
        return self._pointer.position if self._pointer else _MIDDLE

    def _drop_note(self) -> None:
        if self.note_text:
            self.note("")
