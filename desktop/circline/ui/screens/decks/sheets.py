"""Sheets to type in. A refusal shows inside them, so that nothing typed is lost."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from circline.errors import CirclineError
from circline.ui.kit.box import SPRING, Part, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.zoom import Zooming
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.words.spelling import LONGEST_NAME

_MOST_TO_SHOW = 100_000
"""Characters. Laying out more would freeze the window, so a longer paste is imported unseen."""


class _Form(Sheet):
    def __init__(self, title: str, first: QWidget, *parts: Part, buttons: Row, width: float) -> None:
        self._first = first
        self._refusal = Label("", 15, theme.BAD, wrap=True)
        super().__init__(title, first, *parts, self._refusal, buttons, width=width)
        self._refusal.hide()

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except CirclineError as error:
            self._refusal.set_text(str(error))
            self._refusal.show()
        else:
            self.dismiss()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._first.setFocus()


class RenameSheet(_Form):
    def __init__(self, name: str, on_rename: Callable[[str], object]) -> None:
        def submit() -> None:
            self.attempt(lambda: on_rename(field.text()))

        field = Field(tr("Deck name"), submit, longest=LONGEST_NAME)
        field.setText(name)
        field.selectAll()
        buttons = Row(SPRING, Button(tr("Rename"), submit, look=Look.PRIMARY))
        super().__init__(tr("Rename the deck"), field, buttons=buttons, width=560)


class PasteSheet(_Form):
    def __init__(self, on_import: Callable[[str, str], object], *, named: bool) -> None:
        """`on_import` takes the list and its name."""

        def submit(more: str = "") -> None:
            text = "\n".join(filter(None, (box.toPlainText(), more)))
            self.attempt(lambda: on_import(text, name.text() or tr("My words")))

        box = _ListBox(on_too_much=submit)
        name = Field(tr("Deck name"), submit, longest=LONGEST_NAME)
        paste = Button(tr("Paste"), box.paste, icon="copy")
        add = Button(tr("Add the deck") if named else tr("Replace the words"), submit, look=Look.PRIMARY)
        buttons = Row(paste, SPRING, add)
        super().__init__(tr("Paste a list"), box, name, buttons=buttons, width=680)
        name.setVisible(named)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A stray tap beside the sheet must not throw a typed list away."""


class _ListBox(Zooming, QPlainTextEdit):
    def __init__(self, on_too_much: Callable[[str], object]) -> None:
        super().__init__()
        self._on_too_much = on_too_much
        self.setAccessibleName(tr("Word list"))
        self.setPlaceholderText(tr("One word a line, words with commas between them, or cells from a spreadsheet"))
        self.setTabChangesFocus(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.fixed(height=280)
        self.rezoom()

    def rezoom(self) -> None:
        self.setFont(theme.font(self.px(17)))
        self.document().setDocumentMargin(self.px(10))
        super().rezoom()

    def insertFromMimeData(self, source: QMimeData) -> None:  # noqa: N802
        if len(text := source.text()) > _MOST_TO_SHOW:
            self._on_too_much(text)
        else:
            super().insertFromMimeData(source)
