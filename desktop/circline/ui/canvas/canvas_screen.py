"""The frame shared by the screens that are mostly canvas: a panel beside a full-height drawing area."""

from PySide6.QtGui import QResizeEvent, QShowEvent

from circline.ui.canvas.drawing_area import DrawingArea
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button
from circline.ui.kit.inputs import Switch
from circline.ui.kit.label import Label
from circline.ui.kit.window import Screen, Window
from circline.ui.kit.zoom import DESIGN_HEIGHT
from circline.ui.paint import theme
from circline.ui.paint.text import tr

_PANEL_WIDTH = 310
_PAD = 12


class CanvasScreen(Screen):
    def __init__(self, app_window: Window) -> None:
        super().__init__(app_window, pad=_PAD, gap=0)
        self.drawing_area = DrawingArea(app_window.settings)
        self.panel = Column(gap=8, pad=14, fill=theme.PANEL).fixed(_PANEL_WIDTH)
        self._row = Row(self.panel, self.drawing_area, gap=_PAD)
        self.left_handed = Switch(tr("Left-handed"), False, self._set_left_handed)
        self.add(SPRING, Row(SPRING, self._row, SPRING, gap=0), SPRING)

    def heading(self, title: str) -> Row:
        back = Button(tr("Back"), self.go_back, icon="back", key="Esc", icon_only=True)
        return Row(back, (Label(title, 24, bold=True), 1), gap=12)

    def go_back(self) -> None:
        self.app_window.back()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._set_left_handed(self.app_window.settings.current.left_handed)
        self._fit()

    def _set_left_handed(self, left_handed: bool) -> None:
        self.app_window.settings.change(left_handed=left_handed)
        self.left_handed.setChecked(left_handed)

    def _fit(self) -> None:
        """The largest board that fits, with the panel level with it wherever the panel can be that short."""
        pad = self.px(_PAD)
        room, tallest = self.width() - 3 * pad - self.px(_PANEL_WIDTH), self.height() - 2 * pad
        height = next((h for h in range(tallest - tallest % 3, 0, -3) if self.drawing_area.width_for(h) <= room), 1)
        self.drawing_area.setFixedSize(self.drawing_area.width_for(height), height)
        self._row.setFixedHeight(min(max(height, self.px(DESIGN_HEIGHT) - 2 * pad - 2), max(tallest, 1)))
