"""The shipped model, and the numpy code that runs it."""

import io

import numpy as np
import pytest

from circline.bots.classifier import Classifier, Layer, ModelError, load_classifier
from circline.geometry.shapes import MAX_OBJECTS, Circle, Segment
from circline_resources import RESOURCES

LADDER = [
    *(Segment((x, 300), (x, 2700)) for x in (1600, 2400)),
    *(Segment((1600, y), (2400, y)) for y in range(600, 2500, 450)),
]
MODEL = RESOURCES / "model"


@pytest.fixture
def classifier():
    return load_classifier()


def test_the_model_is_small_and_credits_its_data():
    assert len((MODEL / "classifier.npz").read_bytes()) <= 3_000_000
    assert "Quick, Draw!" in (MODEL / "CREDIT.txt").read_text(encoding="utf-8")


def test_it_knows_enough_words(classifier):
    assert len(set(classifier.words)) == len(classifier.words) >= 210


@pytest.mark.parametrize(
    "shapes",
    [[], [Circle((12 + 12, 12 + 12), 12)], LADDER, [Circle((2000, 1500), 20 + 7 * n) for n in range(MAX_OBJECTS)]],
    ids=["empty", "dot", "ladder", "full"],
)
def test_beliefs_are_probabilities_of_every_word(classifier, shapes):
    beliefs = classifier.beliefs(shapes)
    assert tuple(beliefs) == classifier.words
    assert min(beliefs.values()) >= 0
    assert sum(beliefs.values()) == pytest.approx(1)


def test_it_grows_sure_as_a_drawing_takes_shape(classifier):
    nothing, rails, whole = (classifier.beliefs(LADDER[:count])["ladder"] for count in (0, 2, len(LADDER)))
    assert nothing == pytest.approx(1 / len(classifier.words))
    assert rails < 0.5 < whole


def test_candidates_keep_their_spelling_and_unknown_ones_come_last(classifier):
    assert classifier.rank(LADDER, ["zeal", "cat", "awe", " Ladder"]) == [" Ladder", "cat", "zeal", "awe"]


@pytest.mark.parametrize(("reach", "stride", "padding", "pool"), [(4, 2, 1, 1), (3, 1, 1, 2), (3, 1, 0, 1)])
def test_a_layer_is_a_convolution_then_pooling(reach, stride, padding, pool):
    rng = np.random.default_rng(0)
    shapes = (2, 8, 8, 3), (reach, reach, 3, 5), (5,)
    pictures, kernel, bias = (rng.standard_normal(shape, np.float32) for shape in shapes)
    padded = np.pad(pictures, [(0, 0), (padding, padding), (padding, padding), (0, 0)])

    features = Layer(kernel, bias, stride, padding, pool)(pictures)

    assert features.shape[1] == ((8 + 2 * padding - reach) // stride + 1) // pool
    for n, row, column in np.ndindex(features.shape[:3]):
        corners = [((row * pool + y) * stride, (column * pool + x) * stride) for y, x in np.ndindex(pool, pool)]
        block = [np.tensordot(padded[n, y : y + reach, x : x + reach], kernel, 3) for y, x in corners]
        assert features[n, row, column] == pytest.approx(np.max(block, axis=0) + bias, abs=1e-4)


def test_a_written_model_reads_back_the_same(classifier):
    file = io.BytesIO()
    classifier.write(file)
    file.seek(0)
    assert Classifier.read(file).beliefs(LADDER) == classifier.beliefs(LADDER)


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda _: b"no model",
        lambda good: good[:100_000],
        lambda good: good[:300] + bytes(900) + good[1200:],
    ],
    ids=["empty", "text", "cut short", "overwritten"],
)
def test_a_damaged_model_is_refused(damage):
    with pytest.raises(ModelError, match="damaged"):
        Classifier.read(io.BytesIO(damage((MODEL / "classifier.npz").read_bytes())))


def test_a_model_of_another_version_is_refused():
    file = io.BytesIO()
    np.savez(file, version=2)
    file.seek(0)
    with pytest.raises(ModelError, match="another version"):
        Classifier.read(file)
