"""A browser's own board for one round: its pointer events go through the desktop's filter and tools."""

from collections.abc import Callable, Iterable

from circline.geometry.board import Board, Edit
from circline.geometry.preview import Preview
from circline.geometry.shapes import Position
from circline.i18n import Language
from circline.i18n.numbers import signed
from circline.present.parts.boards import MyBoard
from circline.present.parts.controls import Button
from circline.present.pen_feedback import PenFeedback, count_text, is_running_out
from circline.present.pen_notes import TOOL_NAMES, offer_note
from circline.steps import finished
from circline.tools.board_editor import BoardEditor
from circline.tools.events import Device, DeviceReport, PenEvent, PenEventKind, ReportKind
from circline.tools.gesture import Tool
from circline.tools.gesture_result import GestureResult
from circline.tools.input_filter import InputFilter
from circline.web.messages import Change, Drafting, Pointer, PointerType, Report, ToolKey, Tools, UseTool

MAX_STROKE_REPORTS = 10_000
"""Some forty seconds of a pencil. A longer stroke ends there."""

_DEVICES = {PointerType.PEN: Device.PEN, PointerType.MOUSE: Device.MOUSE, PointerType.TOUCH: Device.FINGER}
_KINDS = {Change.DOWN: ReportKind.TIP_PRESS, Change.MOVE: ReportKind.MOVE, Change.UP: ReportKind.TIP_RELEASE}
_TIP, _BARREL, _ERASER = 1, 2, 32
"""Bits of a DOM event's `buttons`."""
_TOOLS = {ToolKey[tool.name]: tool for tool in Tool}
_COMMANDS: dict[ToolKey, Callable[[BoardEditor], GestureResult]] = {
    ToolKey.UNDO: BoardEditor.undo,
    ToolKey.REDO: BoardEditor.redo,
    ToolKey.CLEAR: BoardEditor.clear,
    ToolKey.MIRROR: BoardEditor.mirror_selection,
    ToolKey.DUPLICATE: BoardEditor.duplicate_selection,
    ToolKey.DELETE: BoardEditor.delete_selection,
    ToolKey.TAKE_OFFER: BoardEditor.take_offer,
}


class BrowserBoard:
    def __init__(self, part: MyBoard, tool: Tool, on_result: Callable[[GestureResult], None]) -> None:
        """`on_result` is told what each stroke or command came to."""
        self.ref, self._on_result = part.board, on_result
        self.editor, self._filter = BoardEditor(), InputFilter()
        self.editor.tool = tool
        self.is_locked = self._is_paused = False
        self._stroke_tool: Tool | None = None
        self._forecast: GestureResult | None = None
        self._landed_at: Position = (0, 0)
        self._reports, self._seconds = 0, 0.0
        self.obey(part)

    @property
    def board(self) -> Board:
        return self.editor.board

    @property
    def is_at_rest(self) -> bool:
        """Whether the next input means the same without those before it."""
        return not (self.editor.gesture or self.editor.offer or self._filter.drawing)

    @property
    def feedback(self) -> PenFeedback:
        return PenFeedback(self.editor, self._stroke_tool, self._forecast)

    @property
    def preview(self) -> Preview:
        return self.feedback.preview(self._landed_at)

    @property
    def may_be_held(self) -> bool:
        """Whether the forecast can change while the pen stays still."""
        return self._forecast is not None and self._forecast.is_offer

    def load(self, board: Board) -> None:
        self._filter.interrupt()
        self.editor.load(board)
        self._stroke_tool = self._forecast = None

    def obey(self, part: MyBoard | None) -> None:
        """None while the page does not show the board.

        A pause locks only the page. What still arrives was drawn before the page knew, and waits as a pending move.
        """
        self._is_paused = part is not None and part.paused
        editor, is_locked = self.editor, (part is None or part.locked) and not self._is_paused
        if part is not None:
            editor.allowance, editor.curves = part.allowance, part.curves
        if editor.tool is Tool.CIRCLE and not editor.allowance.circles:
            editor.tool = Tool.PEN
        if is_locked and not self.is_locked:
            self.finish_stroke()
            editor.reset()
        self.is_locked = is_locked

    def take(self, message: Pointer | UseTool) -> None:
        if self.is_locked:
            return
        if isinstance(message, UseTool):
            self._use(message.key)
            return
        if message.pixel != self.editor.pixel:
            self.editor.set_pixel(message.pixel)
        for report in message.reports:
            self._read(message, report)

    def finish_stroke(self) -> None:
        """Settle the stroke under the pen as if the pen had lifted."""
        self._follow(self._filter.interrupt())
        self._drop_gesture()

    def forget_pointer(self) -> None:
        self.finish_stroke()
        self._filter = InputFilter()

    def look_ahead(self, seconds_since_report: float) -> None:
        """The slow part of following the pen: what lifting it now would come to."""
        self._forecast = finished(self.editor.forecast(self._seconds + seconds_since_report))

    def drafting(self, language: Language) -> Drafting:
        feedback, draft, offer = self.feedback, self.editor.draft, self.editor.offer
        return Drafting(
            *feedback.ghost,
            feedback.is_refused,
            feedback.dimmed,
            draft.snaps,
            draft.handles,
            draft.frame,
            draft.turner,
            feedback.tag(language),
            offer_note(offer.cost, language) if offer else "",
        )

    def tools(self, language: Language) -> Tools:
        editor, tr, cost = self.editor, language.tr, self.feedback.cost
        is_usable = not (self.is_locked or self._is_paused)

        def button(key: ToolKey, label: str, icon: str, enabled: bool = True, checked: bool | None = None) -> Button:
            return Button(key.value, label, icon=icon, enabled=enabled and is_usable, checked=checked)

        tools = (
            button(
                key,
                tr(TOOL_NAMES[tool]),
                key.value,
                tool is not Tool.CIRCLE or editor.allowance.circles,
                tool is editor.tool,
            )
            for key, tool in _TOOLS.items()
        )
        commands = (
            button(ToolKey.UNDO, tr("Undo"), "undo", editor.can_undo),
            button(ToolKey.REDO, tr("Redo"), "redo", editor.undo_stack.can_redo),
            button(ToolKey.CLEAR, tr("Clear"), "bin", self.board.count > 0),
        )
        selection = (
            button(ToolKey.MIRROR, tr("Mirror"), "mirror"),
            button(ToolKey.DUPLICATE, tr("Duplicate"), "copy"),
            button(ToolKey.DELETE, tr("Delete"), "bin"),
        )
        return Tools(
            tuple(tools),
            commands,
            selection if editor.selection and not editor.gesture else (),
            self.board.count,
            count_text(self.board, editor.allowance, language),
            "" if cost is None else signed(cost),
            is_running_out(self.board, editor.allowance),
        )

    def _use(self, key: ToolKey) -> None:
        self.finish_stroke()
        if key in _COMMANDS:
            self._on_result(_COMMANDS[key](self.editor))
        elif key is not ToolKey.CIRCLE or self.editor.allowance.circles:
            self.editor.tool = _TOOLS[key]

    def _read(self, message: Pointer, report: Report) -> None:
        if report.seconds < self._seconds - 1:
            # The phone's clock has been set back, which would make every touch pass for a palm.
            self.forget_pointer()
        self._seconds, device = report.seconds, _DEVICES[message.device]
        if report.change in _KINDS:
            self._follow(self._filter.read(_device_report(device, report, free=message.free)))
            if self._reports > MAX_STROKE_REPORTS:
                self.finish_stroke()
        elif self._filter.drawing is device:
            events = self._filter.interrupt(await_lift=False)
            self._follow((PenEventKind.CANCEL if report.change is Change.CANCEL else kind, at) for kind, at in events)
        elif not self.editor.gesture:
            self._drop_gesture()

    def _follow(self, events: Iterable[PenEvent]) -> None:
        for kind, report in events:
            self._reports = self._reports + 1 if kind is PenEventKind.DRAG else 0
            if kind is PenEventKind.DOWN:
                self._stroke_tool, self._landed_at = self.editor.tool_for(report), report.position
            result = self.editor.handle(kind, report)
            if not self.editor.gesture:
                self._stroke_tool = self._forecast = None
            if result is not None:
                self._on_result(result)

    def _drop_gesture(self) -> None:
        self.editor.cancel()
        self._stroke_tool = self._forecast = None


def inputs_that_made(
    edits: Iterable[Edit], board: Board, part: MyBoard, tool: Tool, inputs: Iterable[Pointer | UseTool]
) -> int:
    """The number of the last input that one of these edits came from, when they were made on this board. 0 if none."""
    results: list[GestureResult] = []
    trial, expected, number = BrowserBoard(part, tool, results.append), iter(edits), 0
    trial.load(board)
    for message in inputs:
        trial.take(message)
        for edit in (result.edit for result in results if result.edit):
            known = next(expected, Edit())
            if (known.removed, known.added) != (edit.removed, edit.added):
                return number
            number = message.number
        results.clear()
    return number


def _device_report(device: Device, report: Report, *, free: bool) -> DeviceReport:
    buttons, is_down = report.buttons, report.change is Change.DOWN
    return DeviceReport(
        device,
        _KINDS[report.change],
        (report.x, report.y),
        report.seconds,
        tip=is_down or bool(buttons & (_TIP | _ERASER)),
        barrel=bool(buttons & _BARREL),
        pressure=report.pressure if device is Device.PEN else 0,
        eraser=bool(buttons & _ERASER),
        free=free,
    )
