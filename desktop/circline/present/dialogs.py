"""What a player can open over a page: How to play, the standings and the menu. The game goes on underneath."""

from collections.abc import Iterator

from circline.net.join_code import code_for
from circline.present.corrections import correction_form
from circline.present.evening import evening_ranking
from circline.present.game import presenter_of
from circline.present.game_settings import house_rules
from circline.present.invitation import phone_code_button
from circline.present.leaving import leave
from circline.present.names import room_name
from circline.present.parts.controls import Ask, Button, Dialog, Intent, Open, Place, Send, ShowDialog, Weight
from circline.present.parts.page import Form, HowToPlay, Menu, WordList
from circline.present.parts.scores import Ranking
from circline.present.party_words import everyones_words, my_words
from circline.present.scores import ranking
from circline.present.seats import seats
from circline.present.viewer import Viewer, sentences
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, EndGame, MoveOn, Pause, SkipRound
from circline.room.protocol.scene import Hold, Playing

_CLOSE = ShowDialog()


def dialog(viewer: Viewer) -> Form | HowToPlay | Menu | Ranking | WordList | None:
    match viewer.selection.dialog:
        case Dialog.CORRECTION:
            return correction_form(viewer)
        case Dialog.HOUSE_RULES:
            return house_rules(viewer)
        case Dialog.HOW_TO_PLAY:
            return _how_to_play(viewer)
        case Dialog.MENU:
            return _menu(viewer)
        case Dialog.MY_WORDS:
            return my_words(viewer)
        case Dialog.EVERYONES_WORDS:
            return everyones_words(viewer)
        case Dialog.STANDINGS if not viewer.room_state.is_playing:
            return evening_ranking(viewer)
        case Dialog.STANDINGS:
            scoresheet = viewer.snapshot.scoresheet
            return ranking(viewer, scoresheet) if scoresheet and has_standings_to_offer(viewer) else None
        case Dialog.AVATAR | None:
            return None


def has_standings_to_offer(viewer: Viewer) -> bool:
    """The evening's between games, and a game's only in a round, since during its reveal they would give it away."""
    if (match := viewer.room_state.match) is None or match.over:
        return bool(viewer.room_state.ranked_players)
    return isinstance(viewer.scene.stage, Playing) and bool(match.rounds) and match.is_scored


def _how_to_play(viewer: Viewer) -> HowToPlay:
    tr, rules = viewer.tr, viewer.room_state.rules
    presenter = presenter_of(rules.name)
    return HowToPlay(
        tr("How to play {game}", game=tr(rules.title)),
        presenter.lessons(viewer.language, viewer.room_state.options_in_play),
        sentences(tr(presenter.credit), tr("Circline is unofficial.")),
        Button("close", tr("Got it"), (_CLOSE,), weight=Weight.SUGGESTED),
    )


def _menu(viewer: Viewer) -> Menu:
    tr, title = viewer.tr, viewer.tr("Practice")
    if address := viewer.device.address:
        title = tr(
            "{room}  ·  join code {code}", room=room_name(viewer.room_state, viewer.language), code=code_for(address)
        )
    buttons = tuple(_host_buttons(viewer)) if viewer.is_host else ()
    return Menu(title, seats(viewer), buttons, _button("leave", tr("Leave the room"), "back", *leave(viewer)))


def _host_buttons(viewer: Viewer) -> Iterator[Button]:
    tr, scene, in_game = viewer.tr, viewer.scene, viewer.room_state.is_playing
    round_id = scene.stage.round if isinstance(scene.stage, Playing) else ""
    play_on = Button("play-on", tr("Play on"))
    skip_it = Button("skip", tr("Skip it"), (Send(SkipRound(round_id)),))
    skip = Ask(tr("Skip this round?"), tr("Its drawings are dropped, and nobody scores."), (skip_it, play_on))
    in_round = (
        _button("move-on", tr("Move on now"), "next", Send(MoveOn(scene.step)), _CLOSE, enabled=bool(round_id)),
        _button("skip", tr("Skip this round"), "skip", skip, enabled=bool(round_id)),
    )
    if viewer.device.is_practice:
        yield from in_round
        return
    is_paused = scene.hold is Hold.BY_HOST
    label, icon = (tr("Carry on"), "play") if is_paused else (tr("Pause"), "pause")
    yield _button("pause", label, icon, Send(Pause(not is_paused)), _CLOSE, enabled=in_game)
    yield from in_round
    end_it = Button("end", tr("End the game"), (Send(EndGame()),))
    end = Ask(tr("End the game?"), tr("The rounds scored so far decide the winner."), (end_it, play_on))
    yield _button("end", tr("End the game"), "star", end, enabled=in_game)
    add, has_room = Send(AddComputer(Strength.KEEN)), not viewer.room_state.is_full
    yield _button("add-computer", tr("Add a computer player"), "plus", add, enabled=has_room)
    yield _button(Place.BIG_SCREEN, tr("Big screen"), "screen", _CLOSE, Open(Place.BIG_SCREEN))
    yield from phone_code_button(viewer, Weight.MINOR)
    yield _button(Place.ROOM_SETTINGS, tr("Room settings"), "lock", Open(Place.ROOM_SETTINGS))
    yield _button(Place.GUEST_LIST, tr("Guest list"), "person", Open(Place.GUEST_LIST))


def _button(key: str, label: str, icon: str, *action: Intent, enabled: bool = True) -> Button:
    return Button(key, label, action, icon=icon, weight=Weight.MINOR, enabled=enabled)
