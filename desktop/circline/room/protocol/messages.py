"""The protocol. A guest's frame is one JSON message; a host's frame is a list, which takes effect as a whole.

`Knock`, `RoomInfo`, `TurnedAway` and the frames' shapes must stay readable by every version,
so that two versions can at least tell each other that they differ.
"""

import hmac
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from circline.games.boards import BoardId, BoardNumber
from circline.games.moves import AnswerText
from circline.games.registry import AnyAction
from circline.games.rules import MAX_PLAYERS, SeatId
from circline.geometry.board import Edit
from circline.geometry.preview import RefusalMark
from circline.room.model.avatar import Avatar
from circline.room.model.corrections import Corrections
from circline.room.model.fields import Count, Id, Short
from circline.room.model.limits import MAX_HOST_MESSAGE
from circline.room.model.players import Seat, Strength
from circline.room.model.room_state import MAX_GAMES, MAX_ROUNDS, MAX_TOKENS, Match, RoomState
from circline.room.model.scoresheet import BoardHistory, FinishedRound, Scoresheet
from circline.room.ports import Address
from circline.room.protocol.codec import Decoder, encode
from circline.room.protocol.commands import Command
from circline.room.protocol.previews import PackedShapes
from circline.room.protocol.reactions import React, Reacted
from circline.room.protocol.scene import Scene
from circline.words.deck import Deck, Text
from circline.words.term import ENGLISH_CODE, LanguageCode

PROTOCOL = 2

Port = Annotated[int, Meta(ge=0, le=65535)]


class RejectReason(StrEnum):
    INCOMPATIBLE = "incompatible"
    FULL = "full"
    NO_ROOM_TO_WATCH = "no-room-to-watch"
    LOCKED = "locked"
    NEEDS_PIN = "needs-pin"
    WRONG_PIN = "wrong-pin"
    TOO_MANY_TRIES = "too-many-tries"
    REMOVED = "removed"
    REPLACED = "replaced"
    NO_BROWSERS = "no-browsers"
    CLOSED = "closed"
    HANDED_OVER = "handed-over"
    """Only the old host's own window and its browsers are told this."""
    UNREACHABLE = "unreachable"
    MALFORMED = "malformed"
    TOO_FAST = "too-fast"
    BUSY = "busy"

    @property
    def is_temporary(self) -> bool:
        """Whether dialling again may work, with no action by the player."""
        return self in (RejectReason.MALFORMED, RejectReason.TOO_FAST, RejectReason.BUSY)


class RoomInfo(Struct, frozen=True):
    """What a room tells anyone who asks."""

    protocol: Count
    id: Id
    name: Short
    game: Short
    players: Count
    port: Port
    playing: bool = False
    guarded: bool = False
    rank: Annotated[tuple[int, ...], Meta(max_length=8)] = ()
    """Of two hosts of one room, the one with the higher rank stays. See `Rivals.own_rank`."""
    founder: Short = ""
    browsers: bool = False


class Knock(Struct, frozen=True, tag="knock"):
    protocol: Count
    nonce: Short = ""


class Greeting(Struct, frozen=True, tag="greeting", rename={"info": "card"}):
    info: RoomInfo
    proof: Id
    watchers_proof: Short = ""
    match: Short = ""
    """The id of the host's current game, if it has one."""
    asks_pin: bool = False
    free_seats: tuple[Short, ...] = ()
    """The names of the released seats, which only a browser is told."""

    @staticmethod
    def prove(key: str, nonce: str, info: RoomInfo) -> str:
        return hmac.new(key.encode(), nonce.encode() + encode(info), "sha256").hexdigest()


class LastStroke(Struct, frozen=True, array_like=True):
    """The last edit of a guest that has not been acknowledged."""

    round: Id
    number: Count
    board_number: BoardNumber = 0


class Hello(Struct, frozen=True, tag="hello"):
    token: Id
    name: Short
    watching: bool = False
    computer: Strength | None = None
    pin: Short = ""
    finished_rounds: Annotated[tuple[Id, ...], Meta(max_length=MAX_ROUNDS)] = ()
    deck: Short = ""
    """The digest of the deck that the guest holds. `finished_rounds` likewise lists the rounds that it holds."""
    seat: SeatId | None = None
    """The id that another host of this room gave the guest. It is used for a new seat, and never opens one."""
    other_tokens: Annotated[tuple[Id, ...], Meta(max_length=MAX_TOKENS)] = ()
    """The hashes of the other tokens that this laptop has had in the room, which keep it out if it was removed."""
    last_stroke: LastStroke | None = None
    language: LanguageCode = ENGLISH_CODE


class Welcome(Struct, frozen=True, tag="welcome"):
    seat: SeatId | None
    round: Short
    taken: Count
    """The number of the seat's last move that the host has taken in that round."""


class TurnedAway(Struct, frozen=True, tag="turned-away", rename={"reason": "rebuff"}):
    reason: RejectReason
    share_port: Port = 0
    """Where a browser can fetch the host's version, if it is shared."""
    protocol: Count = 1
    """The host's protocol number. Release 1.0 leaves it out."""
    moved_to: Address | None = None
    """The room's next host. Only browsers are told, as they cannot search for it."""


class Act(Struct, frozen=True, tag="act"):
    round: Id
    number: Count
    action: AnyAction


class Draw(Struct, frozen=True, tag="draw", omit_defaults=True):
    round: Id
    number: Count
    edit: Edit
    board_number: BoardNumber = 0
    """Named, so that what was drawn offline never lands on the seat's next board."""


class Ack(Struct, frozen=True, tag="ack", omit_defaults=True):
    number: Count
    refusal: Annotated[str, Meta(max_length=200)] = ""


class Hover(Struct, frozen=True, tag="hover", omit_defaults=True):
    """A preview of what the stroke would become if the pen lifted now."""

    round: Id
    shapes: PackedShapes = b""
    refusal: RefusalMark | None = None


class Typing(Struct, frozen=True, tag="typing"):
    """A key was pressed in the field for answers, which holds this text now. No other player is shown it."""

    round: Id
    text: AnswerText = ""


class SetReady(Struct, frozen=True, tag="set-ready"):
    ready: bool


class SetLanguage(Struct, frozen=True, tag="set-language"):
    """The language in which this seat reads words and types them."""

    language: LanguageCode


class Rename(Struct, frozen=True, tag="rename"):
    name: Short


class SetAvatar(Struct, frozen=True, tag="set-avatar"):
    avatar: Avatar


class AddWord(Struct, frozen=True, tag="add-word"):
    """To the party's words. A `Note` says why, if it is not added."""

    text: str = ""


class TakeWordBack(Struct, frozen=True, tag="take-word-back"):
    text: Text


class Leave(Struct, frozen=True, tag="leave"):
    pass


class TakeSeat(Struct, frozen=True, tag="take-seat"):
    """A watcher asks to play. The answer is a new `Welcome`, or a `Note`."""


class Received(Struct, frozen=True, tag="received"):
    """The guest has these rounds now."""

    finished_rounds: Annotated[tuple[Id, ...], Meta(max_length=MAX_ROUNDS)]


class GameEnded(Struct, frozen=True, tag="game-ended"):
    """The game that the host is still playing has ended under another host."""

    match: Id


class GamesHeld(Struct, frozen=True, tag="games-held"):
    """What the guest has of the room's earlier games."""

    matches: Annotated[tuple[Match, ...], Meta(max_length=2 * MAX_GAMES)]


class SendGame(Struct, frozen=True, tag="send-game"):
    """The host has only this much of an earlier game, and asks for the rest."""

    match: Match


class EarlierGame(Struct, frozen=True, tag="earlier-game"):
    """A whole game from the host, or a part of one from a guest."""

    scoresheet: Scoresheet


class BecomeHost(Struct, frozen=True, tag="become-host"):
    open_round: bytes
    """The journal's entries for the open round, as a JSON list."""


class NowHosting(Struct, frozen=True, tag="now-hosting"):
    port: Port = 0


class MissingRound(Struct, frozen=True, tag="missing-round"):
    """A round that another host of this room scored, and this one lacks."""

    match: Id
    finished_round: FinishedRound
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MAX_PLAYERS)] = ()
    """The players of that round."""


class MissingCorrections(Struct, frozen=True, tag="missing-corrections"):
    """Another host of this room made some of these, and this one lacks them."""

    match: Id
    corrections: Corrections


class OwnDeck(Struct, frozen=True, tag="deck"):
    digest: Id
    deck: Deck


class SendDeck(Struct, frozen=True, tag="send-deck"):
    digest: Id
    start: Count


class DeckPiece(Struct, frozen=True, tag="deck-piece"):
    digest: Id
    start: Count
    size: Annotated[int, Meta(ge=0, le=MAX_HOST_MESSAGE)]
    """The size of all the pieces together."""
    content: bytes


class WholeBoard(Struct, frozen=True, tag="board"):
    board: BoardId
    history: BoardHistory


class Edited(Struct, frozen=True, tag="edited"):
    board: BoardId
    edit: Edit


class Hovered(Struct, frozen=True, tag="hovered", omit_defaults=True):
    board: BoardId
    shapes: PackedShapes = b""
    refusal: RefusalMark | None = None


class NotLetIn(Struct, frozen=True, tag="not-let-in"):
    """Tells the host's own window that someone was turned away."""

    reason: RejectReason
    who: Short
    protocol: Count = PROTOCOL
    """The guest's protocol number."""


class NoteCode(StrEnum):
    ROUND_DEALT_AGAIN = "round-dealt-again"
    """The round could not go on without someone who has left."""
    HAND_OVER_FAILED = "hand-over-failed"
    NO_FREE_SEAT = "no-free-seat"
    DRAWING_RESTORED = "drawing-restored"
    """What this player drew offline has replaced their stand-in's drawing."""
    DRAWING_TOO_LATE = "drawing-too-late"
    """The round went on without what this player drew offline."""
    GAME_ENDED_ELSEWHERE = "game-ended-elsewhere"
    WORD_BLANK = "word-blank"
    WORD_TOO_LONG = "word-too-long"
    WORD_REPEATED = "word-repeated"
    WORD_TOO_LATE = "word-too-late"
    OWN_WORDS_FULL = "own-words-full"
    PARTY_WORDS_FULL = "party-words-full"


class Note(Struct, frozen=True, tag="note"):
    """Something that has happened and needs explaining."""

    code: NoteCode
    who: Short = ""


Request = SetReady | React | Rename | TakeSeat | Typing | AddWord | TakeWordBack
"""What a screen may ask of the host, besides moves."""
FromGuest = (
    Knock
    | Hello
    | Act
    | Draw
    | Hover
    | Request
    | SetAvatar
    | SetLanguage
    | Leave
    | Received
    | MissingRound
    | MissingCorrections
    | GameEnded
    | GamesHeld
    | EarlierGame
    | SendDeck
    | NowHosting
    | Command
)
FromHost = (
    Greeting
    | Welcome
    | TurnedAway
    | RoomState
    | OwnDeck
    | FinishedRound
    | Scene
    | WholeBoard
    | Edited
    | Hovered
    | Reacted
    | Ack
    | NotLetIn
    | Note
    | DeckPiece
    | SendGame
    | EarlierGame
    | BecomeHost
)

from_guest: Decoder[FromGuest] = Decoder(FromGuest)
from_host: Decoder[list[FromHost]] = Decoder(list[FromHost])
decode_room_info: Decoder[RoomInfo] = Decoder(RoomInfo)
