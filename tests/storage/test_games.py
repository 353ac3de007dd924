import json
from pathlib import Path

import msgspec
import pytest

from circline.room.protocol.codec import encode
from circline.storage.files import FileError
from circline.storage.games import load_game, parse_game, read_header, save_game
from circline.words.term import Term

FIXTURES = Path(__file__).parents[1] / "fixtures"

# These files are never written again: every later version must open them as they are.
KEPT = {
    "pictomania": ({"Ann": -7, "Bob": -3, "Cy": -5, "Di": -7, "Ed": -7, "Flo": -5, "Gus": -5}, [9, 14, 0]),
    "pikto": ({"Ann": 2, "Bob": 0, "Cy": 0, "Compass": 1}, [10, 4, 0]),
    "kontour": ({"Ann": 2, "Bob": 2, "Cy": 0}, [1, 1, 0]),
}


def fixture(game):
    return FIXTURES / f"format-1-{game}.circline-game"


def holds(read, written):
    """Whether everything that was written has been read. Later versions may add fields, and a word is a term."""
    if isinstance(written, str) and isinstance(read, list):
        return msgspec.convert(read, Term).text == written
    if isinstance(written, dict):
        return all(key in read and holds(read[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(read) == len(written) and all(map(holds, read, written))
    return read == written


@pytest.mark.parametrize("game", KEPT)
def test_a_game_of_format_1_opens_whole(game):
    scoresheet, summary = load_game(fixture(game)), read_header(fixture(game))
    first, *rounds = map(json.loads, fixture(game).read_bytes().splitlines())
    assert (first.pop("format"), first.pop("version")) == ("circline-game", 1)
    assert holds(json.loads(encode([summary, *scoresheet.finished_rounds])), [first, *rounds])
    objects = [sum(round_.board(seat).count for seat in round_.players) for round_ in scoresheet.finished_rounds]
    assert (scoresheet.results()["totals"], objects) == KEPT[game]


@pytest.mark.parametrize("game", KEPT)
def test_a_game_is_saved_as_it_was_opened(game, tmp_path):
    save_game(tmp_path / "again", scoresheet := load_game(fixture(game)))
    assert load_game(tmp_path / "again") == scoresheet


def test_a_game_that_is_cut_short_is_called_damaged():
    content = fixture("kontour").read_bytes().strip()
    for length in range(len(content)):
        with pytest.raises(FileError, match="is damaged"):
            parse_game(content[:length], "cut")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (b'"version":1', b'"version":3', "newer Circline"),
        (b'"game":"kontour"', b'"game":"chess"', "damaged"),
        (b'"game":"kontour"', b'"game":"pikto"', "damaged"),
        (b'"name":"Bob"', b'"name":"Ann"', "damaged"),
        (b'"solved_by":1', b'"solved_by":7', "damaged"),
        (b"[3605,276]", b"[9605,276]", "damaged"),
    ],
)
def test_a_game_that_does_not_add_up_is_refused(old, new, complaint):
    with pytest.raises(FileError, match=complaint):
        parse_game(fixture("kontour").read_bytes().replace(old, new), "edited")
