"""A room's screen: it follows the snapshots, and shows the page for each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject

from circline.games.rules import SeatId
from circline.room.client.snapshot import ConnectionState, Snapshot, Status
from circline.room.protocol.commands import Pause
from circline.room.protocol.messages import Ack, Note, NotLetIn, RejectReason
from circline.room.protocol.scene import Lobby, Playing, Podium, Revealing
from circline.ui.kit.box import Column
from circline.ui.kit.button import Button, Look
from circline.ui.kit.window import Screen
from circline.ui.paint.text import tr
from circline.ui.room.bar import Bar
from circline.ui.room.handle import RoomHandle
from circline.ui.room.hosting import Hosting
from circline.ui.room.how_to_play import HowToPlay
from circline.ui.room.leaving import HostLeavingSheet
from circline.ui.room.lobby import LobbyPage
from circline.ui.room.menu import Menu
from circline.ui.room.notice import Notice
from circline.ui.room.page import Page, screens_of
from circline.ui.room.pause_overlay import PauseOverlay
from circline.ui.room.podium import PodiumPage
from circline.ui.room.sheet import RoomSheet
from circline.ui.room.standings import StandingsPage
from circline.ui.room.wording import (
    guest_leaving_text,
    host_leaving_text,
    joining_text,
    news_of_connections,
    news_of_players,
    note_text,
    turned_away_text,
)
from circline.ui.system.sound import Cue


class RoomScreen(Screen):
    def __init__(self, room: RoomHandle, on_end: Callable[[], object] = lambda: None) -> None:
        """`on_end` is called when the room has sent this laptop away, and the screen has closed."""
        super().__init__(room.shell, gap=4, pad=8)
        self.room, self._on_end = room, on_end
        self.page: Page | None = None
        self.hosting = Hosting(room, RoomScreen)
        self.bar = Bar(room, self._explain, self._open_menu)
        cancel = Button(tr("Cancel"), self.walk_out, key="Esc")
        self.take_over = Button(tr("Take over as host"), room.take_over, icon="crown", look=Look.PRIMARY)
        self._joining = Notice("laptop", *joining_text(room.status), cancel, self.take_over)
        self._body = Column(self._joining)
        self.take_over.hide()
        self.add(self.bar, (self._body, 1))
        self.pause_overlay = PauseOverlay(room, self._open_menu)
        self.pause_overlay.setParent(self)
        self.pause_overlay.hide()
        self.bar.hide()
        self._body.installEventFilter(self)
        self._page_key: object = None
        self._shown: tuple[Status, Snapshot] | None = None
        self._walking_out = False
        self._last_told = ""
        self._on_handed_over: Callable[[], object] | None = None
        room.setParent(self)
        room.changed.connect(self._follow)
        room.warned.connect(self._reword)

    def walk_out(self) -> None:
        self._walking_out = True
        self._come_to_front()
        self.shell.back()

    def ask_to_leave(self) -> None:
        room = self.room
        if self._ask_host(then=lambda: None):
            return
        if not room.practice and (text := guest_leaving_text(room.status, room.snapshot)):
            self.shell.ask(tr("Leave the room?"), text, {tr("Leave"): self.walk_out, tr("Stay"): None})
        else:
            self.walk_out()

    def ask_before_closing(self) -> bool:
        # A guest's seat is kept when the window closes, so only a host has anything to decide.
        return self._ask_host(then=self.shell.close_now)

    def leave(self) -> None:
        self.hosting.close()
        # Giving up on joining is not giving up one's seat.
        self.room.close(for_good=self._walking_out and self.room.latest is not None)

    def changeEvent(self, event: QEvent) -> None:
        # Nobody else is waiting in Practice, so it stands still while a sheet covers it.
        if event.type() == QEvent.Type.EnabledChange and self.room.practice:
            self.room.session.say(Pause(not self.isEnabled()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self.pause_overlay.setGeometry(self._body.geometry())
        return False

    def _follow(self) -> None:
        room = self.room
        if room.status.connection is ConnectionState.ENDED and not self._may_linger():
            self._end()
        elif (snapshot := room.latest) is None:
            self._joining.say(*joining_text(room.status))
            self.take_over.setVisible(room.status.may_take_over)
        else:
            before, self._shown = self._shown, (room.status, snapshot)
            if before is not None and before[0].is_host != room.status.is_host:
                # An open menu or the choice of words would offer what this laptop may no longer do, or too little.
                self._come_to_front()
            if self.page is None or before is None or _outline(*before) != _outline(room.status, snapshot):
                self._refresh(snapshot, before[1] if before else None)
            assert self.page is not None
            self.page.refresh_boards()
            if note := snapshot.new_note(before[1] if before else None):
                self._pass_on(note, self.page)

    def _may_linger(self) -> bool:
        """The host's leaving should not snatch the results away."""
        room, rejection = self.room, self.room.status.rejection
        closed = rejection is not None and rejection.reason is RejectReason.CLOSED
        return closed and room.latest is not None and isinstance(room.latest.scene.stage, Podium)

    def _refresh(self, snapshot: Snapshot, before: Snapshot | None) -> None:
        if before is not None:
            self._announce(before, snapshot)
        key, make_page = self._page_for(snapshot)
        if self.page is None or key != self._page_key:
            self.page, self._page_key = make_page(), key
            if self.isEnabled() and self.isVisible():
                # Or the old page would hand the keyboard to whichever button comes next.
                self.setFocus()
            self._body.refill(self.page)
            self.page.reworded.connect(self._reword)
            self.page.show()
            self.bar.show()
        self.page.setEnabled(snapshot.scene.hold is None)
        self.page.refresh()
        self.bar.refresh(self.page)
        self.pause_overlay.refresh()
        self.pause_overlay.raise_()
        if not self.room.is_host:
            self.hosting.close()
        if isinstance(sheet := self.shell.sheet, RoomSheet):
            sheet.refresh()

    def _page_for(self, snapshot: Snapshot) -> tuple[object, Callable[[], Page]]:
        room, stage, sheet = self.room, snapshot.scene.stage, snapshot.scoresheet
        if isinstance(stage, Playing):
            kind = screens_of(snapshot.room_state.rules.name).page_for(stage)
            return (kind, stage.round), partial(kind, room)
        if isinstance(stage, Lobby) or sheet is None:
            return (LobbyPage, room.is_host), partial(LobbyPage, room, self.hosting, self.ask_to_leave)
        if isinstance(stage, Podium):
            return (PodiumPage, sheet.match.id, len(sheet.finished_rounds)), partial(
                PodiumPage, room, sheet, self.ask_to_leave
            )
        for round_ in sheet.finished_rounds:
            if isinstance(stage, Revealing) and round_.id == stage.round and round_.outcome:
                return round_.id, partial(screens_of(sheet.match.game).reveal, room, round_)
        return (StandingsPage, len(sheet.finished_rounds)), partial(StandingsPage, room, sheet)

    def _announce(self, before: Snapshot, now: Snapshot) -> None:
        was, stage = before.scene.stage, now.scene.stage
        if isinstance(stage, Playing):
            is_new = not isinstance(was, Playing) or was.round != stage.round
            pens_down = stage.may_draw and not (isinstance(was, Playing) and was.may_draw)
            if pens_down:
                self.room.play(Cue.ROUND_START)
            # Nobody should miss the start for being in the gallery or a menu.
            timed = now.scene.step != before.scene.step and now.scene.countdown and now.me in stage.awaited
            if pens_down or timed or (is_new and not before.room_state.is_playing):
                self._come_to_front()
        if (
            now.room_state.is_playing
            and now.room_state.deck
            and before.room_state.plays_own_deck
            and not now.room_state.plays_own_deck
        ):
            self._tell(tr("A computer has joined, so the next rounds use words that it knows."))
        elif news := next(news_of_players(before, now), ""):
            self._tell(news)
        elif news := next(news_of_connections(before, now), ""):
            # Everyone reconnects after a change of host, which must not push the news of that change away.
            toast = self.shell.toast
            if not (toast.isVisible() and toast.text == self._last_told):
                self.shell.notify(news)

    def _tell(self, news: str) -> None:
        self._last_told = news
        self.shell.notify(news)

    def _pass_on(self, note: Ack | NotLetIn | Note | None, page: Page) -> None:
        if isinstance(note, Ack):
            page.note(tr(note.refusal))
        elif isinstance(note, Note):
            self._tell(note_text(note))
        elif note is not None and (text := turned_away_text(note)):
            self.shell.notify(text)

    def _ask_host(self, then: Callable[[], object]) -> bool:
        """Ask what is to become of the room, unless nothing depends on it. `then` follows once the host has left."""
        room = self.room
        if room.latest is None or not room.is_host or room.practice or not host_leaving_text(room.latest):
            return False

        def hand_over(seat: SeatId) -> None:
            self._on_handed_over = then
            self._come_to_front()
            room.session.hand_over(seat)

        def stop() -> None:
            self.walk_out()
            then()

        def close() -> None:
            room.session.close_room()
            stop()

        self.shell.cover(HostLeavingSheet(room, hand_over=hand_over, stop=stop, close=close))
        return True

    def _end(self) -> None:
        handed_over = self.room.status.rejection is None and self._on_handed_over
        self.walk_out()
        if handed_over:
            self.shell.notify(tr("You have left, and the room goes on under its new host."))
            handed_over()
        else:
            self._on_end()

    def _reword(self) -> None:
        if self.page is not None:
            self.bar.refresh(self.page)

    def _come_to_front(self) -> None:
        self.shell.uncover()
        while self.shell.current is not self:
            self.shell.back()

    def _explain(self) -> None:
        self.shell.cover(HowToPlay(self.room.snapshot.room_state.rules))

    def _open_menu(self) -> None:
        self.shell.cover(Menu(self.room, self.hosting, self.ask_to_leave))


def _outline(status: Status, snapshot: Snapshot) -> tuple[object, ...]:
    """All of a snapshot but its ink."""
    return status, snapshot.scene, snapshot.room_state, snapshot.pending, snapshot.me
