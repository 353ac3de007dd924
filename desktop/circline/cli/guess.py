"""`circline guess`."""

from argparse import Namespace

from circline.bots.classifier import load_classifier
from circline.cli.count import Drawing
from circline.cli.json_lines import serve


class Puzzle(Drawing):
    candidates: list[str] | None = None
    """Without them, every known word is ranked."""


def run(arguments: Namespace) -> int:
    if arguments.words:
        print(*load_classifier().words, sep="\n")
        return 0
    return serve(arguments.file, Puzzle, _guess)


def _guess(puzzle: Puzzle) -> object:
    classifier = load_classifier()
    candidates = classifier.words if puzzle.candidates is None else puzzle.candidates
    return {"ranking": classifier.rank(puzzle.board().shapes, candidates)}
