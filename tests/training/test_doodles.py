"""What training and measuring are fed. The doodles here are made up."""

import gzip
import json

import numpy as np

from circline.bots.raster import DIRECTIONS, SIDE
from circline.geometry.shapes import Circle, Segment
from training.doodles import CALIBRATION, TEST, TRAINING, Doodle, Style, read_doodles, redrawn
from training.examples import example, redrawings

TURN = np.linspace(0, 2 * np.pi, 20)
RING = np.stack([2000 + 520 * np.cos(TURN), 1500 + 480 * np.sin(TURN)], axis=1)
SQUARE = np.array([(500, 500), (1000, 510), (1500, 500), (1500, 1500), (500, 1500), (500, 500)], float)
DOODLE = Doodle("camera", [RING, SQUARE])


def test_no_doodle_serves_two_purposes(tmp_path):
    path = tmp_path / "doodles.jsonl.gz"
    lines = [json.dumps({"word": "cat", "key_id": 100 + n, "drawing": [[[n, 0], [0, 0]]]}) for n in range(40)]
    path.write_bytes(gzip.compress("\n".join(lines).encode()))
    marks = [d.strokes[0][0, 0] for part in (TEST, CALIBRATION, TRAINING) for d in read_doodles(path, ["cat"], part)]
    assert len(set(marks)) == len(marks) == 40


def test_a_loop_becomes_a_circle_and_a_square_four_segments():
    ring, square = redrawn(DOODLE, Style(40, roundness=0.1))
    assert [type(shape) for shape in ring + square] == [Circle, *[Segment] * 4]


def test_examples_differ_and_are_never_blank():
    rng = np.random.default_rng(0)
    versions = redrawings(DOODLE, rng)
    pictures = np.stack([example(versions, rng) for _ in range(100)])
    assert np.unique(pictures, axis=0).shape == (100, SIDE, SIDE, DIRECTIONS)
    assert pictures.sum(axis=(1, 2, 3)).min() > SIDE / 2
