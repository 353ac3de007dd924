"""Shows a page: its bar, its body, the notice that covers a held game, and its dialog."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor

from circline.present.parts.controls import ShowDialog
from circline.present.parts.page import (
    Beside,
    BigLobby,
    Form,
    HowToPlay,
    LobbyBody,
    Menu,
    Notice,
    Page,
    Race,
    Reaction,
    Stack,
    WordList,
)
from circline.present.parts.scores import Ranking
from circline.ui.kit.box import SPRING, Column, Row, discard
from circline.ui.paint import theme
from circline.ui.room.bar import BarWidget
from circline.ui.room.bodies.big_lobby import BigLobbyWidget
from circline.ui.room.bodies.lobby import LobbyWidget
from circline.ui.room.bodies.race import RaceWidget
from circline.ui.room.bodies.simple import BesideWidget, NoticeWidget, PauseOverlay, StackWidget
from circline.ui.room.context import PageContext
from circline.ui.room.dialogs import HowToPlaySheet, MenuSheet, StandingsSheet
from circline.ui.room.form import FormSheet
from circline.ui.room.parts.controls import ButtonWidget
from circline.ui.room.reactions import FloatingReaction
from circline.ui.room.slot import Slot
from circline.ui.room.word_list import WordListSheet

_WIDGETS: dict[type, Callable[[PageContext, Any], Any]] = {
    Beside: BesideWidget,
    BigLobby: BigLobbyWidget,
    LobbyBody: LobbyWidget,
    Notice: NoticeWidget,
    Race: RaceWidget,
    Stack: StackWidget,
    Form: FormSheet,
    HowToPlay: HowToPlaySheet,
    Menu: MenuSheet,
    Ranking: StandingsSheet,
    WordList: WordListSheet,
}


class PageWidget(Column):
    def __init__(self, context: PageContext) -> None:
        super().__init__(gap=4)
        self._context, self._key = context, ""
        self._bar, self._holder = Slot(context, BarWidget), Column()
        self.body: Any = None
        self.pause: PauseOverlay | None = None
        self._dialog: Any = None
        self._reactions = Slot(context, ButtonWidget, arrange=lambda buttons: [SPRING, *buttons, SPRING], down=True)
        self._reactions_shown = 0
        self._below_bar = Row((self._holder, 1), self._reactions)
        self.add(self._bar, (self._below_bar, 1))
        self._below_bar.installEventFilter(self)

    def show_page(self, page: Page) -> None:
        context = self._context
        context.page_speed, context.colour = page.speed, QColor(page.colour or theme.ACCENT)
        context.from_afar = page.from_afar
        self._bar.show_parts([page.bar])
        if page.key == self._key and type(page.body) is type(self.body.part):
            self.body.show_part(page.body)
        else:
            if self.isEnabled() and self.isVisible():
                # Or the old page would hand the keyboard to whichever button comes next.
                self.setFocus()
            context.guard.restart()
            context.my_board, self._key = None, page.key
            self.body = _WIDGETS[type(page.body)](context, page.body)
            self._holder.refill(self.body)
            self.body.show()
        context.set_enabled(self.body, page.pause is None)
        self._reactions.show_parts(page.reactions if page.pause is None else ())
        self._show_pause(page.pause)
        self._show_dialog(page.dialog)

    def show_reaction(self, reaction: Reaction) -> None:
        if self.isVisible():
            self._reactions_shown += 1
            FloatingReaction(self, reaction, self._reactions_shown, self._context.speed)

    def changeEvent(self, event: QEvent) -> None:
        # The page is enabled again when its sheet goes, which Escape or another sheet can bring about.
        if event.type() == QEvent.Type.EnabledChange and self.isEnabled() and self._dialog is not None:
            self._dialog = None
            self._context.perform((ShowDialog(),))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and self.pause is not None:
            self.pause.setGeometry(self._below_bar.geometry())
        return False

    def _show_pause(self, notice: Notice | None) -> None:
        if notice is None and self.pause is not None:
            self._context.release_keyboard(self.pause)
            discard(self.pause)
            self.pause = None
        elif notice is not None and self.pause is not None:
            self.pause.show_part(notice)
        elif notice is not None:
            self.pause = PauseOverlay(self._context, notice)
            self.pause.setParent(self)
            self.pause.setGeometry(self._below_bar.geometry())
            self.pause.show()

    def _show_dialog(self, dialog: Form | HowToPlay | Menu | Ranking | WordList | None) -> None:
        app_window = self._context.room.app_window
        if self._dialog is not None and type(dialog) is type(self._dialog.part):
            self._dialog.show_part(dialog)
            return
        if self._dialog is not None:
            self._dialog = None
            app_window.uncover()
        if dialog is not None:
            app_window.cover(sheet := _WIDGETS[type(dialog)](self._context, dialog))
            self._dialog = sheet
