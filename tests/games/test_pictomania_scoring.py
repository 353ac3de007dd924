import pytest

from circline.games.pictomania.scoring import score
from circline.games.pictomania.values import Placed, Secret

A, B, C, D = range(4)
NUMBERS = (3, 5, 1, 7, 2, 4)


def scored(guesses, finished="", players=4):
    """A guess such as "BA3" is B's 3 on A's board."""
    seat = "ABCDEF".index
    secrets = {n: Secret(n + 1, NUMBERS[n]) for n in range(players)}
    placed = [Placed(seat(by), seat(on), int(number), None) for by, on, number in guesses.split()]
    return score(secrets, placed, [*map(seat, finished)])


def test_the_worked_example():
    table = scored("BA3 CA3 DA3 DB2 AB5 AC4 DC6 CD7 BD7", finished="DCA")
    rows = [(s.won, sum(s.kept), s.wrong, s.bonus_counted, s.total) for s in table.scores.values()]
    assert rows == [(2, 0, 1, 1, 3), (3, 2, 0, 0, 1), (3, 4, 0, 0, -1), (1, 1, 2, -2, -2)]
    assert table.black_sheep == D


@pytest.mark.parametrize(("players", "tokens"), [(3, [2, 1]), (4, [2, 1, 1]), (5, [3, 2, 1, 1]), (6, [3, 2, 1, 1, 1])])
def test_scoring_and_bonus_tokens_go_from_the_highest_down(players, tokens):
    others = "BCDEF"[: players - 1]
    table = scored(" ".join(f"{by}A3" for by in others), finished=others, players=players)
    assert [judged.token for judged in table.guesses] == tokens
    assert [each.bonus for each in table.scores.values()] == [0, *tokens]
    assert [list(each.kept) for each in table.scores.values()] == [[], *[tokens] * (players - 1)]


def test_a_wrong_guess_leaves_the_best_token_for_the_next():
    assert [judged.token for judged in scored("BA1 CA3 DA3").guesses] == [0, 2, 1]


@pytest.mark.parametrize(
    ("guesses", "black_sheep"),
    [
        pytest.param("", None, id="nobody guessed"),
        pytest.param("BA3 CA3", None, id="not guessing is not wrong"),
        pytest.param("BA3 CA2", C, id="one wrong guess is enough"),
        pytest.param("BA2 CA2", None, id="a tie"),
        pytest.param("BA2 BC4 CA2", B, id="strictly the most"),
        pytest.param("BA2 BC4 CA2 CB4 DA2", None, id="a tie above a third"),
        pytest.param("AB2 BA2 CA2 DA2", None, id="everyone equally wrong"),
    ],
)
def test_the_black_sheep(guesses, black_sheep):
    assert scored(guesses).black_sheep == black_sheep


@pytest.mark.parametrize(
    ("guesses", "finished", "counted", "total"),
    [
        pytest.param("BA3", "A", 2, 0, id="guessed"),
        pytest.param("BA3", "BCA", 1, -1, id="guessed, with the last token"),
        pytest.param("BA3", "BCD", 0, -2, id="no token"),
        pytest.param("", "A", 0, -4, id="nobody tried"),
        pytest.param("BA1 CA2", "A", 0, -4, id="everybody was wrong"),
        pytest.param("BA3 AB1", "A", -2, -4, id="black sheep"),
        pytest.param("BA3 AB1", "BCD", 0, -2, id="black sheep without a token"),
        pytest.param("AB1", "A", 0, -4, id="unguessed black sheep"),
        pytest.param("BA3 AB1 CB1", "A", 2, 0, id="tied for black sheep"),
    ],
)
def test_what_a_bonus_counts(guesses, finished, counted, total):
    mine = scored(guesses, finished).scores[A]
    assert (mine.bonus_counted, mine.total) == (counted, total)
