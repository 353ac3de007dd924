"""The lobby: how to get in, who is here, and what will be played."""

from collections.abc import Iterator

from circline.games.registry import GAMES
from circline.present.avatar import avatar_button
from circline.present.game import Content
from circline.present.game_choice import game_cards, words_setting
from circline.present.game_settings import settings
from circline.present.invitation import invitation
from circline.present.leaving import leave
from circline.present.parts.controls import Ask, Button, Dialog, Entry, Open, Place, Send, SetName, ShowDialog, Weight
from circline.present.parts.page import LobbyBody, Toolbar
from circline.present.party_words import party_words_button
from circline.present.seats import STRENGTHS, seats
from circline.present.viewer import Viewer, sentences
from circline.room.model.limits import MAX_NAME_LENGTH
from circline.room.model.teams import rival_teams
from circline.room.protocol.commands import AddComputer, Start
from circline.room.protocol.messages import SetReady
from circline.room.protocol.scene import Lobby


def lobby(viewer: Viewer) -> Content:
    tr, stage = viewer.tr, viewer.scene.stage
    ready = stage.ready if isinstance(stage, Lobby) else ()
    name = None
    if viewer.me is not None:
        name = Entry("name", tr("Your name"), MAX_NAME_LENGTH, (SetName(),), text=viewer.name(viewer.me))
    explain = Button("explain", tr("How to play"), (ShowDialog(Dialog.HOW_TO_PLAY),), icon="help")
    way_out = Button("leave", tr("Leave"), leave(viewer), icon="back", weight=Weight.MINOR)
    for_host = tuple(_seat_buttons(viewer)) if viewer.is_host else ()
    body = LobbyBody(
        invitation(viewer),
        seats(viewer),
        name,
        (*avatar_button(viewer, icon_only=len(for_host) > 1), *for_host),
        Toolbar((way_out,), None, tuple(_room_buttons(viewer))),
        game_cards(viewer),
        tuple(settings(viewer)),
        words_setting(viewer),
        explain,
        party_words_button(viewer),
        _start_or_ready_button(viewer, is_ready=viewer.me in ready),
    )
    return Content(f"lobby {viewer.is_host}", body, _prompt(viewer, ready))


def _start_or_ready_button(viewer: Viewer, *, is_ready: bool) -> Button | None:
    tr = viewer.tr
    if viewer.is_host:
        can_start = viewer.room_state.can_start(viewer.scene.present)
        return Button("go", tr("Start"), (Send(Start()),), "", "play", Weight.MAIN, "Ctrl+Return", can_start)
    if viewer.me is None:
        return None
    label, weight = (tr("Ready"), Weight.PLAIN) if is_ready else (tr("I’m ready"), Weight.MAIN)
    return Button("go", label, (Send(SetReady(not is_ready)),), "", "tick", weight, "Ctrl+Return")


def _seat_buttons(viewer: Viewer) -> Iterator[Button]:
    tr = viewer.tr
    if caption := _guest_list_caption(viewer):
        yield Button("guest-list", caption, (Open(Place.GUEST_LIST),), weight=Weight.MINOR)
    answers = tuple(Button(each.name, tr(name), (Send(AddComputer(each)),)) for each, name in STRENGTHS.items())
    text = tr("Gentle ones are slow and make mistakes. Sharp ones are quick and rarely wrong.")
    ask = Ask(tr("Add a computer player"), text, answers)
    yield Button("add-computer", ask.title, (ask,), "", "computer", Weight.MINOR, enabled=not viewer.room_state.is_full)


def _room_buttons(viewer: Viewer) -> Iterator[Button]:
    places = [] if viewer.device.is_browser else [(Place.NETWORK_HELP, viewer.tr("Can’t join?"), "help")]
    if viewer.is_host:
        places += (
            (Place.BIG_SCREEN, viewer.tr("Big screen"), "screen"),
            (Place.ROOM_SETTINGS, viewer.tr("Room settings"), "lock"),
        )
    return (Button(place, label, (Open(place),), icon=icon, weight=Weight.MINOR) for place, label, icon in places)


def _guest_list_caption(viewer: Viewer) -> str:
    watching, removed = len(viewer.scene.watcher_list), len(viewer.room_state.removed_guests)
    counts = (
        viewer.ntr("{n} watching", "{n} watching", watching) if watching else "",
        viewer.ntr("{n} removed", "{n} removed", removed) if removed else "",
    )
    return viewer.tr("{first}, {next}", first=counts[0], next=counts[1]) if all(counts) else "".join(counts)


def _prompt(viewer: Viewer, ready: tuple[int, ...]) -> str:
    room_state, tr = viewer.room_state, viewer.tr
    if (missing := max(room_state.starts_with, room_state.players_needed) - len(viewer.scene.present)) > 0:
        wanted = viewer.ntr("Waiting for one more player.", "Waiting for {n} more players.", missing)
        games = [tr(each.title) for each in GAMES.values() if each.fewest_players <= len(viewer.scene.present)]
        if games and not room_state.starts_with and tr(room_state.rules.title) not in games:
            return sentences(wanted, tr("You are enough for {games}.", games=viewer.language.listed(games)))
        return sentences(wanted, tr("Friends see this room when they open Circline."))
    if room_state.players_too_many:
        most = room_state.rules.most_players
        return viewer.ntr("This game is for {n} player at most.", "This game is for {n} players at most.", most)
    if room_state.words_short:
        return tr("The chosen words are too few for this game.")
    unready = [
        seat.id for seat in room_state.seated if seat.computer is None and seat.id not in (room_state.host, *ready)
    ]
    if viewer.is_host:
        if unready and rival_teams(room_state):
            hint = tr("Tap a player to change their team.")
            return sentences(
                viewer.ntr("One player isn’t ready yet.", "{n} players aren’t ready yet.", len(unready)), hint
            )
        if not unready:
            return tr("Everyone is ready. Tap Start.")
        return viewer.ntr(
            "One player isn’t ready yet. Wait, or start anyway.",
            "{n} players aren’t ready yet. Wait, or start anyway.",
            len(unready),
        )
    if viewer.me in unready:
        return tr("Check your name, and tap I’m ready.")
    return viewer.waiting_for(unready) or tr("Waiting for the host to start.")
