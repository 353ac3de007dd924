"""Train the computer players' classifier on Quick, Draw! doodles: `python -m training.train DOODLES`."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import process_time

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from circline.bots.classifier import Classifier
from training.doodles import CALIBRATION, TRAINING, Doodle, read_doodles, vocabulary
from training.examples import example
from training.network import HAS_BFLOAT16, Muon, Network
from training.pen import Settling, settlings

_MODEL = Path(__file__).parents[1] / "resources" / "circline_resources" / "model" / "classifier.npz"
_BATCH = 192
_WARM_UP_STEPS = 30
_RESUMED_RATE = 0.3
"""The share of the usual learning rate with which a trained model goes on."""


class Examples:
    def __init__(self, words: Sequence[str], doodles: Sequence[Doodle], settled: Sequence[Settling]) -> None:
        self._pairs, self._rng = list(zip(doodles, settled, strict=True)), np.random.default_rng(0)
        self._labels = torch.tensor([words.index(doodle.word) for doodle in doodles])

    def batches(self, size: int = _BATCH) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        """Pictures and their labels, showing each doodle once."""
        count = len(self) // size
        for batch in self._rng.permutation(len(self))[: count * size].reshape(count, size):
            yield torch.from_numpy(np.stack([example(*self._pairs[n], self._rng) for n in batch])), self._labels[batch]

    def __len__(self) -> int:
        return len(self._pairs)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("doodles", type=Path, help="gzipped JSON Lines in Quick, Draw!'s simplified format")
    parser.add_argument("--epochs", type=int, default=50)
    parser.add_argument("--resume", type=Path, metavar="MODEL", help="go on from this model's weights")
    parser.add_argument("--cache", type=Path, help="a file that keeps the Pen's settlings between runs")
    parser.add_argument("--output", type=Path, default=_MODEL)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    torch.manual_seed(0)
    words = vocabulary()
    earlier = load(arguments.resume) if arguments.resume else None
    if earlier and list(earlier.words) != words:
        parser.error(f"{arguments.resume} knows other words than vocabulary.txt lists")
    doodles, unseen = (read_doodles(arguments.doodles, words, part) for part in (TRAINING, CALIBRATION))
    examples = Examples(words, doodles, settlings(doodles, arguments.cache, varied=True))
    network = Network(len(words)).to(memory_format=torch.channels_last)
    if earlier:
        network.restore(earlier.layers, next(examples.batches(5 * _BATCH))[0])
    for _ in training(network, examples, arguments.epochs, _RESUMED_RATE if earlier else 1):
        # A run that is cut short still leaves a usable model.
        save(Classifier(words, network.exported()), arguments.output)
    save(calibrated(network, words, unseen, settlings(unseen, arguments.cache)), arguments.output)


def load(path: Path) -> Classifier:
    with path.open("rb") as file:
        return Classifier.read(file)


def save(classifier: Classifier, path: Path) -> None:
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        classifier.write(file)
    draft.replace(path)


def training(network: Network, examples: Examples, epochs: int, rate: float) -> Iterator[None]:
    """Pauses after each epoch."""
    optimisers = [
        Muon([p for p in network.parameters() if p.ndim == 4], lr=0.03 * rate, weight_decay=0.08),
        torch.optim.AdamW([p for p in network.parameters() if p.ndim < 4], lr=0.003 * rate, weight_decay=0.05),
    ]
    steps = epochs * (len(examples) // _BATCH)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1 - step / steps))
        for optimiser in optimisers
    ]
    for epoch in range(1, epochs + 1):
        losses = []
        for pictures, labels in examples.batches():
            with torch.autocast("cpu", enabled=HAS_BFLOAT16):
                loss = cross_entropy(network(pictures), labels, label_smoothing=0.1)
            network.zero_grad()
            loss.backward()
            for stepper in (*optimisers, *schedules):
                stepper.step()
            losses.append(loss.item())
        print(f"epoch {epoch} of {epochs}: loss {np.mean(losses):.3f}, {process_time():.0f} s of CPU", file=sys.stderr)
        yield


def calibrated(
    network: Network, words: Sequence[str], doodles: Sequence[Doodle], settled: Sequence[Settling]
) -> Classifier:
    """The classifier whose confidence best fits how often it is right on unseen doodles, whole and unfinished."""
    classifier = Classifier(words, network.exported())
    beliefs, labels = [], []
    for doodle, settling in zip(doodles, settled, strict=True):
        shapes = [shape for stroke in settling for shape in stroke]
        for shown in (shapes, shapes[: 2 * len(shapes) // 3]):
            beliefs.append(list(classifier.beliefs(shown).values()))
            labels.append(words.index(doodle.word))
    scores, truth = torch.tensor(beliefs).log(), torch.tensor(labels)
    sharpness = min(np.arange(0.5, 2, 0.02).tolist(), key=lambda factor: cross_entropy(scores * factor, truth))
    return Classifier(words, network.exported(sharpness))


if __name__ == "__main__":
    main()
