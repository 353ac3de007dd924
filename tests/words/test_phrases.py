import random

import pytest

from circline.bots.skills import new_skills
from circline.games.rules import MAX_PLAYERS
from circline.games.whispers.values import MAX_TEXT_LENGTH, OFFERS
from circline.geometry.board import ANYTHING
from circline.room.model.players import Strength
from circline.words.term import Term
from tests.rigs.words import LEXICON

SKILLS = new_skills(Strength.SHARP, random.Random(0), ANYTHING)


@pytest.mark.parametrize("language", LEXICON.languages)
def test_every_language_has_every_phrase_and_enough_for_a_full_room(language):
    wordings = [LEXICON.wording(phrase.term.concept, language) for phrase in LEXICON.phrases()]
    assert all(len(each.forms) == 1 and len(each.shown) <= MAX_TEXT_LENGTH for each in wordings)
    assert len({each.shown for each in wordings}) == len(wordings) >= OFFERS * MAX_PLAYERS


def test_no_phrase_has_a_concepts_id():
    assert not {phrase.term.concept for phrase in LEXICON.phrases()} & LEXICON.concepts.keys()


def test_a_computer_can_draw_something_of_every_phrase():
    assert [each.term.text for each in LEXICON.phrases() if not SKILLS.word_named_in(each.term)] == []


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("a hot dog on a table", "en", "hot dog"),
        ("Two CATS!", "en", "cat"),
        ("a catalogue of antlers", "en", None),
        ("meine dicke Katze", "de", "cat"),
        ("玩滑板的人", "zh", "skateboard"),
    ],
)
def test_the_first_whole_word_that_a_computer_knows_is_found_in_any_language(text, language, word):
    found = SKILLS.word_named_in(Term.own(text, language))
    assert (found and found.text) == word
