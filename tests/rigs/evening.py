"""One seeded evening of several games in which everything goes wrong, on laptops that keep real files."""

import logging
import random
from contextlib import contextmanager

from circline.games.registry import GAMES
from circline.room.model.room_state import RoomState
from circline.room.protocol.commands import UseDeck
from tests.fuzz.recordings import DECK
from tests.rigs.evening_faults import DELIVERY_SECONDS, Faults
from tests.rigs.evening_habits import Habits
from tests.rigs.evening_people import People
from tests.rigs.party import Party

_HOUR = 60 * 60
_SECONDS_BETWEEN_FAULTS = 25
_STORM_SECONDS = 900
_CALM_SECONDS = _HOUR
_GLANCE_SECONDS = 4
"""How often people look at their screens, and act on what they see."""

KINDS = {
    "usual": ([3, 3, 3, 4, 5], GAMES, {}),
    "teams": ([5, 6], ("pikto", "kontour"), {"pikto.teams": 2, "kontour.teams": 3}),
    "tables": ([13], ("pikto", "pictomania"), {}),
    "chains": ([4, 6], ("whispers",), {}),
    "two": ([1], ("kontour",), {"kontour.teams": 1}),
}
"""How many guests may come, which games they play, and with which options."""


class Evening:
    def __init__(self, seed, folder, tell=lambda line: None, kind="usual"):
        """`tell` is given the evening's story, line by line."""
        self._rng = random.Random(f"evening {seed}")
        self._party = Party(self._rng.random())
        self._people = People(self._party, folder, tell)
        self.tally, self._auditor = self._people.tally, self._people.auditor
        self._guests, games, options = KINDS[kind]
        self._habits = Habits(self._people, self._rng, games, options)
        self._faults = Faults(self._people, self._rng, most_people=max(self._guests) + 3)
        self._has_own_deck = self._rng.random() < 0.3

    def play(self):
        """Returns how often each thing happened."""
        self._party.on_change = self._people.see
        try:
            with _failing_on_logged_errors():
                self._gather()
                self._storm()
                self._calm()
                self._auditor.check_end(self._people.running(), self._people.lost)
                self._close()
                self._return_hours_later()
        finally:
            for person in self._party.people:
                person.store.die()
        self.tally["evenings"] += 1
        return self.tally

    def _gather(self):
        party, rng = self._party, self._rng
        ann = self._people.new_person()
        ann.session.open_room(RoomState.create("Room", party.rng))
        party.wait()
        for _ in range(rng.choice(self._guests)):
            self._people.new_person().session.join(ann.address)
        if rng.random() < 0.15:
            self._people.new_person(watching=True).session.join(ann.address)
        if self._has_own_deck:
            ann.say(UseDeck(DECK))
        party.wait()
        self._habits.start_game(ann)
        party.wifi.delay = lambda: rng.uniform(0.5, 3) if rng.random() < 0.03 else rng.uniform(0.001, 0.05)
        party.wifi.repeats = self._faults.repeats

    def _storm(self):
        end = self._people.now + _STORM_SECONDS
        while self._people.now < end and (
            self._habits.games_left or not all(each.is_finished for each in self._people.running())
        ):
            self._pass(self._rng.expovariate(1 / _SECONDS_BETWEEN_FAULTS))
            if self._people.running():
                self._faults.cause_one()

    def _calm(self):
        end = self._people.now + _CALM_SECONDS
        settled_at = None
        # A dead host's links look alive for a while, and rounds may be on their way to the new one.
        while settled_at is None or self._people.now < settled_at + 30:
            assert self._people.now < end, f"The evening did not end: {self._party.people}"
            self._pass(_GLANCE_SECONDS)
            settled_at = (settled_at or self._people.now) if self._is_settled() else None

    def _is_settled(self):
        is_over = all(person.is_online and person.is_finished for person in self._people.running())
        is_calm = not self._party.wifi.islands and not any(self._people.away.values())
        return is_over and is_calm and len(self._people.hosts()) == 1 and not self._habits.games_left

    def _close(self):
        self._people.note("rooms closed", host := self._party.host)
        host.session.close_room()
        self._party.wait(DELIVERY_SECONDS)
        assert not self._people.running(), f"{self._people.running()} are still in a room that is closed"
        self._habits.let_ended_apps_go()
        self._people.away = dict.fromkeys(self._people.away)

    def _return_hours_later(self):
        """The lost host resumes its old game if it is offered, and friends who saw the evening out join it."""
        if (stale := self._people.lost) is None:
            return
        self._party.wait(self._rng.choice([0.1, 2, 6, 24, 365 * 24]) * _HOUR)
        self._people.launch(stale)
        if not self._habits.resume(stale):
            self._people.note("stale rooms not offered", stale)
            self._auditor.check_retired(stale)
            return
        self._people.note("stale hosts back after the room closed", stale)
        for friend in self._rng.sample([each for each in self._party.people if each is not stale], 2):
            self._people.launch(friend)
            friend.session.join(stale.address)
            self._auditor.forget_window(friend)
        self._pass(40)

    def _pass(self, seconds):
        while seconds > 0:
            # The instant in which a round is on its way to the guests is the worst for a fault.
            if self._run(min(seconds, _GLANCE_SECONDS), until_a_round_ends=self._rng.random() < 0.1):
                self._party.wait(self._rng.uniform(0, 0.04))
                return
            seconds -= _GLANCE_SECONDS
            self._auditor.check_disks(self._people.running())
            self._habits.glance()

    def _run(self, seconds, *, until_a_round_ends):
        ledgers = [
            (host.session.host.ledger, len(host.session.host.ledger.finished_rounds)) for host in self._people.hosts()
        ]
        if not until_a_round_ends:
            return self._party.clock.run(seconds)
        return self._party.clock.run(
            seconds, lambda: any(len(each.finished_rounds) > rounds for each, rounds in ledgers)
        )


@contextmanager
def _failing_on_logged_errors():
    """The disk thread logs what it did not expect, and carries on."""
    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
    assert not errors, errors[0]
