"""The buttons for what is selected. They float over the board, on the side away from the selection."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from circline.geometry.shapes import HEIGHT
from circline.ui import theme
from circline.ui.canvas.canvas import Canvas
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button
from circline.ui.text import tr

_INSET = 8


class SelectionBar(Row):
    def __init__(self, canvas: Canvas, parent: QWidget) -> None:
        super().__init__(gap=4, pad=4, fill=theme.PANEL)
        self.setParent(parent)
        self._canvas, drafter = canvas, canvas.drafter
        self._is_at_top = False
        self.mirror = Button(
            tr("Mirror"), lambda: canvas.command(drafter.mirror_selection), icon="mirror", key="Ctrl+M", size=14
        )
        self.duplicate = Button(
            tr("Duplicate"), lambda: canvas.command(drafter.duplicate_selection), icon="copy", key="Ctrl+D", size=14
        )
        self.delete = Button(
            tr("Delete"), lambda: canvas.command(drafter.delete_selection), icon="bin", key="Del", size=14
        )
        # A Mac laptop's Delete key is Backspace.
        QShortcut(QKeySequence("Backspace"), self).activated.connect(self.delete.click)
        self.add(self.mirror, self.duplicate, self.delete)
        self.hide()
        canvas.changed.connect(self.refresh)

    def refresh(self) -> None:
        drafter = self._canvas.drafter
        frame = drafter.selection.draft.frame if drafter.selection and not drafter.gesture else None
        # While the bar shows it keeps its side, so that Duplicate can be tapped again and again.
        if frame and self.isHidden():
            self._is_at_top = frame[1] > HEIGHT - frame[3]
        self.setVisible(frame is not None)
        if frame:
            self.place()

    def place(self) -> None:
        board, size, inset = self._canvas.geometry(), self.sizeHint(), self.px(_INSET)
        top = board.top() + inset if self._is_at_top else board.bottom() - inset - size.height()
        self.setGeometry(board.center().x() - size.width() // 2, top, size.width(), size.height())
