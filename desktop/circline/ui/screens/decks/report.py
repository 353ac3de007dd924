"""How an import went. It names places and never words, since the host plays too."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from circline.ui.kit.box import SPRING, Column, Row, Scroller
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Icon, Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.words.reading import ImportedDeck, ImportNote, ImportProblem

_HARMLESS = (ImportProblem.HEADING, ImportProblem.REPEAT)


class ImportReport(Column):
    def __init__(self, headline: str, imported: ImportedDeck, *actions: Button) -> None:
        lines = [_note_line(note) for note in imported.notes] or [
            _line("tick", theme.MUTED, tr("Nothing was skipped."))
        ]
        super().__init__(SPRING, Label(headline, 20, bold=True), *lines, Row(*actions, SPRING), SPRING, gap=12, pad=4)


class ReportSheet(Sheet):
    def __init__(self, headline: str, imported: ImportedDeck) -> None:
        notes = Scroller(Column(*map(_note_line, imported.notes), SPRING, gap=12))
        close = Button(tr("OK"), self.dismiss, look=Look.PRIMARY)
        super().__init__(headline, Column(notes).fixed(height=180), Row(SPRING, close), width=680)
        self.suggested = close


def has_warnings(result: ImportedDeck) -> bool:
    return any(note.reason not in _HARMLESS for note in result.notes)


def _note_line(note: ImportNote) -> QWidget:
    icon, colour = ("minus", theme.MUTED) if note.reason in _HARMLESS else ("warning", theme.ACCENT)
    return _line(icon, colour, note.describe().translated(tr))


def _line(icon: str, colour: QColor, text: str) -> QWidget:
    return Row(Icon(icon, 22, colour), (Label(text, 15, wrap=True), 1), gap=10)
