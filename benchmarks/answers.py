"""How often the judge takes another real word for the answer, and how often it forgives what it should.

    pip install wordfreq simplemma
    python benchmarks/answers.py [--list] [LANGUAGE...]

The real words are wordfreq's 50,000 commonest of each language that simplemma's dictionary also has. Each word is
tried against all that are within two letters of it, and that simplemma does not call a form of it. No deck is in
play, so nothing but the language's rules and the lexicon protects it.
"""

import random
import sys

from rapidfuzz import process
from rapidfuzz.distance import OSA
from simplemma import is_known, lemmatize
from wordfreq import top_n_list

from circline.words.answers import Closeness, Judge
from circline.words.folding import unaccented
from circline.words.grammar import grammar_of
from circline.words.matching import Likeness, matches
from circline.words.packaged import packaged_lexicon
from circline.words.term import Term
from circline.words.term_deck import DeckWord

LANGUAGES = ("en", "de", "es", "fr", "it", "pl", "pt", "ru")
REAL_WORDS, COMMON_WORDS = 50_000, 20_000
OWN_WORDS = 1_000


class Trial:
    def __init__(self, language):
        self.language, self.lexicon = language, packaged_lexicon()
        self.judge, self.rng = Judge(self.lexicon), random.Random(0)
        spelled = (
            w.capitalize() if language == "de" and is_known(w.capitalize(), "de") else w for w in self.commonest()
        )
        self.lemmas = {word: self.lemmas_of(word) for word in spelled if is_known(word, language)}

        self.common = set(top_n_list(language, COMMON_WORDS))

    def lemmas_of(self, word):
        """A capital letter decides between a German noun and an adjective, and typed answers have none to trust."""
        return {each.lower() for text in (word, word.lower()) for each in (text, lemmatize(text, self.language))}

    def commonest(self):
        return [word for word in top_n_list(self.language, REAL_WORDS) if word.isalpha() and len(word) > 1]

    def is_right(self, answer, word):
        return self.judge.closeness(answer, word, [self.language]) is Closeness.RIGHT

    def built_in_words(self):
        shown = {self.lexicon.show(word.term, self.language): word for word in self.lexicon.built_in().words}
        return {text: word for text, word in shown.items() if text.isalpha()}

    def own_words(self):
        """Common words in their dictionary form that the lexicon does not have."""
        known = self.lexicon.known_words(self.language).concepts
        words = [word for word, lemmas in self.lemmas.items() if len(lemmas) == 1 and word.lower() not in known]
        words = [word for word in words if word.lower() in self.common]
        return {text: DeckWord(Term.own(text, self.language)) for text in self.rng.sample(words, OWN_WORDS)}

    def confusions(self, words):
        """How many pairs were tried, and those that were taken for one word."""
        real = list(self.lemmas)
        plain = [unaccented(word.lower()) for word in real]
        tried, confused = 0, []
        for text, word in words.items():
            wording = self.lexicon.wording(word.term.concept, self.language)
            same = set().union(*map(self.lemmas_of, wording.forms if wording else [text]))
            close = process.extract(unaccented(text.lower()), plain, scorer=OSA.distance, score_cutoff=2, limit=None)
            for other in (real[place] for _, _, place in close):
                if same.isdisjoint(self.lemmas[other]):
                    tried += 1
                    confused += [f"{other}≠{text}"] * self.is_right(other, word)
        return tried, confused

    def plurals_by_rule(self):
        """How many of the plurals that the language's file lists the rules would also have made, of how many."""

        grammar = grammar_of(self.language)
        pairs = [each[:2] for wording in self.lexicon.wordings(self.language).values() for each in wording.synonyms[:1]]
        pairs = [pair for pair in pairs if len(pair) == 2]
        found = (
            {m.likeness for m in matches(grammar.phrasings(many), (one,), grammar, is_built_in=False)}
            for one, many in pairs
        )
        return sum(bool(each & {Likeness.SAME, Likeness.VARIANT}) for each in found), len(pairs)

    def forgiven(self, words, mistype):
        typed = [(mistype(text), word) for text, word in words.items() if mistype(text) not in (text, None)]
        return sum(self.is_right(*pair) for pair in typed), len(typed)


def swapped(text):
    middle = len(text) // 2
    return text[: middle - 1] + text[middle] + text[middle - 1] + text[middle + 1 :] if len(text) >= 7 else None


def main(arguments):
    for language in [each for each in arguments if each != "--list"] or LANGUAGES:
        trial = Trial(language)
        built_in = trial.built_in_words()
        for kind, words in (("built-in", built_in), ("own", trial.own_words())):
            tried, confused = trial.confusions(words)
            print(f"{language}: {len(confused)} of {tried:,} similar words are taken for one of {len(words)} {kind}")
            if "--list" in arguments:
                print(*confused)
        print("  plurals made by rule: {} of {}".format(*trial.plurals_by_rule()))
        print("  right without accents: {} of {}".format(*trial.forgiven(built_in, unaccented)))
        print("  right with two letters swapped: {} of {}".format(*trial.forgiven(built_in, swapped)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
