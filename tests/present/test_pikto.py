import pytest

from circline.present.parts.boards import Tiles
from circline.present.parts.controls import FinalButton, Secret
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


def test_a_refused_answer_can_be_counted_as_right(game):
    guesser, b, _ = start_guessing(game)
    assert b.button("overturn") is None
    guesser.type("zzz")
    assert b.page.body.footer.status.text == "It isn’t “zzz”."
    assert (b.button("overturn").label, b.button("right").enabled) == ("Count it as right", False)
    b.tap("overturn")
    assert guesser.prompt == "That’s it!"
    game.move_on()
    assert guesser.prompt == "A got it: +2. C drew it: +1."
