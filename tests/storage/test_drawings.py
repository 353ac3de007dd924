import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from circline.geometry.board import Board
from circline.geometry.shapes import Circle, Segment
from circline.storage.drawings import SpareCopy, load_drawing, save_drawing
from circline.storage.files import FileError

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1.circline"
BOARD = Board.of([Segment((100, 100), (900, 100)), Circle((2000, 1500), 300)])


def test_format_1_opens_and_is_what_saving_writes(tmp_path):
    board = load_drawing(FORMAT_1)
    assert (board.segments, board.circles) == (3, 2)
    save_drawing(tmp_path / "copy.circline", board)
    assert (tmp_path / "copy.circline").read_text() == FORMAT_1.read_text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "newer"),
        ("circline-drawing", "circline-deck", "not a Circline drawing"),
        ("]}\n", "", "damaged"),
        ('"circle"', '"arc"', "damaged"),
        ('"radius":600', '"radius":6000', "damaged"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(tmp_path, old, new, cause):
    path, content = tmp_path / "bad.circline", FORMAT_1.read_text().replace(old, new)
    path.write_text(content)
    with pytest.raises(FileError, match=f"bad.circline .*{cause}"):
        load_drawing(path)
    assert path.read_text() == content


def test_a_drawing_of_too_many_objects_says_so(tmp_path):
    objects = [{"type": "circle", "center": [2000, 1500], "radius": 100 + 6 * number} for number in range(201)]
    (path := tmp_path / "big.circline").write_text(json.dumps(json.loads(FORMAT_1.read_text()) | {"objects": objects}))
    with pytest.raises(FileError, match=r"big\.circline has 201 objects, and a board holds 200 at most"):
        load_drawing(path)


def test_a_spare_copy_outlives_a_crash(home):
    script = (
        "import os, sys, pathlib; from circline.storage.drawings import *;"
        "home, file = map(pathlib.Path, sys.argv[1:]);"
        "spare = SpareCopy(home); spare.keep(load_drawing(file), file); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, home, FORMAT_1], check=True)
    assert SpareCopy(home).recover() == (load_drawing(FORMAT_1), FORMAT_1)


def test_a_copy_in_use_is_not_taken_and_a_discarded_one_is_gone(home):
    first, second = SpareCopy(home), SpareCopy(home)
    assert second.recover() is None
    first.keep(BOARD, None)
    assert second.recover() is None
    first.release()
    assert second.recover() == (BOARD, None)
    second.release(discarding=True)
    assert list((home / "unsaved").iterdir()) == []


def test_the_copy_of_one_file_is_found_whatever_its_name(home):
    origin, spare = home / os.fsdecode("50% café.circline".encode()), SpareCopy(home)
    spare.keep(BOARD, origin)
    spare.release()
    assert SpareCopy(home).recover(home / "other.circline") is None
    assert SpareCopy(home).recover(origin) == (BOARD, origin)


def test_a_damaged_copy_is_passed_over_and_kept(home):
    spare, damaged = SpareCopy(home), home / "unsaved/torn.json"
    spare.keep(BOARD, None)
    spare.release()
    damaged.write_text("{")
    assert SpareCopy(home).recover() == (BOARD, None)
    assert damaged.read_text() == "{"
