import pytest

from circline.geometry.shapes import Circle, Flaw
from circline.present.parts.boards import MyBoard
from circline.present.parts.controls import Text
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, EndGame, Start
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


def lobby(name, people, **fields):
    game = VirtualGame(name, people, **fields)
    game.command(EndGame())
    return game, PagePlayer(game, game.owner, is_host=True), PagePlayer.all_of(game)[0]


def row(player, key):
    return next(each for each in player.page.body.settings if each.key == key)


@pytest.mark.parametrize(
    ("name", "people", "lengths"),
    [
        (
            "pictomania",
            4,
            ["*Whole game: 5 rounds, ~15 min", "Short game: 3 rounds, ~9 min", "Just a taste: 1 round, ~3 min"],
        ),
        ("pikto", 4, ["One turn each: 4 rounds, ~7 min", "*2 turns each: 8 rounds, ~15 min"]),
        ("pikto", 5, ["*One turn each: 5 rounds, ~9 min", "2 turns each: 10 rounds, ~20 min"]),
        (
            "kontour",
            4,
            ["*First to 10: ~16 rounds, ~10 min", "2 turns each: 8 rounds, ~5 min", "One turn each: 4 rounds, ~3 min"],
        ),
    ],
)
def test_each_length_shows_its_rounds_and_minutes(name, people, lengths):
    _, host, _ = lobby(name, people)
    assert [f"{'*' * each.checked}{each.label}: {each.detail}" for each in row(host, "length").buttons] == lengths


def test_a_round_limit_is_shown_until_the_host_chooses_a_length():
    game, host, guest = lobby("kontour", 4, round_limit=3)
    assert (row(guest, "length").text, host.button("round-limit").checked) == ("3 rounds, ~2 min", True)
    host.tap("length 1")
    assert (row(guest, "length").text, host.button("round-limit")) == ("One turn each · 4 rounds, ~3 min", None)
    game.command(Start())
    assert guest.page.bar.heading == "Round 1 of 4"


def test_with_computers_only_the_true_levels_are_offered_and_played():
    game, host, guest = lobby("pikto", 3, options={"pikto.level": 4})
    assert row(guest, "pikto.level").text == "Fiendish"
    game.command(AddComputer(Strength.RANDOM))
    assert [each.label for each in row(host, "pikto.level").buttons if each.enabled] == ["Easy", "Medium"]
    assert row(guest, "pikto.level").text == "Medium"
    game.command(Start())
    assert {word.level for word in game.ledger.round.deal.card} == {2}


def test_house_rules_are_shown_to_guests_taught_and_played():
    game, host, guest = lobby("kontour", 3)
    assert row(guest, "house-rules").text == "None"
    host.tap("house-rules")
    for key in ("kontour.clock 45", "kontour.lines 20", "kontour.circles 1"):
        host.tap(key)
    assert row(guest, "house-rules").text == "Clock: 45 s · Lines: 20 · Circles: Allowed"
    assert "45 seconds, and 20 lines or circles" in guest.tap("explain").dialog.lessons[1].text

    game.command(Start())
    guesser, artist, _ = PagePlayer.all_of(game)
    artist.tap("easy")
    assert (artist.page.bar.clock.seconds, artist.parts(MyBoard)[0].allowance.objects) == (45, 20)
    assert not game.people[1].draw(Circle((2000, 2000), 300))
    assert guesser.parts(Text)[0].text == "19 objects left"
    assert not game.people[1].draw_lines(19)
    assert game.people[1].draw_lines(1) == Flaw.FULL
    game.wait(45.1)
    assert guesser.prompt == "Nobody got it in time."
    assert game.last_round["count"] == 20
