"""What is worth telling a player once, as it happens: the difference between two snapshots, and the host's notes."""

from collections.abc import Iterator
from typing import assert_never

from circline.i18n import Language
from circline.present.corrections import correction_news
from circline.present.names import player_name
from circline.present.rejections import text_for_host
from circline.present.viewer import Viewer, sentences
from circline.room.protocol.messages import Note, NoteCode, NotLetIn, RejectReason
from circline.room.protocol.scene import Playing
from circline.words.deck import MAX_WORD_LENGTH


def news(before: Viewer, now: Viewer) -> Iterator[str]:
    """The most important is first."""
    room_state, tr = now.room_state, now.tr
    if room_state.is_playing and room_state.deck and before.room_state.plays_own_deck and not room_state.plays_own_deck:
        yield tr("A computer has joined, so the next rounds use words that it knows.")
    if room_state.host != before.room_state.host and room_state.host is not None:
        name = now.name(room_state.host)
        yield tr("You are the host now.") if room_state.host == now.me else tr("{name} is the host now.", name=name)
    yield from correction_news(before, now)
    if not room_state.is_playing:
        return
    is_dealt_in = isinstance(stage := now.scene.stage, Playing) and now.me in stage.players
    if before.me is None and now.me is not None and not is_dealt_in:
        yield tr("You have a seat, and will be dealt into the next round.")
    for seat in before.room_state.seated:
        if now.has_left(seat.id) and seat.id != now.me:
            yield tr("{name} has left.", name=player_name(seat, now.language))


def minor_news(before: Viewer, now: Viewer) -> Iterator[str]:
    """Who has dropped out of a game or is back in it."""
    tr = now.tr
    for seat in now.room_state.seated if now.room_state.is_playing else ():
        is_here = now.is_present(seat.id)
        if is_here != before.is_present(seat.id) and seat.id != now.me and not seat.played_by_host:
            yield tr("{name} is here.", name=seat.name) if is_here else tr("{name} is offline.", name=seat.name)


def needs_attention(before: Viewer, now: Viewer) -> bool:
    """Whether to close whatever covers the page. Nobody should miss a start for being in a menu or the gallery."""
    if before.status.is_host != now.status.is_host:
        # An open menu would offer what this laptop may no longer do, or too little.
        return True
    was, stage = before.scene.stage, now.scene.stage
    if not isinstance(stage, Playing):
        return False
    may_start_drawing = stage.may_draw and not (isinstance(was, Playing) and was.may_draw)
    is_on_the_clock = now.scene.step != before.scene.step and now.scene.countdown and now.me in stage.awaited
    return bool(may_start_drawing or is_on_the_clock or not before.room_state.is_playing)


def note_text(language: Language, note: Note) -> str:
    tr, ntr = language.tr, language.ntr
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
        case NoteCode.WORD_BLANK:
            return tr("A word needs at least one visible character.")
        case NoteCode.WORD_TOO_LONG:
            return ntr(
                "A word can have {n} character at most.", "A word can have {n} characters at most.", MAX_WORD_LENGTH
            )
        case NoteCode.WORD_REPEATED:
            return tr("You have already added that word.")
        case NoteCode.WORD_TOO_LATE:
            return tr("The game has started, so your word was not added.")
        case NoteCode.OWN_WORDS_FULL:
            return tr("You have added as many words as you can. Take one back to add another.")
        case NoteCode.PARTY_WORDS_FULL:
            return tr("The party has as many words as it can hold. The host can remove some.")
        case _:
            assert_never(note.code)


def turned_away_text(language: Language, note: NotLetIn) -> str:
    """For the host."""
    way_back = language.tr("The menu can let them back in.") if note.reason is RejectReason.REMOVED else ""
    return sentences(text_for_host(note, language), way_back)
