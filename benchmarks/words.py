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
from rapidfuzz import process
from rapidfuzz.distance import OSA

from circline.words.answers import Closeness, Judge
from circline.words.deck_language import playable
from circline.words.folding import fold, unaccented
from circline.words.packaged import packaged_lexicon
from circline.words.reading import read_file
from circline.words.reading.report import MAX_WORDS
from circline.words.term import Term
from circline.words.term_deck import DeckWord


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
    lexicon = packaged_lexicon()
    print(f"making it playable, which guesses its language: {milliseconds(playable, deck, lexicon):.0f} ms")
    judge, word = Judge(lexicon, playable(deck, lexicon)).judge, DeckWord(Term.own("elephant", "en"))
    print(f"first answer, which indexes the deck: {milliseconds(judge, 'elephnat', word, ['en']):.0f} ms")
    for kind, answer in {"right": "elephants", "wrong": "mammoth", "typo": "elephnat"}.items():
        print(f"{kind} answer: {median(milliseconds(judge, answer, word, ['en']) for _ in range(200)):.2f} ms")


def time_every_language():
    lexicon = packaged_lexicon()
    print(f"reading one language: {median(milliseconds(lexicon.wordings, each) for each in lexicon.languages):.0f} ms")
    judge, word, languages = Judge(lexicon, lexicon.built_in()).judge, lexicon.built_in().words[0], lexicon.languages
    print(f"first answer in all {len(languages)} languages: {milliseconds(judge, 'qwerty', word, languages):.0f} ms")
    print(f"a wrong answer in them: {median(milliseconds(judge, 'dog', word, languages) for _ in range(50)):.1f} ms")


def try_every_pair(language):
    """With no deck in play, whose words would never be right."""
    lexicon = packaged_lexicon()
    judge, words = Judge(lexicon), lexicon.built_in().words
    texts = [lexicon.show(word.term, language) for word in words]
    plain = [unaccented("".join(fold(text))) for text in texts]
    close = (process.cdist(plain, plain, scorer=OSA.distance, score_cutoff=3) <= 3).nonzero()
    pairs = [(texts[one], other) for one, other in zip(*close, strict=True) if one != other]
    right = [(text, at) for text, at in pairs if judge.closeness(text, words[at], [language]) is Closeness.RIGHT]
    confused = [f"{text}≠{texts[at]}" for text, at in right]
    print(f"{language}: {len(confused)} of {len(pairs):,} similar built-in words are taken for each other", *confused)


if __name__ == "__main__":
    time_the_largest_deck()
    time_every_language()
    for each in sorted({*packaged_lexicon().languages} - {"ja", "zh"}):
        try_every_pair(each)
