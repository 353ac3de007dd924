"""A correction reaches every laptop and every file, and none of them loses it."""

import pytest

from circline.room.client.join_request import JoinRequest
from circline.room.model.corrections import MAX_CORRECTIONS
from circline.room.model.room_state import RoomState
from circline.room.protocol.commands import BackToLobby, Correct, EndGame, Pause
from circline.storage.gallery import store_game
from circline.storage.games import game_path, load_game
from tests.rigs.on_disk import PersonOnDisk
from tests.rigs.party import Party


def after_one_round(party):
    party.start()
    party.score_round()
    party.host.say(Pause(True))
    return party.host.rounds[0]


def saved(person):
    (scoresheet,) = person.store.games.values()
    return scoresheet


@pytest.fixture
def party():
    party = Party()
    party.gather(4, "kontour")
    after_one_round(party)
    return party


def test_only_the_host_corrects_and_only_so_often(party):
    ann, bob, *_ = party.people
    bob.say(Correct(ann.rounds[0], bob.seat, 1))
    for _ in range(MAX_CORRECTIONS + 2):
        ann.say(Correct(ann.rounds[0], 2, 1))
    assert saved(bob).totals() == {0: 0, 1: 0, 2: MAX_CORRECTIONS, 3: 0}


def test_a_guest_who_was_away_gets_it_even_after_the_game(party):
    ann, bob, *_ = party.people
    bob.cut_off()
    for command in (Correct(ann.rounds[0], 1), EndGame(), BackToLobby()):
        ann.say(command)
    party.wait(10)
    party.wifi.mend(bob.ip)
    party.settle(*party.people)
    assert saved(bob).totals() == {0: 1, 1: 1, 2: 0, 3: 0}


def test_one_who_missed_it_takes_over_and_is_given_it(party):
    ann, bob, cy, di = party.people
    bob.cut_off()
    ann.say(Correct(ann.rounds[0], 3, 1))
    party.wait(10)
    ann.kill()
    party.wifi.mend(bob.ip)
    bob.take_over()
    bob.say(Correct(bob.rounds[0], 2, 1))
    party.settle(bob, cy, di)
    totals = {0: 0, 1: 0, 2: 1, 3: 1}
    assert [(each.scoresheet.totals(), saved(each).totals()) for each in (bob, cy, di)] == [(totals, totals)] * 3


def test_it_outlasts_a_crash_and_an_older_copy_of_the_game(home):
    party = Party()
    ann = PersonOnDisk(party, JoinRequest("Ann"), home)
    ann.session.open_room(RoomState.create("Room", party.rng, game="kontour"))
    party.wait()
    party.join("Bob"), party.join("Cy")
    round_id = after_one_round(party)
    before = ann.scoresheet
    ann.say(Correct(round_id, 2, 1))
    ann.kill()
    store_game(home, before)
    assert load_game(game_path(home, before.match)).results()["totals"] == {"Ann": 0, "Bob": 0, "Cy": 1}
    game_path(home, before.match).unlink()
    ann.restart()
    party.wait()
    assert ann.scoresheet.totals() == {0: 0, 1: 0, 2: 1}
    assert ann.scoresheet.finished_rounds[0].as_played == before.finished_rounds[0].outcome
    ann.kill()
