import json

import pytest

from circline.app import main
from circline.games.registry import GAMES
from tests.rigs.command import circline
from tests.rigs.score_auditor import audit


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([*map(str, arguments), "--local"])
        except SystemExit as exit_:
            status = exit_.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def saved(run, tmp_path):
    path = tmp_path / "game.circline-game"
    run("simulate", "--game", "pikto", "--players", 3, "--rounds", 2, "--save", path)
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_bytes_in_any_process_and_from_the_saved_game(game, run, tmp_path, monkeypatch):
    arguments, path = ("simulate", "--game", game, "--players", 4, "--seed", 7), tmp_path / "new" / "saved game"
    status, printed, errors = run(*arguments, "--save", path)
    assert (status, errors) == (0, "")
    audit(json.loads(printed))
    assert run("results", path) == (0, printed, "")
    for hash_seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        assert circline(*arguments).stdout == printed


def test_another_seed_gives_another_game(run):
    assert len({run("simulate", "--rounds", 1, "--seed", seed) for seed in (0, 1, -1)}) == 3


def test_the_defaults_and_a_short_game(run, home):
    results = json.loads(run("simulate", "--rounds", 2)[1])
    assert (results["game"], len(results["players"]), len(results["rounds"])) == ("pictomania", 4, 2)
    assert results["finished"]
    assert not home.exists()


def assert_one_sentence(outcome, cause):
    status, printed, errors = outcome
    assert (bool(status), printed, errors.count("\n"), errors[-2:]) == (True, "", 1, ".\n")
    assert cause in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate --players 2", "Pictomania takes from 3 to 24"),
        ("simulate --players 25", "to 24"),
        ("simulate --teams 2", "Pictomania cannot be played with --teams 2"),
        ("simulate --game pikto --teams 2", "2 teams need 6 players"),
        ("simulate --game chess", "chess"),
        ("simulate --seed x", "--seed"),
        ("simulate --rounds 0", "from 1 to 100"),
        ("simulate --save .", "is a folder"),
        ("results", "FILE"),
        ("results .", "could not be opened"),
        ("results missing", "missing could not be opened"),
        ("results missing.journal", "could not be opened"),
    ],
)
def test_a_bad_argument(arguments, cause, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert_one_sentence(run(*arguments.split()), cause)


def test_a_place_that_cannot_be_written(run, saved):
    assert_one_sentence(run("simulate", "--rounds", 1, "--save", saved / "below a file"), "could not be saved")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        pytest.param(lambda _: b"", "not a Circline game file", id="empty"),
        pytest.param(lambda _: bytes(range(256)), "not a Circline game file", id="binary"),
        pytest.param(lambda good: good[:-20], "damaged", id="cut short"),
        pytest.param(lambda good: b"".join(good.splitlines(True)[:-1]), "damaged", id="a round missing"),
        pytest.param(lambda good: good.replace(b'"version":2', b'"version":99', 1), "newer", id="newer"),
        pytest.param(lambda good: good.replace(b'"game":"pikto"', b'"game":"kontour"'), "damaged", id="other game"),
        pytest.param(lambda good: good.replace(b'"guesser":0', b'"guesser":9'), "damaged", id="a stranger"),
    ],
)
def test_a_bad_file(spoil, cause, run, saved):
    saved.write_bytes(spoil(saved.read_bytes()))
    assert_one_sentence(run("results", saved), cause)


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"--game {game} --players 24" for game in GAMES if game != "pictomania"),
        pytest.param("--game pictomania --players 24", marks=pytest.mark.slow),
        "--game pikto --players 24 --teams 4",
        "--game kontour --players 6 --teams 3",
        "--game kontour --players 2",
    ],
)
def test_a_full_room_teams_and_two_play_to_the_end_and_are_saved(run, tmp_path, arguments):
    status, printed, errors = run("simulate", *arguments.split(), "--save", path := tmp_path / "game")
    assert (status, errors) == (0, "")
    audit(results := json.loads(printed))
    assert results["finished"]
    assert any(results["totals"].values())
    assert run("results", path) == (0, printed, "")
