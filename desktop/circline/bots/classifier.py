"""How a computer player recognises drawings: a small convolutional network, run with numpy alone.

The model file lists its own words and layers, so retraining changes nothing here. `training/` makes it.
"""

import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import IO, Self
from zipfile import BadZipFile

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from circline.bots.raster import lines_of, mirrored, rasterise
from circline.errors import CirclineError
from circline.geometry.shapes import Shape
from circline_resources import RESOURCES

_FORMAT_VERSION = 1

Floats = NDArray[np.float32]


class ModelError(CirclineError):
    """The model file cannot be used."""


class Layer(Struct, frozen=True):
    """A convolution, then the greatest value in each `pool` × `pool` block."""

    kernel: Floats
    """Indexed by row, column, feature in and feature out."""
    bias: Floats
    stride: int
    padding: int
    pool: int

    def __call__(self, pictures: Floats) -> Floats:
        count, side, _, depth = pictures.shape
        edge, reach = self.padding, len(self.kernel)
        padded = np.zeros((count, side + 2 * edge, side + 2 * edge, depth), np.float32)
        padded[:, edge : edge + side, edge : edge + side] = pictures
        windows = sliding_window_view(padded, (count, reach, reach, depth))[0, :: self.stride, :: self.stride, 0]
        kernel = self.kernel.reshape(-1, len(self.bias))
        features = np.moveaxis(windows, 2, 0).reshape(-1, len(kernel)) @ kernel
        blocks = len(windows) // self.pool
        pooled: Floats = features.reshape(count, blocks, self.pool, blocks, self.pool, -1).max(axis=2).max(axis=3)
        return pooled + self.bias


class Classifier:
    def __init__(self, words: Sequence[str], layers: Sequence[Layer]) -> None:
        self.words = tuple(words)
        self.layers = tuple(layers)

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        try:
            with np.load(file) as stored:
                if stored["version"] != _FORMAT_VERSION:
                    raise ModelError("The computer players' model belongs to another version of Circline.")
                layers = [
                    Layer(stored[f"kernel{n}"].astype(np.float32), stored[f"bias{n}"], *steps)
                    for n, steps in enumerate(stored["steps"].tolist())
                ]
                return cls(stored["words"].tolist(), layers)
        except (BadZipFile, EOFError, KeyError, ValueError, zlib.error) as error:
            raise ModelError("The computer players' model is damaged; install Circline again.") from error

    def write(self, file: IO[bytes]) -> None:
        arrays: dict[str, NDArray[np.generic]] = {
            "version": np.array(_FORMAT_VERSION),
            "words": np.array(self.words),
            "steps": np.array([(layer.stride, layer.padding, layer.pool) for layer in self.layers]),
        }
        for n, layer in enumerate(self.layers):
            arrays |= {f"kernel{n}": layer.kernel.astype(np.float16), f"bias{n}": layer.bias}
        np.savez_compressed(file, **arrays)  # type: ignore[arg-type]  # The stubs fear a key named allow_pickle.

    def beliefs(self, shapes: Sequence[Shape]) -> dict[str, float]:
        """How likely each known word is to be what the shapes show, finished or not. The values add up to 1."""
        scores = self._scores(shapes)
        odds = np.exp(scores - scores.max())
        return dict(zip(self.words, (odds / odds.sum()).tolist(), strict=True))

    def rank(self, shapes: Sequence[Shape], candidates: Iterable[str]) -> list[str]:
        """All the candidates as they were spelled, likeliest first. Unknown ones come last, in the order given."""
        beliefs = {word.casefold(): belief for word, belief in self.beliefs(shapes).items()}
        return sorted(candidates, key=lambda word: -beliefs.get(word.strip().casefold(), -1))

    def _scores(self, shapes: Sequence[Shape]) -> NDArray[np.float64]:
        if not shapes:
            return np.zeros(len(self.words))
        picture = rasterise(lines_of(shapes))
        # Classifying the mirror image too is a cheap way to a better answer.
        features = np.stack([picture, mirrored(picture)])
        for layer in self.layers[:-1]:
            features = np.maximum(layer(features), 0)
        scores: NDArray[np.float64] = self.layers[-1](features).mean(axis=(0, 1, 2), dtype=np.float64)
        return scores


@cache
def load_classifier() -> Classifier:
    with (RESOURCES / "model" / "classifier.npz").open("rb") as file:
        return Classifier.read(file)
