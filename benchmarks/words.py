"""How long the largest word list takes to read and to judge against, and whether built-in words are ever confused.

Run `python benchmarks/words.py`. Times are CPU time.
"""

import random
import string
import tempfile
import time
from pathlib import Path
from statistics import median

import openpyxl

from circline.words.answers import Closeness, judge
from circline.words.deck import Word, built_in_deck
from circline.words.reading import read_file
from circline.words.reading.report import MAX_WORDS


def milliseconds(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - start)


def largest_lists(folder):
    chance = random.Random(0)
    words = ["".join(chance.choices(string.ascii_lowercase, k=10)) for _ in range(MAX_WORDS)]
    (folder / "list.txt").write_text("\n".join(words))
    workbook = openpyxl.Workbook()
    for row in [("word", "also", "level"), *((word, word[::-1], 2) for word in words)]:
        workbook.active.append(row)
    workbook.save(folder / "table.xlsx")
    return folder / "list.txt", folder / "table.xlsx"


def time_the_largest_deck():
    with tempfile.TemporaryDirectory() as folder:
        paths = largest_lists(Path(folder))
        for path in paths:
            print(f"reading {path.name}: {milliseconds(read_file, path):.0f} ms")
        deck = read_file(paths[0]).deck
    word = Word("elephant")
    judge("mammoth", word, deck)
    print(f"first typo, which indexes the deck: {milliseconds(judge, 'elephnat', word, deck):.0f} ms")
    for kind, answer in {"right": "elephants", "wrong": "mammoth", "typo": "elephnat"}.items():
        print(f"{kind} answer: {median(milliseconds(judge, answer, word, deck) for _ in range(200)):.2f} ms")


def try_every_pair():
    words = built_in_deck().words
    pairs = [(other.word, word) for word in words for other in words if other is not word]
    confused = [(answer, word.word) for answer, word in pairs if judge(answer, word) == Closeness.RIGHT]
    print(f"{len(confused)} of {len(pairs):,} pairs of built-in words are taken for each other: {confused}")


if __name__ == "__main__":
    time_the_largest_deck()
    try_every_pair()
