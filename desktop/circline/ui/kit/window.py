"""The one window: a stack of screens, with at most one sheet over the top one."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from circline.i18n import Language
from circline.i18n.catalogues import preferred_language
from circline.storage.settings import SettingsFile
from circline.ui.kit.box import SPRING, Column, Part, Row, discard
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet, Toast
from circline.ui.kit.zoom import Zooming, ZoomingWindow
from circline.ui.paint import theme
from circline.ui.paint.text import set_current_language, tr
from circline.ui.system.keys import full_screen_key
from circline.ui.system.locale import system_languages, use_locale

_FIRST_SIZE = QSize(1280, 720)
_FRAME = QSize(0, 40)


class Screen(Column):
    def __init__(self, app_window: "Window", *, gap: float = 10, pad: float = 12) -> None:
        super().__init__(gap=gap, pad=pad)
        self.app_window = app_window
        """Qt's own `window()` finds it only once the screen has been opened."""

    def title_bar(self, title: str, *extras: Part) -> Row:
        back = Button(tr("Back"), self.go_back, icon="back", key="Esc")
        return Row(back, (Label(title, 24, bold=True), 1), *extras, gap=12)

    def go_back(self) -> None:
        self.app_window.back()

    def objection_to_closing(self) -> str:
        """What closing the window now would cost, if the player should be asked first."""
        return ""

    def ask_before_closing(self) -> bool:
        """Returns whether a question is now showing. Its answer may call the window's `close_now`."""
        if objection := self.objection_to_closing():
            answers = {tr("Close anyway"): self.app_window.close_now, tr("Stay"): None}
            self.app_window.ask(tr("Close Circline?"), objection, answers)
        return bool(objection)

    def leave(self) -> None:
        """Called once, when the screen goes for good or the window closes."""


class Window(ZoomingWindow):
    def __init__(self, home: Path, main: "Window | None" = None, *, language: str = "") -> None:
        """A window with a `main` one shares its settings and language, and its size is not remembered."""
        super().__init__()
        self.home = home
        self.settings: SettingsFile = main.settings if main else SettingsFile(home)
        self._main = main
        wanted = [language, self.settings.current.language, *system_languages()]
        self._speak(main.language if main else preferred_language(wanted))
        self.screens: list[Screen] = []
        self.sheet: Sheet | None = None
        self.toast = Toast(self)
        self._had_keyboard: QWidget | None = None
        self._close_confirmed = False
        self.setWindowTitle("Circline")
        QShortcut(full_screen_key(), self, self.toggle_full_screen)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - _FRAME))

    @property
    def current(self) -> Screen:
        return self.screens[-1]

    def show_as_before(self) -> None:
        """At its remembered size and place. The first time, it fills a display that has no room to spare."""
        remembered = self.restoreGeometry(QByteArray.fromHex(self.settings.current.window.encode()))
        if not remembered and self.size() != _FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def open(self, screen: Screen) -> None:
        self.uncover()
        if self.screens:
            self.current.hide()
        self.screens.append(screen)
        self._fill_with(screen)

    def back(self) -> None:
        self._close_top_screen()
        if self.screens:
            self._fill_with(self.current)
        else:
            self.close()

    def cover(self, sheet: Sheet) -> None:
        self.uncover()
        self.sheet, self._had_keyboard = sheet, self.focusWidget()
        sheet.dismissed.connect(self.uncover)
        # Keeps Tab and the screen's shortcuts from reaching what lies under the sheet.
        self.current.setEnabled(False)
        self._fill_with(sheet)

    def uncover(self) -> None:
        if self.sheet is not None:
            sheet, self.sheet = self.sheet, None
            discard(sheet)
            self.current.setEnabled(True)
            before, self._had_keyboard = self._had_keyboard, None
            (before if before is not None and isValid(before) and before.isVisible() else self.current).setFocus()

    def ask(self, title: str, text: str, answers: Mapping[str, Callable[[], object] | None]) -> None:
        """Show a question. The last answer is the suggested one; `None` only dismisses it."""

        def answer(action: Callable[[], object] | None) -> None:
            self.uncover()
            if action is not None:
                action()

        buttons = [Button(caption, partial(answer, action)) for caption, action in answers.items()]
        buttons[-1].set_look(Look.PRIMARY)
        question = Sheet(title, Label(text, 17, theme.MUTED, wrap=True), Row(SPRING, *buttons), width=600)
        question.suggested = buttons[-1]
        self.cover(question)

    def tell(self, title: str, text: str) -> None:
        self.ask(title, text, {tr("OK"): None})

    def notify(self, text: str) -> None:
        self.toast.say(text, QRectF(self.rect()))

    def choose_language(self, code: str) -> None:
        """It is remembered, and every window of this app changes at once."""
        self.uncover()
        self.settings.change(language=code)
        main = self._main or self
        for window in QApplication.topLevelWidgets():
            if isinstance(window, Window) and main in (window, window._main):
                window._speak(preferred_language([code]))
                for widget in window.findChildren(QWidget):
                    if isinstance(widget, Zooming) and isValid(widget):
                        widget.retranslate()
                window.update()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for layer in [*self.screens[-1:], self.sheet]:
            if layer is not None:
                layer.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._close_confirmed and any(screen.ask_before_closing() for screen in self.screens[::-1]):
            event.ignore()
            return
        if self._main is None:
            self.settings.change(window=bytes(self.saveGeometry().data()).hex())
        while self.screens:
            self._close_top_screen()

    def close_now(self) -> None:
        self._close_confirmed = True
        self.close()

    def _speak(self, language: Language) -> None:
        self.language = language
        use_locale(language.code, theme.TYPEFACE)
        set_current_language(language)

    def _close_top_screen(self) -> None:
        """Every screen ends here, whether it is left or its window closes."""
        self.uncover()
        screen = self.screens.pop()
        screen.leave()
        discard(screen)

    def _fill_with(self, layer: QWidget) -> None:
        if layer.parent() is not self:
            layer.setParent(self)
        layer.setGeometry(self.rect())
        layer.setFocus()
        layer.show()
        layer.raise_()
        self.toast.raise_()
