"""Host and guest give each other the rounds that only one of them has, so that every saved game ends up whole.

The current game: the host sends its rounds with the room's state, and a guest sends any others (`MissingRound`,
`MissingCorrections`) when it is let in. Earlier games: a guest lists what it has (`GamesHeld`), and the host asks for
what it lacks itself (`SendGame`) and sends what the guest lacks (`EarlierGame`).
"""

from msgspec.structs import replace

from circline.room.host.ledger import Ledger
from circline.room.host.peer import Peer
from circline.room.host.peers import Peers
from circline.room.host.referee import Referee
from circline.room.host.rivals import Rivals
from circline.room.model.archive import Archive
from circline.room.model.room_state import Match
from circline.room.protocol.commands import EndGame
from circline.room.protocol.messages import (
    EarlierGame,
    GameEnded,
    GamesHeld,
    MissingCorrections,
    MissingRound,
    Note,
    NoteCode,
    SendGame,
)


class HostExchange:
    def __init__(self, ledger: Ledger, referee: Referee, peers: Peers, rivals: Rivals, archive: Archive) -> None:
        self._ledger, self._referee, self._peers, self._rivals, self._archive = ledger, referee, peers, rivals, archive

    def take_current(self, peer: Peer, message: MissingRound | MissingCorrections | GameEnded) -> None:
        """News of the current game from its time under another host."""
        room = self._ledger.room_state
        if not self._rivals.may_have_existed or not room.is_current(message.match):
            return
        if isinstance(message, MissingRound):
            self._referee.adopt(message.finished_round, message.seats)
        elif isinstance(message, MissingCorrections):
            self._ledger.add_corrections(message.corrections)
        elif room.is_playing:
            self._referee.apply_command(EndGame())
            sender = room.seat(peer.seat) or peer.as_watcher
            self._peers.tell_owner(Note(NoteCode.GAME_ENDED_ELSEWHERE, sender.name if sender else ""))

    def take_earlier(self, peer: Peer, message: GamesHeld | EarlierGame) -> None:
        room, is_believed = self._ledger.room_state, self._rivals.may_have_existed
        match message:
            case GamesHeld(matches) if not peer.inside:
                peer.games = {match.id: match for match in matches}
                for theirs in peer.games.values() if is_believed else ():
                    ours = self._archive.get(theirs).match
                    if _has_more(theirs, ours) and not room.is_current(theirs.id):
                        peer.say([SendGame(ours)])
                self._send_lacking(peer)
            case EarlierGame(part) if is_believed:
                if part.is_valid() and not room.is_current(part.match.id):
                    self._archive.add(replace(part, me=None), only_relaying=True)
                # The last part of a game has no rounds.
                if not part.finished_rounds:
                    for each in self._peers.admitted:
                        self._send_lacking(each)

    def _send_lacking(self, peer: Peer) -> None:
        """Send the games of which the peer lacks something, if it holds part of them or played in them."""
        if peer.games is None:
            return
        room = self._ledger.room_state
        for scoresheet in self._archive.earlier_games(room.games, room.match):
            ours, theirs = scoresheet.match, peer.games.get(scoresheet.match.id)
            if theirs is None:
                is_lacking = any(player.id == peer.seat for player in scoresheet.players)
            else:
                is_lacking = _has_more(ours, theirs) or (not _has_more(theirs, ours) and ours.rounds != theirs.rounds)
            if is_lacking:
                peer.games[ours.id] = ours
                peer.say([EarlierGame(replace(scoresheet, me=None))])


def _has_more(one: Match, other: Match) -> bool:
    return one.over > other.over or not set(one.rounds) <= set(other.rounds) or other.lacks_corrections_of(one)
