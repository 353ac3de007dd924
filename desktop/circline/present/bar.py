"""The line along the top of every page: where the game stands, what to do now, and the way to everything else."""

from collections.abc import Iterator

from circline.games.rules import TOGETHER, SeatId
from circline.i18n.numbers import plain
from circline.net.join_code import code_for
from circline.present.corrections import correct_button, prompt_with_remarks
from circline.present.dialogs import has_standings_to_offer
from circline.present.game import Content
from circline.present.names import room_name
from circline.present.parts.controls import (
    Ask,
    Button,
    Clock,
    Dialog,
    Role,
    Send,
    ShowDialog,
    TakeOver,
    Text,
    Tone,
    Weight,
)
from circline.present.parts.page import Bar
from circline.present.reveal_controls import reveal_buttons
from circline.present.teams import team_name
from circline.present.viewer import Viewer, sentences
from circline.room.client.snapshot import ConnectionState
from circline.room.model.scoresheet import Scoresheet
from circline.room.protocol.commands import MoveOn
from circline.room.protocol.messages import TakeSeat
from circline.room.protocol.scene import CountdownReason, Hold, Playing, Revealing, Standings

_WARNINGS_SHOWN = 4
_URGENT_SECONDS = 5


def bar(viewer: Viewer, content: Content) -> Bar:
    trouble = _trouble(viewer)
    return Bar(
        _heading(viewer),
        _subheading(viewer),
        trouble or _prompt(viewer, content),
        Tone.BAD if trouble else Tone.PLAIN,
        tuple(_alerts(viewer)),
        _clock(viewer),
        (*correct_button(viewer), *_host_buttons(viewer, content)) if viewer.is_host else (),
        *_figure(viewer),
        tuple(_tools(viewer)),
    )


def _heading(viewer: Viewer) -> str:
    room_state, match = viewer.room_state, viewer.room_state.match
    if match is None or match.over:
        return viewer.tr("Practice") if viewer.device.is_practice else room_name(room_state, viewer.language)
    number = max(len(match.rounds) + isinstance(viewer.scene.stage, Playing), 1)
    length = min(
        filter(None, (match.round_limit, match.rules.length(len(room_state.seated), match.options))), default=0
    )
    if length >= number:
        return viewer.tr("Round {n} of {length}", n=number, length=length)
    return viewer.tr("Round {n}", n=number)


def _subheading(viewer: Viewer) -> str:
    if isinstance(stage := viewer.scene.stage, Revealing) and stage.held:
        return viewer.tr("Held by the host")
    if (progress := viewer.status.deck_progress) is None:
        return viewer.tr(viewer.room_state.rules.title)
    return viewer.tr("Fetching the words… {percent}%", percent=int(progress * 100))


def _trouble(viewer: Viewer) -> str:
    status = viewer.status
    if status.connection is ConnectionState.ENDED:
        return viewer.tr("The host has closed the room.")
    if status.may_take_over:
        return viewer.tr("The host has been gone for a while. Wait, or carry on as host.")
    if status.connection is ConnectionState.OFFLINE:
        if isinstance(stage := viewer.scene.stage, Playing) and stage.may_draw:
            return viewer.tr("Offline: the host can’t be reached. Trying again; you can keep drawing.")
        return viewer.tr("Offline: the host can’t be reached. Trying again…")
    return ""


def _prompt(viewer: Viewer, content: Content) -> str:
    stage, countdown = viewer.scene.stage, viewer.scene.countdown
    if viewer.scene.hold not in (None, Hold.CORRECTING):
        return ""
    if isinstance(stage, Playing) and viewer.me is not None and viewer.me not in stage.players:
        return viewer.tr("You’re watching this round, and will be dealt into the next.")
    if isinstance(stage, Playing) and countdown and countdown.reason is CountdownReason.IDLE:
        waiting = viewer.tr("Still there?") if viewer.me in stage.awaited else viewer.waiting_for(stage.awaited)
        return sentences(waiting, viewer.tr("The game will move on by itself."))
    return prompt_with_remarks(viewer, content.prompt)


def _alerts(viewer: Viewer) -> Iterator[Button]:
    tr = viewer.tr
    if warnings := viewer.device.warnings:
        told = Ask(tr("Trouble with files"), "\n\n".join(warnings[-_WARNINGS_SHOWN:]), (Button("ok", tr("OK")),))
        yield Button("warning", told.title, (told,), icon="warning", weight=Weight.SUGGESTED, icon_only=True)
    if viewer.status.may_take_over:
        yield Button("take-over", tr("Take over as host"), (TakeOver(),), icon="crown", weight=Weight.SUGGESTED)


def _clock(viewer: Viewer) -> Clock | None:
    scene = viewer.scene
    if (countdown := scene.countdown) is None:
        return None
    matters = countdown.reason is not CountdownReason.PAUSE
    if not (matters or isinstance(scene.stage, Standings)):
        return None
    return Clock(viewer.tr("Time left"), countdown.left, scene.hold is None, _URGENT_SECONDS if matters else None)


def _host_buttons(viewer: Viewer, content: Content) -> Iterator[Button]:
    scene = viewer.scene
    yield from reveal_buttons(viewer)
    if content.onward and scene.hold is None:
        yield Button("onward", content.onward, (Send(MoveOn(scene.step)),), icon="skip")


def _figure(viewer: Viewer) -> tuple[str, Text]:
    """A player's score so far. A watcher's screen is the room's notice board, so it shows the join code."""
    scoresheet, address = viewer.snapshot.scoresheet, viewer.device.address
    if viewer.me is None and viewer.room_state.match and address:
        return viewer.tr("Join with"), Text(code_for(address), Role.FIGURE, Tone.ACCENT)
    if viewer.me is not None and scoresheet and scoresheet.match.is_scored and isinstance(viewer.scene.stage, Playing):
        if scoresheet.match.teams:
            return _team_figure(viewer, scoresheet, viewer.me)
        return viewer.tr("Your score"), Text(plain(scoresheet.totals().get(viewer.me, 0)), Role.FIGURE)
    return "", Text("", Role.FIGURE)


def _team_figure(viewer: Viewer, scoresheet: Scoresheet, me: SeatId) -> tuple[str, Text]:
    team = viewer.player(me).team
    total = scoresheet.team_totals().get(team or TOGETHER, 0)
    return team_name(viewer.language, team) if team else viewer.tr("Together"), Text(plain(total), Role.FIGURE)


def _tools(viewer: Viewer) -> Iterator[Button]:
    tr, status = viewer.tr, viewer.status
    is_watching = viewer.me is None and not (status.is_host or viewer.device.is_big_screen)
    if is_watching and status.connection is ConnectionState.ONLINE and not viewer.room_state.is_full:
        yield Button("take-seat", tr("Take a seat"), (Send(TakeSeat()),), icon="person")
    if has_standings_to_offer(viewer):
        show = (ShowDialog(Dialog.STANDINGS),)
        yield Button("standings", tr("Standings"), show, icon="standings", shortcut="F2", icon_only=True)
    yield Button(
        "help", tr("How to play"), (ShowDialog(Dialog.HOW_TO_PLAY),), icon="help", shortcut="F1", icon_only=True
    )
    yield Button("menu", tr("Menu"), (ShowDialog(Dialog.MENU),), icon="menu", shortcut="F10", icon_only=True)
