"""The big screen: a second window in which the host shows the room as a watcher has it."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from circline.ui.kit.window import Screen, Window
from circline.ui.paint.text import tr
from circline.ui.room.handle import MirroredRoom, RoomHandle
from circline.ui.system.keys import full_screen_key_name

FROM_AFAR = 960, 540
"""At 1920×1080, everything is twice its size on a laptop."""


class BigScreen:
    def __init__(self, room: RoomHandle, screen_for: Callable[[RoomHandle], Screen]) -> None:
        self._room, self._screen_for = room, screen_for
        self.window: Window | None = None

    def open(self) -> None:
        """Full screen on another display if there is one, and otherwise as a window to drag there."""
        self.close()
        main = self._room.app_window
        self.window = window = Window(main.home, main)
        window.setWindowTitle(tr("Circline big screen"))
        window.open(self._screen_for(MirroredRoom(window, self._room)))
        if display := next((each for each in QGuiApplication.screens() if each is not main.screen()), None):
            window.setScreen(display)
            window.setGeometry(display.geometry())
            window.showFullScreen()
        else:
            window.showNormal()
            window.notify(tr("Drag this window to the TV, and press {key} to fill it.", key=full_screen_key_name()))

    def close(self) -> None:
        if (window := self.window) is not None:
            self.window = None
            window.close_now()
            window.deleteLater()
