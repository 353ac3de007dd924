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

    def refuse(self, cause: str) -> None:
        self._refusal.set_text(cause)
        self._refusal.setVisible(bool(cause))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._first.setFocus()


class RenameSheet(_Form):
    def __init__(self, name: str, on_rename: Callable[[str], object]) -> None:
        def submit() -> None:
            try:
                on_rename(field.text())
            except CirclineError as error:
                self.refuse(error.translated(tr))
            else:
                self.dismiss()

        field = Field(tr("Deck name"), submit, longest=LONGEST_NAME)
        field.setText(name)
        field.selectAll()
        buttons = Row(SPRING, Button(tr("Rename"), submit, look=Look.PRIMARY))
        super().__init__(tr("Rename the deck"), field, buttons=buttons, width=560)


class PasteSheet(_Form):
    def __init__(
        self,
        text: str,
        name: str | None,
        caption: str,
        refusal: str,
        *,
        on_edit: Callable[[str, str], object],
        on_submit: Callable[[str], object],
    ) -> None:
        """`on_edit` is given the list and its name after each change. A `name` of `None` is not asked for."""

        def submit(more: str = "") -> None:
            on_submit("\n".join(filter(None, (box.toPlainText(), more))))

        box = _ListBox(on_too_much=submit)
        box.setPlainText(text)
        field = Field(tr("Deck name"), submit, longest=LONGEST_NAME)
        field.setText(name or "")
        for changed in (box.textChanged, field.textChanged):
            changed.connect(lambda: on_edit(box.toPlainText(), field.text()))
        buttons = Row(Button(tr("Paste"), box.paste, icon="copy"), SPRING, Button(caption, submit, look=Look.PRIMARY))
        super().__init__(tr("Paste a list"), box, field, buttons=buttons, width=680)
        field.setVisible(name is not None)
        self.refuse(refusal)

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
