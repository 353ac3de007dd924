import pytest

from circline.present.parts.boards import MyBoard, Tiles
from circline.present.parts.controls import Clock, Entry, FinalButton, Secret
from circline.room.model.players import Strength
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


@pytest.fixture
def game():
    return VirtualGame("pikto", 3)


def start_drawing(game):
    players = PagePlayer.all_of(game)
    for player in players:
        player.tap("ready")
    return players


def start_guessing(game):
    guesser, b, c = start_drawing(game)
    for player, person, lines in zip((b, c), game.people[1:], (3, 1), strict=True):
        person.draw_lines(lines)
        player.tap("done")
    game.move_on()
    return guesser, b, c


def test_done_is_doubted_only_while_the_board_is_empty(game):
    guesser, b, _ = start_drawing(game)
    assert guesser.prompt == "Keep your eyes on this screen. Waiting for B and C."
    assert b.parts(FinalButton)[0].doubt == "your board is empty"
    game.people[1].draw_lines(1)
    assert b.parts(FinalButton)[0].doubt == ""


def test_the_fewest_objects_are_turned_over_first_and_the_drawers_word_is_hidden(game):
    guesser, b, _ = start_guessing(game)
    latest, everyone = guesser.parts(Tiles)
    assert [(tile.player.name, tile.status, tile.back) for tile in everyone.tiles] == [
        ("C", "1 object", None),
        ("B", "3 objects", "3"),
    ]
    assert latest.tiles == everyone.tiles[:1]
    assert b.parts(Secret)[0].word == ""
    assert b.prompt == "If A says a guess aloud, tap Right or Wrong."


def test_nobody_is_told_to_listen_to_a_computer():
    game = VirtualGame("pikto", 2, computers=[Strength.GENTLE], first_seat=2)
    drawer, prompts = PagePlayer.all_of(game)[0], []
    while game.is_in_round:
        prompts.append(drawer.prompt)
        if any(not board.locked for board in drawer.parts(MyBoard)):
            game.people[0].draw_lines(1)
        game.move_on()
    assert "Compass is guessing." in prompts


def test_a_refused_answer_can_be_counted_as_right(game):
    guesser, b, _ = start_guessing(game)
    assert not b.button("overturn").enabled
    guesser.type("zzz")
    assert b.page.body.footer.status.text == "It isn’t “zzz”."
    assert (b.button("overturn").label, b.button("right").enabled) == ("Count it as right", False)
    b.tap("overturn")
    assert guesser.prompt == "That’s it!"
    game.move_on()
    assert guesser.prompt == "A got it: +2. C drew it: +1."


@pytest.mark.parametrize(("answer", "seconds"), [("zzz", 5), ("very small {}", 10)])
def test_the_drawers_see_how_long_they_have_to_accept_an_answer(game, answer, seconds):
    guesser, b, _ = start_guessing(game)
    guesser.type(answer.format(game.people[1].view.word.text))
    clock, *buttons = b.page.body.footer.end
    assert (clock.seconds, [each.key for each in buttons]) == (seconds, ["overturn", "right", "wrong"])
    assert guesser.parts(Clock) == []
    game.wait(seconds - 0.1)
    assert b.button("overturn").enabled
    game.wait(0.2)
    assert (b.button("overturn").enabled, b.parts(Clock)) == (False, [])


def test_a_guesser_who_keeps_typing_is_never_passed(game):
    guesser, *_ = start_guessing(game)
    game.wait(50)
    assert guesser.prompt.startswith("Still there?")
    for length in range(1, 40):
        guesser.press_key("z" * length)
        game.wait(4)
        assert (guesser.page.bar.clock, game.state[0].phase.attempts) == (None, ())


@pytest.mark.parametrize(("typed", "is_hurried"), [("sn", False), ("", True)])
def test_a_guesser_who_was_typing_keeps_their_field_and_their_full_time(game, typed, is_hurried):
    guesser, *_ = start_guessing(game)
    field = guesser.page.key, guesser.parts(Entry)[0].key
    if typed:
        guesser.press_key(typed)
    game.wait(62)
    assert [attempt.passed for attempt in game.state[0].phase.attempts] == [True]
    assert (guesser.page.key, guesser.parts(Entry)[0].key) == field
    assert guesser.prompt.startswith("Still there?") is is_hurried


def test_the_guessing_clock_sends_what_is_in_the_field_or_else_passes():
    game = VirtualGame("pikto", 3, options={"pikto.guess-clock": 15})
    guesser, *_ = start_guessing(game)
    assert guesser.page.bar.clock.seconds == 15
    game.wait(17)
    guesser.press_key(game.people[1].view.word.text)
    game.wait(17)
    assert guesser.prompt == "A got it: +2. B drew it: +1."
