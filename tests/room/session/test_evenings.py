"""A few of the evenings that `benchmarks.faults` plays by the thousand."""

import pytest

from tests.rigs.evening import Evening


@pytest.mark.parametrize("seed", range(16))
def test_an_evening_in_which_everything_goes_wrong_loses_nothing(tmp_path, seed):
    tally = Evening(seed, tmp_path).play()
    assert tally["games"] >= 1
    assert tally["rooms closed"] == 1


@pytest.mark.parametrize(
    ("kind", "seed"),
    [("teams", 0), ("teams", 1), pytest.param("tables", 0, marks=pytest.mark.slow), ("two", 0), ("two", 1)],
)
def test_so_does_an_evening_in_teams_at_tables_or_for_two(tmp_path, kind, seed):
    assert Evening(seed, tmp_path, kind=kind).play()["games"] >= 1


@pytest.mark.parametrize("seed", [0, 1])
def test_so_does_an_evening_of_whispers_with_several_boards_for_each_seat(tmp_path, seed):
    assert Evening(seed, tmp_path, kind="chains").play()["games"] >= 1
