"""What only the host's own window may ask. The host knows that window by its in-memory link, which nobody can fake."""

from msgspec import Struct

from circline.games.rules import Points, SeatId
from circline.room.model.fields import Count, Id, Options, Pin, Short, Team
from circline.room.model.players import Strength
from circline.words.deck import Deck, Text


class Configure(Struct, frozen=True, tag="configure"):
    """Changes only what it names, so that the second of two quick taps does not undo the first."""

    game: Short | None = None
    options: Options = {}
    round_limit: Count | None = None


class UseDeck(Struct, frozen=True, tag="use-deck"):
    deck: Deck | None
    mixed: bool = False
    theme: Short = ""


class RemoveWords(Struct, frozen=True, tag="remove-words"):
    """From the party's words, whoever added them."""

    texts: tuple[Text, ...]


class SetAccess(Struct, frozen=True, tag="set-access"):
    locked: bool
    pin: Pin


class AllowBrowsers(Struct, frozen=True, tag="allow-browsers"):
    allowed: bool


class ReleaseSeat(Struct, frozen=True, tag="release-seat"):
    """Lets a browser that has lost its token take this seat back, by its name."""

    seat: SeatId


class MoveToTeam(Struct, frozen=True, tag="move-to-team"):
    seat: SeatId
    team: Team


class AddComputer(Struct, frozen=True, tag="add-computer"):
    strength: Strength


class StandIn(Struct, frozen=True, tag="stand-in"):
    seat: SeatId


class Remove(Struct, frozen=True, tag="remove"):
    seat: SeatId


class RemoveWatcher(Struct, frozen=True, tag="remove-watcher"):
    id: Id


class LetBack(Struct, frozen=True, tag="let-back"):
    id: Id


class PassHosting(Struct, frozen=True, tag="pass-hosting"):
    """The host leaves, and the player in this seat hosts instead."""

    seat: SeatId


class Start(Struct, frozen=True, tag="start"):
    pass


class MoveOn(Struct, frozen=True, tag="move-on"):
    step: Short


class SkipRound(Struct, frozen=True, tag="skip-round"):
    round: Short


class Pause(Struct, frozen=True, tag="pause"):
    paused: bool


class Hurry(Struct, frozen=True, tag="hurry"):
    hurried: bool


class SetCorrecting(Struct, frozen=True, tag="set-correcting"):
    """The next round waits while the host corrects the last."""

    correcting: bool


class Correct(Struct, frozen=True, tag="correct"):
    """The fields are those of a `Correction`."""

    round: Id
    seat: SeatId | None
    points: Points = 0


class ShowBeat(Struct, frozen=True, tag="show-beat"):
    """Turn a reveal to this beat. It names no direction, as the reveal may have gone on since the host looked."""

    round: Short
    beat: Count
    held: bool


class EndGame(Struct, frozen=True, tag="end-game"):
    pass


class BackToLobby(Struct, frozen=True, tag="back-to-lobby"):
    pass


LobbyCommand = (
    Configure
    | UseDeck
    | RemoveWords
    | SetAccess
    | AllowBrowsers
    | ReleaseSeat
    | MoveToTeam
    | AddComputer
    | StandIn
    | Remove
    | RemoveWatcher
    | LetBack
)
GameCommand = Start | MoveOn | SkipRound | Pause | Hurry | ShowBeat | SetCorrecting | Correct | EndGame | BackToLobby
Command = LobbyCommand | GameCommand | PassHosting
