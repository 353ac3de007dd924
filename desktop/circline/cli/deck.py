"""`circline deck`."""

import sys
from argparse import Namespace

from circline.words.deck import built_in_deck
from circline.words.reading import Reading, read_file
from circline.words.reading.json_deck import write_json


def run(arguments: Namespace) -> int:
    reading = Reading(built_in_deck()) if arguments.file is None else read_file(arguments.file)
    print(write_json(reading.deck), flush=True)
    if arguments.file is not None:
        counts = _counted(len(reading.deck.words), "word"), _counted(len(reading.deck.cards), "card")
        print(
            "Read {} and {}.".format(*counts), *(note.describe() for note in reading.notes), sep="\n", file=sys.stderr
        )
    return 0


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
