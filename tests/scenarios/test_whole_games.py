"""Whole games through real windows and sockets, with every screen's layout inspected on the way."""

import openpyxl
import pytest

from circline.games.registry import GAMES
from circline.room.protocol.commands import Configure, UseDeck
from circline.storage.games import game_paths, load_game
from circline.storage.memory import load_memory
from circline.words.deck import Deck, Word
from tests.rigs.deck_maker import DeckMaker
from tests.rigs.pen import tap
from tests.rigs.window_group import LONGEST_NAMES, LONGEST_WORDS, wait_until
from tests.rigs.window_player import button

PAGES = {
    "pictomania": {"reading", "race", "watching"},
    "pikto": {"turning-away", "card", "sketching", "boards"},
    "kontour": {"choosing", "awaiting", "drawing", "guessing"},
}


def agreed_scoresheet(window_group):
    totals = [hand.page.totals for hand in window_group.hands]
    assert all(each == totals[0] for each in totals)
    scoresheet = window_group.host.room.snapshot.scoresheet
    for app in window_group.apps:
        wait_until(
            lambda app=app: any(load_game(p).results() == scoresheet.results() for p in game_paths(app.window.home))
        )
    return scoresheet


@pytest.mark.parametrize("game", PAGES)
def test_three_windows_play_a_whole_game(window_group, game):
    window_group.pace = 0.2
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.watch()
    window_group.start(game)
    window_group.play()

    scoresheet = agreed_scoresheet(window_group)
    if game == "kontour":
        assert max(scoresheet.totals(-1).values()) < 10
    else:
        assert len(scoresheet.finished_rounds) == {"pictomania": 5, "pikto": 6}[game]
    assert max(scoresheet.totals().values()) >= (10 if game == "kontour" else 1)
    assert {name.split("_")[0] for name in window_group.seen} >= PAGES[game] | {"reveal", "standings", "podium"}


@pytest.mark.slow
@pytest.mark.parametrize("game", PAGES)
def test_twelve_windows_play_with_the_longest_names_and_words(window_group, game):
    window_group.pace = 0.4
    window_group.open_room(*LONGEST_NAMES[:12])
    window_group.watch()
    window_group.host.room.session.say(UseDeck(Deck("W" * 60, words=tuple(map(Word, LONGEST_WORDS)))))
    window_group.host.room.say(Configure(round_limit=3))
    wait_until(lambda: window_group.host.room.snapshot.room_state.round_limit == 3)
    window_group.start(game)
    window_group.play()

    scoresheet = agreed_scoresheet(window_group)
    assert (len(scoresheet.finished_rounds), len(scoresheet.players)) == (3, 12)
    assert {name.split("_")[0] for name in window_group.seen} >= PAGES[game] | {"reveal", "standings", "podium"}


def test_one_room_plays_three_games_with_a_messy_spreadsheet(window_group, tmp_path):
    words = ["none", "007", "crème brûlée", "<b>bold</b>", "مظلة", "雨傘", *(f"office thing {n}" for n in range(40))]
    book = openpyxl.Workbook()
    for row in (["Our words"], [], ["WORD", "Also"], *([f" {word}\u00a0"] for word in words), [], ["NONE"]):
        book.active.append(row)
    book.save(tmp_path / "office.xlsx")
    lobby = window_group.open_room("Ann", "Bo", "Cy")
    window = window_group.host.window

    DeckMaker(window).drops(tmp_path / "office.xlsx", on=lobby.screen)
    window_group.inspect(window, "Decks")
    tap(button(window, "Play with these"))
    wait_until(lambda: "46 words" in window_group.hands[1].page.setting("words").text.text)
    window_group.host.room.say(Configure(round_limit=1))
    wait_until(lambda: window_group.host.room.snapshot.room_state.round_limit == 1)

    for game in PAGES:
        window_group.start(game)
        window_group.play()
        (round_,) = agreed_scoresheet(window_group).finished_rounds
        assert {picture.word.text for picture in round_.board_results(GAMES[game])} <= set(words)
        tap(window_group.host.page.to_lobby)
        wait_until(lambda: all(hand.is_on("lobby") for hand in window_group.hands))


def test_two_windows_play_kontour_together_and_then_against_their_best(window_group):
    window_group.pace = 0.2
    window_group.open_room("Ann", "Bo")
    window_group.host.room.say(Configure(round_limit=2))
    wait_until(lambda: window_group.host.room.snapshot.room_state.round_limit == 2)
    window_group.start("kontour")
    window_group.play()

    (team,) = agreed_scoresheet(window_group).results()["teams"]
    assert f"{team['total']} points together!" in window_group.words_on(window_group.hands[1].window)
    wait_until(lambda: load_memory(window_group.host.window.home).bests_together)
    tap(window_group.host.page.again)
    wait_until(lambda: window_group.hands[1].room.snapshot.room_state.match.to_beat == team["total"] > 0)
