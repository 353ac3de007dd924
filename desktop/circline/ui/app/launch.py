"""The whole app: Qt, the window with its home screen, and what the system may ask of it."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent

from circline.errors import CirclineError
from circline.runtime.run_options import RunOptions
from circline.storage.log import start_log
from circline.ui.app.home import Home
from circline.ui.kit.application import start_application
from circline.ui.kit.window import Window
from circline.ui.paint.text import tr


class App(QObject):
    _failed = Signal()

    def __init__(self, run_options: RunOptions, language: str = "") -> None:
        """`language` is for this run only. Without it, the one that was chosen last or the system's is used."""
        self._application = start_application()
        super().__init__()
        self.window = Window(run_options.home, language=language)
        self.home = Home(self.window, run_options)
        self.window.open(self.home)
        self._failed.connect(self._apologise, Qt.ConnectionType.QueuedConnection)

    def introduce(self) -> None:
        # With a room to resume, friends are waiting.
        if not self.window.settings.current.intro_seen and not any(self.window.home.glob("rooms/*.journal")):
            from circline.ui.screens.intro import Intro

            self.window.open(Intro(self.window))

    def open_file(self, path: Path) -> None:
        from circline.storage.games import SUFFIX
        from circline.ui.screens.gallery.game import SavedGame
        from circline.ui.screens.sketchpad import Sketchpad

        window = self.window
        try:
            window.open(SavedGame(window, path) if path.suffix == SUFFIX else Sketchpad(window, path=path))
        except CirclineError as error:
            window.tell(tr("Couldn’t open it"), error.translated(tr))

    def start_log(self) -> None:
        start_log(self.window.home, self._failed.emit)

    def run(self, *, full_screen: bool = False) -> int:
        self.start_log()
        if sys.platform == "darwin":
            # The Finder passes files as events. A filter on the application sees every pen event, so only there.
            self._application.installEventFilter(self)
        self.window.show_as_before()
        if full_screen:
            self.window.showFullScreen()
        return self._application.exec()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # macOS also passes every word of the command line this way.
        if isinstance(event, QFileOpenEvent) and Path(event.file()).resolve() not in _command_line():
            self.open_file(Path(event.file()))
        return isinstance(event, QFileOpenEvent)

    def _apologise(self) -> None:
        # Saying it again could repaint whatever has failed, without end.
        if not self.window.toast.isVisible():
            self.window.notify(tr("Something went wrong, but you can carry on. The error log in the menu has more."))


def _command_line() -> set[Path]:
    return {Path(word).resolve() for word in sys.orig_argv}
