"""Adding and taking back the party's words, and which of them each screen is shown."""

from msgspec.structs import replace

from circline.room.host.ledger import Ledger
from circline.room.host.peer import Peer
from circline.room.model.fields import digest
from circline.room.model.party_words import MAX_PARTY_WORDS, MAX_WORDS_EACH, PartyWord
from circline.room.model.room_state import RoomState
from circline.room.protocol.messages import AddWord, Note, NoteCode, TakeWordBack
from circline.room.protocol.scene import PartyWordsView
from circline.words.deck import MAX_WORD_LENGTH
from circline.words.spelling import identity, is_visible, tidy
from circline.words.term import ENGLISH_CODE


def change_party_words(ledger: Ledger, peer: Peer, request: AddWord | TakeWordBack) -> None:
    room, text = ledger.room_state, tidy(request.text)
    if (writer := _writer(room, peer)) is None:
        return
    if isinstance(request, TakeWordBack):
        kept = (word for word in room.party_words if not (word.writer == writer and word.is_spelt(text)))
        ledger.amend(replace(room, party_words=tuple(kept)))
    elif refusal := _refusal(room, writer, text):
        peer.say([Note(refusal)])
    else:
        speaker = room.seat(peer.seat) or peer.hello
        word = PartyWord(text, speaker.language if speaker else ENGLISH_CODE, writer)
        ledger.amend(replace(room, party_words=(*room.party_words, word)))


def party_words_view(room: RoomState, peer: Peer) -> PartyWordsView:
    writer = _writer(room, peer)
    mine = tuple(word.text for word in room.party_words if word.writer == writer)
    everyones = {identity(word.text): word.text for word in room.party_words} if peer.is_owner else {}
    return PartyWordsView(len(room.party_words), mine, tuple(everyones.values()))


def _writer(room: RoomState, peer: Peer) -> str | None:
    """None for the host's computer players and its big screen."""
    if peer.is_owner:
        return seat.token_hash if (seat := room.seat(peer.seat)) else ""
    return None if peer.inside else digest(peer.token)


def _refusal(room: RoomState, writer: str, text: str) -> NoteCode | None:
    theirs = [word for word in room.party_words if word.writer == writer]
    if room.is_playing:
        return NoteCode.WORD_TOO_LATE
    if len(text) > MAX_WORD_LENGTH:
        return NoteCode.WORD_TOO_LONG
    if not is_visible(text):
        return NoteCode.WORD_BLANK
    if any(word.is_spelt(text) for word in theirs):
        return NoteCode.WORD_REPEATED
    if len(theirs) >= MAX_WORDS_EACH:
        return NoteCode.OWN_WORDS_FULL
    return NoteCode.PARTY_WORDS_FULL if len(room.party_words) >= MAX_PARTY_WORDS else None
