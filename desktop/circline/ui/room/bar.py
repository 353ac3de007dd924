"""The line along the top of a room: where the game stands, what to do now, and the way to everything else."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent

from circline.i18n.numbers import plain
from circline.net.join_code import code_for
from circline.room.client.snapshot import ConnectionState
from circline.room.protocol.commands import Hurry, MoveOn
from circline.room.protocol.messages import TakeSeat
from circline.room.protocol.scene import CountdownReason, Playing, Revealing, Standings
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import TOUCH_SIZE, Button, Look
from circline.ui.kit.label import Label
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, RIGHT, draw_text, tr
from circline.ui.room.handle import RoomHandle
from circline.ui.room.page import Page
from circline.ui.room.wording import deck_progress_text
from circline.ui.system.sound import Cue

_URGENT_SECONDS = 5
_WARNINGS_SHOWN = 4


class Timer(Widget):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__()
        self._room, self.seconds, self._urgent = room, 0, False
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self.refresh)
        self.fixed(76, 40)

    def refresh(self) -> None:
        scene = self._room.snapshot.scene
        countdown = scene.countdown
        shown = countdown is not None and (
            countdown.reason is not CountdownReason.PAUSE or isinstance(scene.stage, Standings)
        )
        self.setVisible(shown)
        if countdown is None or not shown:
            self._ticker.stop()
            return
        if not self._ticker.isActive():
            self._ticker.start()
        seconds = math.ceil(self._room.snapshot.seconds_left(time.monotonic()))
        if seconds != self.seconds:
            self.seconds, self._urgent = (
                seconds,
                seconds <= _URGENT_SECONDS and countdown.reason is not CountdownReason.PAUSE,
            )
            self.setAccessibleName(tr("Time left: {time}", time=self._text()))
            self.update()
            if self._urgent and seconds:
                self._room.play(Cue.TICK)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, colour = (theme.BAD, theme.INK) if self._urgent else (theme.PANEL, theme.TEXT)
        with QPainter(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), fill, self.height() / 2)
            draw_text(painter, self.rect(), self._text(), self.px(20), colour, bold=True, align=CENTRE)

    def _text(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02d}"


class Bar(Row):
    def __init__(self, room: RoomHandle, on_help: Callable[[], object], on_menu: Callable[[], object]) -> None:
        super().__init__(gap=8)
        self._room, self._step = room, ""
        self.heading, self.subheading = Label(size=16, bold=True), Label(size=12, colour=theme.MUTED)
        self.prompt = Label(size=17, align=CENTRE, announced=True)
        self.timer = Timer(room)
        self.figure, self._legend = Label(size=18, bold=True, align=RIGHT), Label("", 11, theme.MUTED, align=RIGHT)
        self.take_over = Button(tr("Take over as host"), room.take_over, icon="crown", look=Look.PRIMARY, size=14)
        self.take_seat = Button(tr("Take a seat"), lambda: room.session.say(TakeSeat()), icon="person", size=14)
        self.warning = Button(tr("Trouble with files"), self._show_warnings, icon="warning", icon_only=True)
        self.warning.set_look(Look.PRIMARY)
        self.hurry = Button(tr("Faster"), self._toggle_hurry, icon="faster", size=14)
        self.hurry.setCheckable(True)
        self.onward = Button("", lambda: room.session.say(MoveOn(self._step)), icon="skip", size=14)
        self.help = Button(tr("How to play"), on_help, icon="help", key="F1", icon_only=True)
        self.menu = Button(tr("Menu"), on_menu, icon="menu", key="F10", icon_only=True)
        place, score = Column(self.heading, self.subheading, gap=0), Column(self._legend, self.figure, gap=0)
        self.add(place.fixed(190), (self.prompt, 1), self.warning, self.take_over, self.timer)
        self.add(self.hurry, self.onward, score, self.take_seat, self.help, self.menu)
        self.fixed(height=TOUCH_SIZE)

    def refresh(self, page: Page) -> None:
        room, scene = self._room, self._room.snapshot.scene
        self._step = scene.step
        self._show_place()
        self._show_figure()
        self.timer.refresh()
        trouble = self._trouble()
        self.prompt.set_text(trouble or self._prompt(page), theme.BAD if trouble else theme.TEXT)
        self.take_over.setVisible(room.status.may_take_over)
        self.take_seat.setVisible(room.may_take_seat)
        self.warning.setVisible(bool(room.warnings))
        self.onward.set_caption(page.onward())
        self.onward.setVisible(room.is_host and bool(page.onward()) and scene.hold is None)
        self.hurry.setVisible(room.is_host and isinstance(scene.stage, Revealing))
        self.hurry.setChecked(isinstance(scene.stage, Revealing) and scene.stage.hurried)

    def _prompt(self, page: Page) -> str:
        snapshot = self._room.snapshot
        stage, countdown = snapshot.scene.stage, snapshot.scene.countdown
        if snapshot.scene.hold:
            return ""
        if isinstance(stage, Playing) and snapshot.me is not None and snapshot.me not in stage.players:
            return tr("You’re watching this round, and will be dealt into the next.")
        if isinstance(stage, Playing) and countdown and countdown.reason is CountdownReason.IDLE:
            waiting = tr("Still there?") if snapshot.me in stage.awaited else self._room.waiting_for(stage.awaited)
            return tr("{waiting} The game will move on by itself.", waiting=waiting)
        return page.prompt()

    def _trouble(self) -> str:
        status = self._room.status
        if status.connection is ConnectionState.ENDED:
            return tr("The host has closed the room.")
        if status.may_take_over:
            return tr("The host has been gone for a while. Wait, or carry on as host.")
        if status.connection is ConnectionState.OFFLINE:
            return tr("Offline: the host can’t be reached. Trying again; you can keep drawing.")
        return ""

    def _show_place(self) -> None:
        snapshot = self._room.snapshot
        room_state, stage = snapshot.room_state, snapshot.scene.stage
        if room_state.match is None or room_state.match.over:
            self.heading.set_text(tr("Practice") if self._room.practice else room_state.name)
        else:
            number = len(room_state.match.rounds) + isinstance(stage, Playing)
            length = min(
                filter(None, (room_state.match.round_limit, room_state.rules.length(len(room_state.seated)))), default=0
            )
            text = "Round {n} of {length}" if length >= number else "Round {n}"
            self.heading.set_text(tr(text, n=max(number, 1), length=length))
        fetching = deck_progress_text(self._room.status)
        self.subheading.set_text(fetching or room_state.rules.title, theme.ACCENT if fetching else theme.MUTED)

    def _show_figure(self) -> None:
        """A player's score so far. A watcher's screen is the room's notice board, so it shows the join code."""
        snapshot, legend, figure = self._room.snapshot, "", ""
        if snapshot.me is None and snapshot.room_state.match and (address := self._room.address()):
            legend, figure = tr("Join with"), code_for(address)
        elif snapshot.me is not None and snapshot.scoresheet and isinstance(snapshot.scene.stage, Playing):
            legend, figure = tr("Your score"), plain(snapshot.scoresheet.totals().get(snapshot.me, 0))
        self._legend.set_text(legend)
        self.figure.set_text(figure, theme.ACCENT if snapshot.me is None else theme.TEXT)

    def _show_warnings(self) -> None:
        self._room.shell.tell(tr("Trouble with files"), "\n\n".join(self._room.warnings[-_WARNINGS_SHOWN:]))

    def _toggle_hurry(self) -> None:
        self._room.session.say(Hurry(self.hurry.isChecked()))
