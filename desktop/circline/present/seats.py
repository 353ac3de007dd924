"""The room's seats, and what the host can do about each."""

from circline.games.rules import MAX_PLAYERS
from circline.i18n import translatable
from circline.present.parts.controls import Ask, Button, Intents, Send, Tone
from circline.present.parts.lobby import SeatCard, Seats
from circline.present.teams import team_letter, team_name
from circline.present.viewer import Viewer
from circline.room.model.players import Seat, Strength
from circline.room.model.teams import rival_teams
from circline.room.protocol.commands import MoveToTeam, ReleaseSeat, Remove, StandIn
from circline.room.protocol.scene import Lobby

STRENGTHS = {
    Strength.GENTLE: translatable("Gentle"),
    Strength.KEEN: translatable("Keen"),
    Strength.SHARP: translatable("Sharp"),
}
"""Those that a player may choose."""
_STRENGTH_STATUS = {
    Strength.RANDOM: translatable("random"),
    Strength.GENTLE: translatable("gentle"),
    Strength.KEEN: translatable("keen"),
    Strength.SHARP: translatable("sharp"),
}


def seats(viewer: Viewer) -> Seats:
    taken = tuple(
        SeatCard(
            viewer.player(seat.id),
            *_status(viewer, seat),
            seat.id == viewer.me,
            _with_team_choices(viewer, seat, _choices(viewer, seat)),
            team_letter(seat.team),
        )
        for seat in sorted(viewer.room_state.seated, key=lambda seat: seat.team)
    )
    return Seats(taken, MAX_PLAYERS, viewer.tr("Empty seat"))


def _status(viewer: Viewer, seat: Seat) -> tuple[str, Tone]:
    tr, stage = viewer.tr, viewer.scene.stage
    if seat.released:
        return tr("may rejoin"), Tone.ACCENT
    if seat.stand_in:
        return tr("stand-in"), Tone.MUTED
    if viewer.is_offline(seat):
        return tr("offline"), Tone.BAD
    if seat.computer is not None:
        return tr(_STRENGTH_STATUS[seat.computer]), Tone.MUTED
    if seat.id == viewer.room_state.host:
        return tr("host"), Tone.ACCENT
    if isinstance(stage, Lobby) and seat.id in stage.ready:
        return tr("ready"), Tone.GOOD
    return "", Tone.MUTED


def _lost_phone(viewer: Viewer, seat: Seat, remove: Button) -> Ask:
    tr, name = viewer.tr, viewer.name(seat.id)
    text = tr(
        "Their phone comes back by itself. If it asks for a name again, give the seat back, and they can tap theirs."
    )
    answers = [remove, Button("release", tr("Give the seat back"), (Send(ReleaseSeat(seat.id)),))]
    if viewer.room_state.is_playing and not seat.stand_in:
        answers.append(_stand_in(viewer, seat))
    return Ask(tr("{name} is offline", name=name), text, tuple(answers))


def _stand_in(viewer: Viewer, seat: Seat) -> Button:
    return Button("stand-in", viewer.tr("Let a computer stand in"), (Send(StandIn(seat.id)),))


def _with_team_choices(viewer: Viewer, seat: Seat, choices: Intents) -> Intents:
    """In the lobby, a tap offers the other teams first, and the seat's other choices under one button."""
    if not (viewer.is_host and seat.team and viewer.room_state.match is None):
        return choices
    tr, language = viewer.tr, viewer.language
    moves = (
        Button(f"team {team}", team_name(language, team), (Send(MoveToTeam(seat.id, team)),))
        for team in rival_teams(viewer.room_state)
        if team != seat.team
    )
    remove = (Button("remove", tr("Remove"), choices),) if choices else ()
    text = tr("If their team can’t spare a player, someone changes places with them.")
    answers = (*remove, *moves, Button("cancel", tr("Cancel")))
    return (Ask(tr("Move {name} to another team?", name=viewer.name(seat.id)), text, answers),)


def _choices(viewer: Viewer, seat: Seat) -> Intents:
    if not viewer.is_host or seat.id == viewer.me or viewer.device.is_practice:
        return ()
    tr, is_person, is_playing = viewer.tr, bool(seat.token_hash), viewer.room_state.is_playing
    remove = Button("remove", tr("Remove"), (Send(Remove(seat.id)),))
    if not (is_person or is_playing):
        return remove.action
    if seat.in_browser and not seat.released and (seat.stand_in or viewer.is_offline(seat)):
        return (_lost_phone(viewer, seat, remove),)
    if is_playing and viewer.is_offline(seat):
        text = tr(
            "A computer can play this seat until they are back. "
            "If you remove them, they stay out until you let them back in."
        )
        return (Ask(tr("{name} is offline", name=viewer.name(seat.id)), text, (remove, _stand_in(viewer, seat))),)
    text = tr("The game goes on without this computer.")
    if seat.in_browser:
        text = tr("Their browser stays out until you let it back in, which the menu offers.")
    elif is_person:
        text = tr("They stay out until you let them back in from the guest list.")
    return (Ask(tr("Remove {name}?", name=viewer.name(seat.id)), text, (remove, Button("cancel", tr("Cancel")))),)
