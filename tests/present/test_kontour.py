import pytest

from circline.games.kontour.values import Credit
from circline.games.rules import Refusal
from circline.present.parts.boards import Feed
from circline.present.parts.controls import Entry, PlayerChoice, Secret, Text, Tone
from circline.present.parts.page import Cue
from circline.room.model.players import Strength
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


@pytest.fixture
def game():
    return VirtualGame("kontour", 3)


def test_the_artist_chooses_while_the_others_are_told_whom_they_wait_for(game):
    a, b, _ = PagePlayer.all_of(game)
    view = game.people[0].view
    assert [(each.label, each.detail) for each in a.page.body.buttons] == [
        (view.easy.text, "easy: 1 point"),
        (view.hard.text, "hard: 2 points"),
    ]
    assert (b.page.body.title, b.prompt) == ("A is choosing a word", "Waiting for A.")
    a.tap("swap")
    assert not a.button("swap").enabled


def test_a_hidden_word_is_not_on_the_page_and_stays_hidden_for_the_round(game):
    a, *_ = PagePlayer.all_of(game)
    word = f'"{game.people[0].view.easy.text}"'
    a.tap("hide")
    assert word not in a.json
    a.tap("easy")
    assert word not in a.json
    a.do(a.parts(Secret)[0].action)
    assert word in a.json


def test_a_guesser_sees_the_lines_left_and_the_feed_and_then_who_scored(game):
    a, b, c = PagePlayer.all_of(game)
    a.tap("hard")
    game.people[0].draw_lines(14)
    assert b.parts(Text)[0].text == "1 line left"
    b.type("zzz")
    assert [(line.player.name, line.text) for line in c.parts(Feed)[0].lines] == [("B", "zzz")]
    b.type("  ")
    assert b.notes == ["Type a word first."]
    c.type(a.parts(Secret)[0].word)
    assert a.prompt == b.prompt == "C got it: +1. A drew it: +2."
    assert a.cues == [Cue.ROUND_START, Cue.GUESSED, Cue.RIGHT]


def test_a_credit_stops_the_guessing_and_can_be_taken_back_once(game):
    a, b, _ = PagePlayer.all_of(game)
    a.tap("easy")
    for may_take_back in (True, False):
        a.do(a.parts(PlayerChoice)[0].players[0].action)
        assert (b.prompt, b.parts(Entry)[0].enabled) == ("B said it!", False)
        assert bool(a.button("take-back")) is may_take_back
        if may_take_back:
            a.tap("take-back")


def test_a_computer_cannot_have_said_it_aloud():
    game = VirtualGame("kontour", 2, computers=[Strength.GENTLE])
    a, _ = PagePlayer.all_of(game)
    a.tap("easy")
    assert [each.player.name for each in a.parts(PlayerChoice)[0].players if each.action] == ["B"]
    assert game.people[0].do(Credit(2)) == Refusal.NOT_NOW


def test_the_artist_sees_a_near_miss_and_can_accept_it_after_other_guesses(game):
    a, b, c = PagePlayer.all_of(game)
    a.tap("easy")
    near = f"very small {a.parts(Secret)[0].word}"
    c.type(near)
    c.type("zzz")
    assert [(line.text, line.tone) for line in a.parts(Feed)[0].lines] == [(near, Tone.ACCENT), ("zzz", Tone.PLAIN)]
    assert near not in b.json
    callers = a.parts(PlayerChoice)[0].players
    assert [each.note for each in callers] == ["", near]
    a.do(callers[1].action)
    game.wait(3.1)
    assert b.prompt == "C got it: +1. A drew it: +1."


def test_a_word_left_in_the_field_counts_for_whoever_had_it_first(game):
    a, b, c = PagePlayer.all_of(game)
    a.tap("easy")
    word = a.parts(Secret)[0].word
    b.press_key(word[:1])
    c.press_key(word)
    b.press_key(word)
    game.wait(29)
    assert a.parts(Feed)[0].lines == ()
    game.wait(1.1)
    assert b.prompt == "C got it: +1. A drew it: +1."


def test_a_text_that_was_sent_or_rubbed_out_is_not_sent_when_time_ends(game):
    a, b, c = PagePlayer.all_of(game)
    a.tap("easy")
    b.press_key("zzz")
    b.type("zzz")
    c.press_key(a.parts(Secret)[0].word)
    c.press_key("")
    game.wait(30.1)
    assert (a.prompt, [line.text for line in a.parts(Feed)[0].lines]) == ("Nobody got it in time.", ["zzz"])
