"""What a player is told about the room itself. Each function needs only a status or a snapshot, and no widget."""

from collections.abc import Iterator
from typing import assert_never

from circline.games.rules import MIN_PLAYERS
from circline.room.client.snapshot import ConnectionState, Snapshot, Status
from circline.room.protocol.messages import Note, NoteCode, NotLetIn, RejectReason
from circline.room.protocol.rejection_texts import text_for_host
from circline.room.protocol.scene import Hold
from circline.ui.paint.text import tr


def joining_text(status: Status) -> tuple[str, str]:
    """A title and a line, for the time before the room has answered."""
    if status.may_take_over:
        return tr("The host is gone"), tr("Wait for them, or carry on with the game as its host.")
    if status.connection is ConnectionState.OFFLINE:
        return tr("Returning to your room…"), tr("Looking for its host. Cancel keeps your seat.")
    if status.is_host:
        return tr("Opening the room…"), ""
    return tr("Joining the room…"), tr("Calling {address}.", address=str(status.address)) if status.address else ""


def deck_progress_text(status: Status) -> str:
    if status.deck_progress is None:
        return ""
    return tr("Fetching the words… {percent}%", percent=int(status.deck_progress * 100))


def hold_text(hold: Hold) -> tuple[str, str]:
    """A title and the reason."""
    match hold:
        case Hold.BY_HOST:
            return tr("Paused"), tr("The host has paused the game.")
        case Hold.TOO_FEW:
            return tr("Paused"), tr("The game needs three players, and goes on by itself when it has them.")
        case Hold.ALONE:
            return tr("Paused"), tr(
                "No other laptop has followed this one yet. If the others are still playing, you’ll rejoin."
            )
        case Hold.HANDING_OVER:
            return tr("Changing host…"), tr("Another laptop is taking over the room. Nothing is lost.")
        case Hold.SENDING_SCORES:
            return tr("Sending the scores…"), tr("The round is shown as soon as a second laptop has it.")
        case _:
            assert_never(hold)


def note_text(note: Note) -> str:
    match note.code:
        case NoteCode.ROUND_DEALT_AGAIN:
            return tr("{name} has left, so this round is dealt again.", name=note.who)
        case NoteCode.HAND_OVER_FAILED:
            return tr("{name}’s laptop did not take the room, so you are still the host.", name=note.who)
        case NoteCode.NO_FREE_SEAT:
            return tr("Somebody else took the last seat.")
        case NoteCode.DRAWING_RESTORED:
            return tr("A computer stood in for you. What you drew offline has replaced its drawing.")
        case NoteCode.DRAWING_TOO_LATE:
            return tr("The round went on without what you drew offline.")
        case NoteCode.GAME_ENDED_ELSEWHERE:
            return tr("This game was finished under another host. {name} brought its result.", name=note.who)
        case _:
            assert_never(note.code)


def turned_away_text(note: NotLetIn) -> str:
    """For the host. Empty if it is not worth telling."""
    text = tr(text_for_host(note), who=note.who)
    return f"{text} {tr('The menu can let them back in.')}" if note.reason is RejectReason.REMOVED else text


def news_of_players(before: Snapshot, now: Snapshot) -> Iterator[str]:
    """Who has become the host, got a seat or left. The most important is first."""
    room_state = now.room_state
    if room_state.host != before.room_state.host and room_state.host is not None:
        name = now.player(room_state.host).name
        yield tr("You are the host now.") if room_state.host == now.me else tr("{name} is the host now.", name=name)
    if before.me is None and now.me is not None and room_state.is_playing:
        yield tr("You have a seat, and will be dealt into the next round.")
    if not room_state.is_playing:
        return
    seated = {seat.id for seat in room_state.seated}
    for seat in before.room_state.seated:
        if seat.id not in seated and seat.id != now.me:
            yield tr("{name} has left.", name=seat.name)


def news_of_connections(before: Snapshot, now: Snapshot) -> Iterator[str]:
    """Who has dropped out of a game or is back in it."""
    if not now.room_state.is_playing:
        return
    for seat in now.room_state.seated:
        was_here, is_here = seat.id in before.scene.present, seat.id in now.scene.present
        if was_here != is_here and seat.id != now.me and not seat.played_by_host:
            yield tr("{name} is here.", name=seat.name) if is_here else tr("{name} is offline.", name=seat.name)


def guest_leaving_text(status: Status, snapshot: Snapshot) -> str:
    """What a guest's leaving would do. Empty if it is too little to ask about."""
    if snapshot.me is None or not snapshot.room_state.is_playing or status.connection is ConnectionState.ENDED:
        return ""
    if status.connection is not ConnectionState.ONLINE:
        effect = tr("The host can’t be reached, so the others will see you as offline.")
    elif len(set(snapshot.scene.present) - {snapshot.me}) < MIN_PLAYERS:
        effect = tr("Your seat is freed, and the game pauses until it has three players again.")
    else:
        effect = tr("Your seat is freed, and the game goes on without you.")
    return f"{effect} {tr('If you join again from this laptop, you get your name and score back.')}"


def host_leaving_text(snapshot: Snapshot) -> str:
    """What becomes of the room if its host leaves. Empty if nobody and nothing depends on it."""
    room_state = snapshot.room_state
    if snapshot.possible_hosts:
        if room_state.is_playing:
            return tr("Tap who will host after you. The game goes on from where it is.")
        return tr("Tap who will host after you. Everyone stays in the room.")
    if room_state.is_playing or snapshot.scene.watchers or _has_other_people(snapshot):
        return tr("No other player is connected, so nobody can host after you.")
    return ""


def closing_text(snapshot: Snapshot) -> str:
    if snapshot.room_state.is_playing:
        return tr("Ends it for everyone. Scored rounds stay in the gallery")
    return tr("Everyone goes back to their home screen")


def guest_list_caption(snapshot: Snapshot) -> str:
    """For the host's button that lists watchers and removed guests. Empty if there are none."""
    watching, removed = len(snapshot.scene.watcher_list), len(snapshot.room_state.removed_guests)
    if watching and removed:
        return tr("{watching} watching, {removed} removed", watching=watching, removed=removed)
    if removed:
        return tr("{n} removed", n=removed)
    return tr("{n} watching", n=watching) if watching else ""


def _has_other_people(snapshot: Snapshot) -> bool:
    return any(not seat.played_by_host and seat.id != snapshot.me for seat in snapshot.room_state.seated)
