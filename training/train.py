"""Train the computer players' classifier on Quick, Draw! doodles: `python -m training.train DOODLES`."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import process_time

import numpy as np
import torch
from numpy.random import Generator
from torch.nn.functional import cross_entropy

from circline.bots.classifier import Classifier
from training.doodles import CALIBRATION, TRAINING, Doodle, Style, read_doodles, redrawn, vocabulary
from training.examples import example, redrawings
from training.network import HAS_BFLOAT16, Muon, Network

_MODEL = Path(__file__).parents[1] / "resources" / "circline_resources" / "model" / "classifier.npz"
_BATCH = 192


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("doodles", type=Path, help="gzipped JSON Lines in Quick, Draw!'s simplified format")
    parser.add_argument("--epochs", type=int, default=50)
    parser.add_argument("--output", type=Path, default=_MODEL)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    torch.manual_seed(0)
    words, rng = vocabulary(), np.random.default_rng(0)
    for network in training(words, read_doodles(arguments.doodles, words, TRAINING), arguments.epochs, rng):
        # A run that is cut short still leaves a usable model.
        save(Classifier(words, network.exported()), arguments.output)
    save(calibrated(network, words, read_doodles(arguments.doodles, words, CALIBRATION)), arguments.output)


def save(classifier: Classifier, path: Path) -> None:
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        classifier.write(file)
    draft.replace(path)


def training(words: Sequence[str], doodles: Sequence[Doodle], epochs: int, rng: Generator) -> Iterator[Network]:
    """The network after each epoch."""
    versions = [redrawings(doodle, rng) for doodle in doodles]
    labels = torch.tensor([words.index(doodle.word) for doodle in doodles])
    network = Network(len(words)).to(memory_format=torch.channels_last)
    optimisers = [
        Muon([p for p in network.parameters() if p.ndim == 4], lr=0.03, weight_decay=0.08),
        torch.optim.AdamW([p for p in network.parameters() if p.ndim < 4], lr=0.003, weight_decay=0.05),
    ]
    batches = len(doodles) // _BATCH
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 30, 1 - step / (epochs * batches)))
        for optimiser in optimisers
    ]
    for epoch in range(1, epochs + 1):
        total = 0.0
        for batch in rng.permutation(len(doodles))[: batches * _BATCH].reshape(batches, _BATCH):
            pictures = torch.from_numpy(np.stack([example(versions[n], rng) for n in batch]))
            with torch.autocast("cpu", enabled=HAS_BFLOAT16):
                loss = cross_entropy(network(pictures), labels[batch], label_smoothing=0.1)
            network.zero_grad()
            loss.backward()
            for stepper in (*optimisers, *schedules):
                stepper.step()
            total += loss.item()
        print(f"epoch {epoch} of {epochs}: loss {total / batches:.3f}, {process_time():.0f} s of CPU", file=sys.stderr)
        yield network


def calibrated(network: Network, words: Sequence[str], doodles: Sequence[Doodle]) -> Classifier:
    """The classifier whose confidence best fits how often it is right on unseen doodles, whole and unfinished."""
    classifier = Classifier(words, network.exported())
    beliefs, labels = [], []
    for doodle in doodles:
        shapes = [shape for stroke in redrawn(doodle, Style(60, roundness=0.15)) for shape in stroke]
        for shown in (shapes, shapes[: 2 * len(shapes) // 3]):
            beliefs.append(list(classifier.beliefs(shown).values()))
            labels.append(words.index(doodle.word))
    scores, truth = torch.tensor(beliefs).log(), torch.tensor(labels)
    sharpness = min(np.arange(0.5, 2, 0.02).tolist(), key=lambda factor: cross_entropy(scores * factor, truth))
    return Classifier(words, network.exported(sharpness))


if __name__ == "__main__":
    main()
