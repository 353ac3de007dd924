import pytest

from circline.games.kontour.values import SECONDS
from circline.i18n.direction import without_isolates
from circline.present.parts.controls import Entry, PlayerButton
from circline.present.parts.scores import Ranking, Results
from circline.room.protocol.commands import BackToLobby, EndGame
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


@pytest.fixture
def game():
    return VirtualGame("kontour", 6, options={"kontour.teams": 3})


def prompt(player):
    return without_isolates(player.prompt)


def test_rivals_wait_and_then_steal_and_no_name_moves_on_the_artists_page(game):
    artist, rival, _, mate, *_ = PagePlayer.all_of(game)

    def callers():
        return [(each.player.name, bool(each.action)) for each in artist.parts(PlayerButton)]

    artist.tap("easy")
    assert prompt(rival).startswith("Team A is guessing.")
    assert [each.parts(Entry)[0].enabled for each in (mate, rival)] == [True, False]
    assert callers() == [("D", True), *((name, False) for name in "BCEF")]
    game.wait(SECONDS + 1)
    assert [each.parts(Entry)[0].enabled for each in (mate, rival)] == [False, True]
    assert callers() == [("D", False), *((name, True) for name in "BCEF")]
    rival.type(artist.snapshot.scene.stage.view.word.text)
    assert prompt(mate) == "B stole a point for Team B!"


def test_the_standings_the_bar_and_the_podium_are_by_team(game):
    artist, rival, _, mate, *_ = PagePlayer.all_of(game)
    artist.tap("hard")
    mate.type(artist.snapshot.scene.stage.view.word.text)
    game.move_on()
    (ranking,) = rival.parts(Ranking)
    assert [(each.place, each.points, each.gain) for each in ranking.teams] == [(1, 3, 3), (2, 0, 0), (2, 0, 0)]
    assert [member.player.name for member in ranking.teams[0].members] == ["A", "D"]
    game.move_on()
    assert (without_isolates(mate.page.bar.legend), mate.page.bar.figure.text) == ("Team A", "3")
    game.command(EndGame())
    (results,) = rival.parts(Results)
    texts = results.headline, *(step.names for step in results.steps)
    assert [*map(without_isolates, texts)] == ["Team A wins!", "Team A", "Team B and Team C", ""]


def test_the_host_taps_a_seat_to_move_it_and_is_offered_only_the_teams_that_fit(game):
    game.command(EndGame())
    game.command(BackToLobby())
    host = PagePlayer(game, game.owner, is_host=True)
    host.do(host.page.body.seats.taken[0].action)
    host.do(next(each.action for each in host.question.answers if each.key == "team 3"))
    assert [each.team + each.player.name for each in host.page.body.seats.taken] == ["AD", "AF", "BB", "BE", "CA", "CC"]
    host.tap("house-rules")
    assert [host.button(f"kontour.teams {teams}").enabled for teams in range(5)] == [True] * 4 + [False]
