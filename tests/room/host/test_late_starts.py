"""Nobody leads by having missed rounds."""

from circline.games.kontour.values import Answer, Choose
from circline.i18n import ENGLISH
from circline.present.presenter import present
from circline.present.viewer import Device, Selection, Viewer
from circline.room.protocol.commands import Correct
from tests.rigs.party import Party


def test_a_latecomer_starts_level_with_the_last_of_a_game_below_zero():
    party = Party()
    ann, _, _ = party.gather(3)
    party.start()
    party.score_round()
    ann.say(Correct(ann.rounds[0], ann.seat, 1))
    party.score_round()
    di = party.join("Di")
    party.score_round()
    party.move_on()
    results = di.scoresheet.results()
    assert results["totals"] == {"Ann": -9, "Bob": -10, "Cy": -10, "Di": -10}
    assert (results["rounds"][2]["late_starts"], results["rounds"][2]["points"]["Di"]) == ({"Di": -6}, -10)
    page = present(Viewer(di.status, di.snapshot, ENGLISH, Selection(), Device()))
    assert page.bar.prompt == "Missed rounds count as the lowest score: Di −6."
    party.score_round()
    assert di.scoresheet.totals()[di.seat] == -14


def test_a_latecomer_is_given_nothing_in_a_game_above_zero():
    party = Party()
    ann, bob, cy = party.gather(3, "kontour")
    party.start()
    ann.do(Choose(hard=False))
    bob.do(Answer(ann.view.word.text))
    ann.say(Correct(ann.rounds[0], cy.seat, 1))
    di = party.join("Di")
    party.score_round()
    assert di.scoresheet.totals() == {0: 1, 1: 1, 2: 1, 3: 0}


def test_a_leaver_sinks_with_the_last_of_a_game_below_zero():
    party = Party()
    ann, _, _, di = party.gather(4)
    party.start()
    party.score_round()
    di.session.leave()
    party.wait()
    party.score_round()
    party.score_round()
    results = ann.scoresheet.results()
    assert ann.scoresheet.is_valid()
    assert results["totals"] == dict.fromkeys(("Ann", "Bob", "Cy", "Di"), -10)
    assert [each["points"]["Di"] for each in results["rounds"]] == [-4, -3, -3]
