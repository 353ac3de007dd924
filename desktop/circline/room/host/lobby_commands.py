"""The host's changes to the room itself: its game, its deck, its lock and PIN, and its seats."""

from collections.abc import Collection

from msgspec.structs import replace

from circline.games.registry import GAMES
from circline.games.rules import TEAM_LENGTH, SeatId
from circline.room.host.ledger import Ledger
from circline.room.model.fields import digest
from circline.room.model.players import NamedGuest, Strength
from circline.room.model.room_state import DeckInfo, RoomState
from circline.room.model.teams import with_player_moved
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import (
    AddComputer,
    AllowBrowsers,
    Configure,
    LetBack,
    LobbyCommand,
    MoveToTeam,
    ReleaseSeat,
    Remove,
    RemoveWatcher,
    RemoveWords,
    SetAccess,
    StandIn,
    UseDeck,
)
from circline.room.protocol.messages import OwnDeck
from circline.words.spelling import identity

COMPUTER_NAMES = (
    "Compass", "Ruler", "Stencil", "Chalk", "Crayon", "Quill",
    "Pastel", "Marker", "Easel", "Palette", "Charcoal", "Protractor",
    "Pencil", "Brush", "Roller", "Canvas", "Inkwell", "Nib",
    "Sponge", "Scissors", "Template", "Graphite", "Sketchbook", "Sharpener",
)  # fmt: skip
"""They are stored as they are, and also serve as the codes from which a screen translates them."""


def apply_lobby_command(
    ledger: Ledger, command: LobbyCommand, present: Collection[SeatId], watchers: Collection[NamedGuest]
) -> None:
    room = ledger.room_state
    match command:
        case Configure(game, options, round_limit) if game in (None, *GAMES) and not room.is_playing:
            round_limit = room.round_limit if round_limit is None else round_limit
            known = {
                option.key
                for rules in GAMES.values()
                for option in (*rules.options, rules.length_option, TEAM_LENGTH)
                if option
            }
            options = {key: value for key, value in (room.options | options).items() if key in known}
            room = replace(room, game=game or room.game, options=options, round_limit=round_limit)
        case UseDeck(None, theme=theme) if not room.is_playing:
            room = replace(room, deck=None, theme=theme)
        case UseDeck(deck, mixed, theme) if deck and not room.is_playing:
            note = DeckInfo(deck.name[:100], digest(encode(deck)), len(deck.vocabulary), mixed)
            if ledger.deck is None or ledger.deck.digest != note.digest:
                ledger.commit(OwnDeck(note.digest, deck))
            room = replace(room, deck=note, theme=theme)
        case RemoveWords(texts):
            removed = set(map(identity, texts))
            room = replace(room, party_words=tuple(w for w in room.party_words if identity(w.text) not in removed))
        case SetAccess(locked, pin):
            room = replace(room, locked=locked, pin=pin.strip())
        case AllowBrowsers(allowed):
            room = replace(room, browsers=allowed)
        case ReleaseSeat(id_) if id_ != room.host and (seat := room.seat(id_)) and seat.token_hash:
            room = room.with_seat_changed(id_, released=seat.stand_in or id_ not in present)
        case MoveToTeam(id_, team):
            room = with_player_moved(room, id_, team)
        case AddComputer(strength):
            room = with_computer(room, strength)
        case StandIn(id_) if id_ not in present and (seat := room.seat(id_)) and not seat.played_by_host:
            room = room.with_seat_changed(id_, stand_in=True, computer=Strength.KEEN)
        case Remove(id_) if id_ != room.host and (seat := room.seat(id_)):
            room = vacate(ledger, id_)
            room = room.with_token_dead(NamedGuest(seat.token_hash, seat.name)) if seat.token_hash else room
        case RemoveWatcher(id_) if watcher := next((each for each in watchers if each.id == id_), None):
            room = room.with_token_dead(watcher)
        case LetBack(id_) if id_ in room.dead_tokens:
            room = room.with_token_revived(id_).with_unseated(id_)
    ledger.amend(room)


def with_computer(room: RoomState, strength: Strength) -> RoomState:
    if room.is_full:
        return room
    return room.with_new_seat(computer_name(room), computer=strength)


def computer_name(room: RoomState) -> str:
    taken = {seat.name for seat in room.seats}
    return next((name for name in COMPUTER_NAMES if name not in taken), COMPUTER_NAMES[0])


def vacate(ledger: Ledger, seat: SeatId) -> RoomState:
    """The room without this player, who stays on the scoreboard of a game that they have played in."""
    room = ledger.room_state.with_unseated(*(each.token_hash for each in ledger.room_state.seats if each.id == seat))
    return room.with_seat_changed(seat, removed=True) if ledger.has_dealt_in(seat) else room.without_seats([seat])
