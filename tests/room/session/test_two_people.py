"""Two people play Kontour together."""

import pytest

from circline.games.kontour.values import Answer, Choose
from circline.room.protocol.commands import Configure, Start, UseDeck
from circline.room.protocol.scene import Hold, Lobby
from tests.rigs.page_player import page_as_json
from tests.rigs.virtual_game import plain_list


@pytest.fixture
def pair(party):
    return party.gather(2, "kontour")


def play(party, pair, solved):
    """A whole game, in which so many hard words are guessed. Returns who drew."""
    party.start()
    artists = []
    while not pair[0].is_finished:
        artist, guesser = sorted(pair, key=lambda each: each.seat not in each.stage.awaited)
        artists.append(artist.seat)
        artist.do(Choose(hard=True))
        if len(artists) <= solved:
            guesser.do(Answer(artist.view.word.text))
        party.until(lambda: pair[0].phase == "choosing" or pair[0].is_finished)
        party.wait()
    return artists


def test_they_take_turns_with_their_own_deck_and_share_the_score(party, pair):
    ann, bob = pair
    ann.say(UseDeck(plain_list(12)))
    assert play(party, pair, solved=5) == [ann.seat, bob.seat] * 6
    results = bob.scoresheet.results()
    assert results["teams"] == [{"team": 1, "players": ["Ann", "Bob"], "total": 15, "place": 1}]
    assert results["winners"] == results["players"] == ["Ann", "Bob"]
    assert all(entry["word"].startswith("word ") for entry in results["rounds"])
    assert "15 points together!" in page_as_json(bob.snapshot)


def test_their_best_is_the_score_to_beat_under_the_same_rules(party, pair):
    ann, bob = pair
    for solved, to_beat, is_best in ((2, 0, False), (1, 6, False), (3, 6, True)):
        play(party, pair, solved)
        assert (bob.scoresheet.match.to_beat, "A new best" in page_as_json(bob.snapshot)) == (to_beat, is_best)
    ann.say(Configure(options={"kontour.clock": 90}))
    party.start()
    assert bob.scoresheet.match.to_beat == 0


def test_the_other_games_wait_for_a_third_and_say_what_two_can_play(party, pair):
    ann, _ = pair
    ann.say(Configure("pikto"))
    ann.say(Start())
    assert isinstance(ann.stage, Lobby)
    assert "Waiting for one more player. You are enough for" in page_as_json(ann.snapshot)


def test_the_game_pauses_for_one_and_goes_on_for_two(party, pair):
    ann, bob = pair
    party.start_drawing()
    bob.kill()
    party.until(lambda: ann.scene.hold is Hold.TOO_FEW)
    assert "The game needs 2 players" in page_as_json(ann.snapshot)
    bob.restart()
    party.until(lambda: ann.scene.hold is None)


def test_the_guest_takes_over_and_goes_on_when_the_host_is_back(party, pair):
    ann, bob = pair
    party.start()
    party.score_round()
    ann.kill()
    bob.take_over()
    assert bob.scene.hold is Hold.TOO_FEW
    ann.restart()
    party.settle(ann, bob)
    party.play_out(ann, bob)
    assert len(ann.rounds) == 12
    assert ann.scoresheet.results() == bob.scoresheet.results()


def test_a_contest_of_three_does_not_become_a_game_for_two(party):
    ann, _, cy = party.gather(3, "kontour")
    party.start_drawing()
    cy.session.leave()
    party.until(lambda: ann.scene.hold is Hold.TOO_FEW)
    assert ann.scoresheet.match.teams == 0
