"""The concepts, every language's file, and what is loaded when."""

import json
import random

import pytest

from circline.games.pictomania.values import CARDS
from circline.words.answers import Closeness, Judge
from circline.words.dealer import Dealer
from circline.words.deck import CARD_SIZE, LEVELS
from circline.words.lexicon import Lexicon
from circline.words.packaged import PackagedWords
from circline.words.spelling import identity
from circline.words.term import Term
from tests.rigs.command import circline
from tests.rigs.words import LEXICON, built_in, dealer_of
from translating.check import check
from translating.sheet import worksheet
from translating.source import Source

CAT = built_in("cat").term


class EditedWords(PackagedWords):
    """Notes what is read, and has a language xx that is English with some lines changed."""

    def __init__(self, *lines):
        self.names, self.changed = [], {line.split()[0]: line for line in lines}

    def languages(self):
        return [*super().languages(), "xx"]

    def read(self, name):
        self.names.append(name)
        if name != "words/languages/xx.txt":
            return super().read(name)
        english = super().read("words/languages/en.txt").splitlines()
        return "\n".join(self.changed.get(line.split()[0], line) for line in english)


@pytest.fixture(scope="module")
def source():
    return Source()


@pytest.mark.parametrize("language", LEXICON.languages)
def test_a_languages_file_is_complete_and_shows_no_word_twice(source, language):
    assert check(source, language, PackagedWords().read(f"words/languages/{language}.txt")).errors == []


@pytest.mark.parametrize("language", LEXICON.languages)
def test_every_listed_form_is_right_for_its_word(language):
    closeness = Judge(LEXICON, LEXICON.built_in()).closeness
    answers = [(form, w) for w in LEXICON.built_in().words for form in LEXICON.wording(w.term.concept, language).forms]
    assert [(form, w.term) for form, w in answers if closeness(form, w, [language]) is not Closeness.RIGHT] == []


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (f"{CAT.id} dog", "on one card"),
        (f"{CAT.id} anchor", "among one deck's single words"),
        (f"{CAT.id} cat; anchor", "accepts anchor"),
        (f"{CAT.id} {'猫' * 16}", "wider than"),
        (f"{CAT.id} cat (animal)", "has a bracket"),
        (f"{CAT.id} cat,,cats", "is not of the form"),
        (CAT.id, f"missing: {CAT.id}"),
    ],
)
def test_the_check_finds_a_translators_mistake(source, line, complaint):
    assert complaint in " ".join(check(source, "xx", EditedWords(line).read("words/languages/xx.txt")).errors)


def test_the_worksheet_gives_the_card_the_sense_and_the_translation(source):
    bat = built_in("bat").term.concept
    card, line = worksheet(source, [bat], "de")
    assert card == "# card: bear, koala, panda, kangaroo, bat, sloth, monkey"
    assert line.startswith(f"{bat}* bat [the animal] = Fledermaus")


def test_only_the_languages_in_use_are_read():
    lexicon = Lexicon(files := EditedWords())
    assert (lexicon.show(CAT, "en"), files.names) == ("cat", [])
    assert [lexicon.show(CAT, "de") for _ in range(2)] == ["Katze"] * 2
    assert files.names == ["words/languages/de.txt"]
    dealer_of(lexicon.built_in(), random.Random(0)).word(1)
    Judge(lexicon, lexicon.built_in()).judge("perro", built_in("cat"), ["de", "es"])
    assert {name[-6:-4] for name in files.names if name.startswith("words/")} == {"de", "en", "es"}


def test_an_own_word_and_a_language_without_words_are_shown_as_written():
    assert (LEXICON.show(Term.own("cat", "en"), "de"), LEXICON.show(CAT, "tlh")) == ("cat", "cat")


@pytest.mark.parametrize("level", LEVELS)
def test_no_word_is_twice_among_the_42_in_any_language_of_the_room(level):
    for seed in range(10):
        cards = dealer_of(LEXICON.built_in(), random.Random(seed), languages=LEXICON.languages).cards(CARDS, level)
        for language in LEXICON.languages:
            assert len({identity(LEXICON.show(term, language)) for card in cards for term in card}) == 42


def test_cards_that_clash_or_do_not_travel_in_one_language_are_not_dealt_with_it():
    apple, carrot = built_in("apple").term, built_in("carrot").term
    lexicon = Lexicon(EditedWords(f"{CAT.id} -", f"{carrot.id} apple"))

    def dealt(*languages):
        dealer = Dealer(lexicon.built_in(), lexicon, random.Random(0), languages=languages)
        return {term for card in dealer.cards(55, 1) for term in card}

    assert {CAT, apple, carrot} <= dealt("en")
    assert (CAT in dealt("en", "xx"), len({apple, carrot} & dealt("en", "xx"))) == (False, 1)
    assert Judge(lexicon).closeness("cat", built_in("cat"), ["xx"]) is Closeness.RIGHT


@pytest.mark.parametrize("theme", LEXICON.themes)
def test_a_theme_lasts_a_game_and_holds_only_its_own_words(theme):
    deck = LEXICON.built_in(theme)
    assert len(deck.words) >= 100
    assert len(deck.cards) >= 2 * CARDS
    cards = dealer_of(deck, random.Random(0), languages=LEXICON.languages).cards(CARDS, 4)
    assert [theme in LEXICON.concepts[t.concept].themes for card in cards for t in card] == [True] * CARDS * CARD_SIZE


def test_the_command_prints_the_deck_in_the_same_order_in_another_language():
    english, german = (json.loads(circline("deck", "--language", language).stdout) for language in ("en", "de"))
    place = [word["word"] for word in english["words"]].index("cat")
    assert (german["words"][place]["word"], "Katzen" in german["words"][place]["also"]) == ("Katze", True)
    assert german["cards"][2]["words"][english["cards"][2]["words"].index("cat")] == "Katze"
    for kind in ("cards", "words"):
        assert [each["level"] for each in german[kind]] == [each["level"] for each in english[kind]]


def test_the_command_names_the_languages_that_there_are():
    done = circline("deck", "--language", "xx")
    assert (done.returncode, "must be one of de, en" in done.stderr) == (2, True)
