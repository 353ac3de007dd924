"""One thing to know, large, in the middle of a page."""

from PySide6.QtWidgets import QWidget

from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.label import Icon, Label
from circline.ui.paint import theme
from circline.ui.paint.text import CENTRE


class Notice(Column):
    def __init__(self, icon: str, title: str = "", text: str = "", *buttons: QWidget) -> None:
        super().__init__(gap=14)
        self.title = Label(title, 34, bold=True, align=CENTRE)
        self.text = Label(text, 19, theme.MUTED, align=CENTRE).fixed(820, 84)
        picture = Row(SPRING, Icon(icon, 110, theme.ACCENT, 1.5), SPRING)
        self.add(SPRING, picture, self.title, Row(SPRING, self.text, SPRING), Row(SPRING, *buttons, SPRING), SPRING)

    def say(self, title: str, text: str = "") -> None:
        self.title.set_text(title)
        self.text.set_text(text)
