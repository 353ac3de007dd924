"""What training and measuring are fed. The doodles here are made up."""

import gzip
import json

import numpy as np

from circline.bots.raster import DIRECTIONS, SIDE
from circline.geometry.shapes import HEIGHT, WIDTH, Circle, Segment
from training.doodles import CALIBRATION, TEST, TRAINING, Doodle, Style, read_doodles, redrawn
from training.examples import example
from training.pen import as_drawn, settled, settlings

TURN = np.linspace(0, 2 * np.pi, 20)
RING = np.stack([2000 + 520 * np.cos(TURN), 1500 + 480 * np.sin(TURN)], axis=1)
SQUARE = np.array([(500, 500), (1000, 510), (1500, 500), (1500, 1500), (500, 1500), (500, 500)], float)
DOODLE = Doodle("camera", [RING, SQUARE], "1")


def test_no_doodle_serves_two_purposes(tmp_path):
    path = tmp_path / "doodles.jsonl.gz"
    lines = [json.dumps({"word": "cat", "key_id": 100 + n, "drawing": [[[n, 0], [0, 0]]]}) for n in range(40)]
    path.write_bytes(gzip.compress("\n".join(lines).encode()))
    marks = [d.strokes[0][0, 0] for part in (TEST, CALIBRATION, TRAINING) for d in read_doodles(path, ["cat"], part)]
    assert len(set(marks)) == len(marks) == 40


def test_a_loop_becomes_a_circle_and_a_square_four_segments():
    ring, square = redrawn(DOODLE, Style(40, roundness=0.1))
    assert [type(shape) for shape in ring + square] == [Circle, *[Segment] * 4]


def test_a_pen_reports_a_doodle_closely_and_in_the_middle_of_the_board():
    strokes = as_drawn(DOODLE, 0.5)
    points = np.concatenate(strokes)
    assert np.abs((points.min(axis=0) + points.max(axis=0)) / 2 - (WIDTH / 2, HEIGHT / 2)).max() < 20
    assert abs(np.ptp(points[:, 0]) - 1010) < 20
    assert max(np.hypot(*np.diff(stroke, axis=0).T).max() for stroke in strokes) < 30


def test_the_pen_settles_a_loop_a_square_and_a_tap():
    ring, square, tap = settled(DOODLE._replace(strokes=[RING, SQUARE, SQUARE[:1]]))
    assert [type(shape) for shape in ring + square + tap] == [Circle, *[Segment] * 4, Circle]


def test_a_cache_answers_for_the_doodles_and_sizes_that_it_has_seen(tmp_path):
    cache, other = tmp_path / "settlings", Doodle("sun", [RING], "2")
    assert settlings([DOODLE], cache) == settlings([DOODLE]) == [settled(DOODLE)]
    assert settlings([other, DOODLE._replace(strokes=[])], cache) == [settled(other), settled(DOODLE)]
    assert settlings([DOODLE], cache, varied=True) == settlings([DOODLE], varied=True) != [settled(DOODLE)]


def test_examples_differ_and_are_never_blank():
    rng, settling = np.random.default_rng(0), settled(DOODLE)
    pictures = np.stack([example(DOODLE, settling, rng) for _ in range(100)])
    assert np.unique(pictures, axis=0).shape == (100, SIDE, SIDE, DIRECTIONS)
    assert pictures.sum(axis=(1, 2, 3)).min() > SIDE / 2
