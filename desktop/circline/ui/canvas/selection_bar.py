"""The buttons for what is selected. They float over the board, on the side away from the selection."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from circline.geometry.shapes import HEIGHT
from circline.ui.canvas.canvas import Canvas
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button
from circline.ui.paint import theme
from circline.ui.paint.text import tr

_INSET = 8


class SelectionBar(Row):
    def __init__(self, canvas: Canvas, parent: QWidget) -> None:
        super().__init__(gap=4, pad=4, fill=theme.PANEL)
        self.setParent(parent)
        self._canvas, editor = canvas, canvas.editor
        self._is_at_top = False
        self.mirror = Button("", lambda: canvas.command(editor.mirror_selection), icon="mirror", key="Ctrl+M", size=14)
        self.duplicate = Button(
            "", lambda: canvas.command(editor.duplicate_selection), icon="copy", key="Ctrl+D", size=14
        )
        self.delete = Button("", lambda: canvas.command(editor.delete_selection), icon="bin", key="Del", size=14)
        # A Mac laptop's Delete key is Backspace.
        QShortcut(QKeySequence("Backspace"), self).activated.connect(self.delete.click)
        self.add(self.mirror, self.duplicate, self.delete)
        self.hide()
        canvas.changed.connect(self.refresh)
        self.retranslate()

    def retranslate(self) -> None:
        self.mirror.set_caption(tr("Mirror"))
        self.duplicate.set_caption(tr("Duplicate"))
        self.delete.set_caption(tr("Delete"))

    def refresh(self) -> None:
        editor = self._canvas.editor
        frame = editor.selection.draft.frame if editor.selection and not editor.gesture else None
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
