"""What must hold throughout an `Evening` and at its end, of what the laptops show and of what they store."""

from collections import defaultdict

from circline.geometry.board import Edit
from circline.room.protocol.codec import encode
from tests.rigs.disk_auditor import DiskAuditor

_A_NIGHT = 12 * 60 * 60


class EveningAuditor:
    def __init__(self, party, tally):
        self._party, self._tally = party, tally
        self.disks = {}
        self.shown = {}
        """The game and the points of every round that any window has shown, by the round's id."""
        self.wiped = set()
        """Those whose folder has been deleted. With it may go their ticket, and so their seat."""
        self._shown_alone = set()
        self._scoresheets, self._games_seen, self._seats = {}, defaultdict(list), {}
        self._drawn, self._laptops_in = defaultdict(set), defaultdict(set)
        self._harmed_at = {}
        self._saved_before_harm = defaultdict(list)
        """The galleries that each run of an app has had, just before its files were harmed."""

    def follow(self, person):
        self.disks[person] = disk = DiskAuditor(person.home, self._party.clock)
        person.on_written = disk.check

    def note_moves(self, person):
        """Call it after each launch."""
        submit = person.session.submit

        def note(round_id, move):
            if isinstance(move, Edit):
                self._drawn[person].update(encode(item.shape) for item in move.added)
            submit(round_id, move)

        person.session.submit = note

    def note_harm(self, person):
        """Its gallery may lack what its window shows, until the app has more to save."""
        self._saved_before_harm[person.session].append(dict(self.disks[person].games))
        self._harmed_at[person] = person.scoresheet

    def note_wipe(self, person):
        self.note_harm(person)
        self.wiped.add(person)
        self.disks[person].forget()

    def forget_window(self, person):
        """One who joins an old room on purpose may see its old game."""
        self._games_seen[person].clear()

    def check_window(self, person):
        if (
            (scoresheet := person.scoresheet) is None
            or scoresheet is self._scoresheets.get(person)
            or not person.is_online
        ):
            return
        self._scoresheets[person], match = scoresheet, scoresheet.match
        for round_ in scoresheet.finished_rounds:
            if round_.id not in self.shown:
                self._check_second_copy(person, round_.id)
            points = round_.outcome and round_.outcome.points
            first = self.shown.setdefault(round_.id, (match.id, points))
            assert first == (match.id, points), f"{person} shows other points for round {round_.id}"
        seen = self._games_seen[person]
        if scoresheet.me is not None or person.is_hosting:
            self._laptops_in[match.id].add(person)
        if match.id not in seen:
            seen.append(match.id)
        elif match.id != seen[-1]:
            self._check_going_back(person, seen[-1], match)
            seen.append(match.id)
        if person not in self.wiped and any(player.id == scoresheet.me for player in scoresheet.players):
            seat = self._seats.setdefault((person, match.id), scoresheet.me)
            assert seat == scoresheet.me, f"{person} has a second seat in game {match.id}"

    def check_disks(self, running):
        for person in running:
            disk, scoresheet = self.disks[person], person.scoresheet
            if (
                scoresheet
                and scoresheet.finished_rounds
                and not person.is_writing
                and not self._was_saved_before_harm(person, scoresheet)
            ):
                stored = disk.games.get(scoresheet.match.id)
                assert stored, f"{person} has not saved the game that it shows"
                assert stored.rounds.keys() >= set(scoresheet.match.rounds), (
                    f"{person} has not saved a round that it shows"
                )
                assert stored.is_finished or not scoresheet.match.over, f"{person} has not saved the end that it shows"

    def check_resume(self, person, room, warnings):
        """`warnings` are those since the tap on Resume."""
        disk, match = self.disks[person], room.ledger.room_state.match
        assert self._party.clock.time() - disk.written_at[str(room.path)] < _A_NIGHT, "A stale room was offered"
        if match and (stored := disk.games.get(match.id)):
            assert match.over or not stored.is_finished, f"{person} was offered a game that it knows to be finished"
            assert stored.rounds.keys() <= set(match.rounds), f"{person} resumed without rounds that it has saved"
        if disk.was_damaged(room.path):
            assert any("damaged" in text for text in warnings), f"{person} was not told of its damaged journal"
            self._tally["damaged journals resumed"] += 1

    def check_retired(self, person):
        """The rounds of a room that is no longer offered must be in the gallery."""
        disk = self.disks[person]
        missing = disk.rounds - set(_in_gallery(disk))
        assert person in self._harmed_at or not missing, f"The rounds {missing} never reached {person}'s gallery"

    def check_end(self, present, lost):
        """`present` are together in one room whose game is over. The laptop that is `lost` does not count."""
        first, *others = [person.scoresheet for person in present]
        assert all(scoresheet.results() == first.results() for scoresheet in others), (
            "The laptops show different results"
        )
        assert first.is_valid()
        for disk in self.disks.values():
            disk.check()
        stored = {id_ for person, disk in self.disks.items() if person is not lost for id_ in _in_gallery(disk)}
        for id_ in self.shown.keys() - stored:
            assert id_ in self._shown_alone, f"Round {id_} is in no gallery, though two laptops were connected"
            self._tally["rounds excused"] += 1
        held_here = {id_ for person in present for id_ in _in_gallery(self.disks[person])}
        missing = {id_ for id_ in held_here if self._game_of(id_) == first.match.id} - set(first.match.rounds)
        assert not missing, f"The last game does not count the rounds {missing}"
        self._check_earlier_games(present)
        for person, disk in self.disks.items():
            shapes = {encode(shape) for best in disk.bests.values() for shape in best}
            assert shapes <= self._drawn[person], f"{person} has a personal best that it did not draw"
        self._tally.update(rounds=len(self.shown), games=len({game for game, _ in self.shown.values()}))

    def _was_saved_before_harm(self, person, scoresheet):
        match = scoresheet.match
        saved = filter(None, (games.get(match.id) for games in self._saved_before_harm[person.session]))
        was_whole = any(game.rounds.keys() >= set(match.rounds) and game.is_finished >= match.over for game in saved)
        return was_whole or self._harmed_at.get(person) == scoresheet

    def _game_of(self, round_id):
        return self.shown.get(round_id, (None,))[0]

    def _check_second_copy(self, person, round_id):
        """A guest has a round from its host. A host must not show one that none of its connected guests has."""
        if not person.is_hosting:
            return
        others = [each for each in self._party.people if each is not person]
        if any(
            round_id in each.session.guest.replica.finished_rounds or round_id in self.disks[each].rounds
            for each in others
        ):
            return
        connected = [each for each in others if is_connected(each, person)]
        assert not connected, f"{person} shows round {round_id} before any of {connected} has it"
        self._shown_alone.add(round_id)

    def _check_going_back(self, person, later_game, match):
        """Two rooms that have split may each start a game. One that was seen to finish never comes back.

        Only a laptop that went on alone with computers, and its watchers, may return to the others' game.
        """
        if len(self._laptops_in[later_game]) < 2:
            self._tally["returns from a lone laptop's game"] += 1
            return
        stored = self.disks[person].games.get(match.id)
        assert not (stored and stored.is_finished), f"{person} has gone back to the finished game {match.id}"

    def _check_earlier_games(self, present):
        finished = {id_ for each in present for id_, game in self.disks[each].games.items() if game.is_finished}
        for person in present:
            games = self.disks[person].games
            unfinished = [id_ for id_ in finished & games.keys() if not games[id_].is_finished]
            assert person in self._harmed_at or not unfinished, f"{person} never learnt the end of {unfinished}"


def is_connected(guest, host):
    """Whether each of the two counts on the link between them, and frames get through."""
    return (
        guest.is_online
        and not guest.is_hosting
        and guest.status.address == host.address
        and guest.seat in host.scene.present
        and guest.party.wifi.reaches(guest.adapter, host.adapter)
    )


def _in_gallery(disk):
    return [id_ for game in disk.games.values() for id_ in game.rounds]
