import pytest
from hypothesis import given
from hypothesis import strategies as st

from circline.words.deck import Card, Deck, Word
from circline.words.editing import DeckEditor, EditError, Fault
from circline.words.export import write_json
from circline.words.reading import read_text

PETS = Card(2, ("cat", "dog", "fish", "bird", "mouse", "rat", "frog"))
CAFE, BICYCLE = Word("Café"), Word("bicycle", ("bike",), 3)
DECK = Deck("Party", (PETS,), (CAFE, BICYCLE))


@pytest.fixture
def editor():
    return DeckEditor(DECK)


def test_a_word_is_tidied_as_it_is_added_or_changed(editor):
    assert editor.add(Word(" ice\u00a0 cream", ("", "Gelato ", "gelato", "ICE CREAM"), 2)) == Word(
        "ice cream", ("Gelato",), 2
    )
    editor.change_word(CAFE, Word("café", level=4))
    assert editor.deck.words == (Word("café", level=4), BICYCLE, Word("ice cream", ("Gelato",), 2))


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda editor: editor.add(Word(" \u200b")), Fault.NO_WORD),
        (lambda editor: editor.add(Word("\u0301\U000e0041")), Fault.NO_WORD),
        (lambda editor: editor.add(Word("CAFE\u0301")), Fault.REPEATED_WORD),
        (lambda editor: editor.add(Word("x", ("y" * 61,))), Fault.TOO_LONG),
        (lambda editor: editor.add(Word("x", tuple(map(str, range(31))))), Fault.MANY_ANSWERS),
        (lambda editor: editor.change_word(CAFE, Word("Bicycle")), Fault.REPEATED_WORD),
        (lambda editor: editor.change_card(PETS, Card(1, ("DOG", *PETS.words[1:]))), Fault.NOT_A_CARD),
        (lambda editor: editor.change_card(PETS, Card(1, ("", *PETS.words[1:]))), Fault.NOT_A_CARD),
        (lambda editor: editor.group([CAFE, BICYCLE]), Fault.NOT_A_CARD),
        (lambda editor: editor.group([Word(text.upper()) for text in PETS.words[::-1]]), Fault.REPEATED_CARD),
        (lambda editor: editor.add_all(Deck("", words=tuple(Word(str(n)) for n in range(49_992)))), Fault.FULL),
    ],
)
def test_a_refused_step_changes_nothing(editor, edit, fault):
    with pytest.raises(EditError) as refusal:
        edit(editor)
    assert (refusal.value.fault, editor.deck, editor.can_undo) == (fault, DECK, False)


def test_a_search_ignores_case_and_accents_and_follows_changes(editor):
    assert [editor.find(query) for query in ("CAFE", "bike", " ca", "catdog")] == [[CAFE], [BICYCLE], [PETS, CAFE], []]
    added = editor.add(Word("cafe"))
    assert editor.find("café") == [CAFE, added]
    editor.undo()
    assert editor.find("café") == [CAFE]


def test_grouping_moves_words_onto_a_card_and_loses_no_answer():
    words = (BICYCLE, *(Word(text, level=3) for text in "abcdef"))
    editor = DeckEditor(Deck("Party", words=(*words, CAFE)))
    card = editor.group(words)
    assert editor.deck == Deck("Party", (Card(3, ("bicycle", *"abcdef")),), (BICYCLE, CAFE))
    editor.ungroup(card)
    assert editor.deck == Deck("Party", words=(BICYCLE, CAFE, *words[1:]))


def test_several_entries_change_in_one_step(editor):
    editor.set_level([PETS, CAFE], 4)
    assert [entry.level for entry in editor.find("")] == [4, 4, 3]
    editor.undo()
    editor.remove([PETS, CAFE])
    assert editor.find("") == (BICYCLE,)
    assert editor.add_all(DECK) == 8


def test_a_step_that_changes_nothing_is_none_and_a_new_one_ends_redoing(editor):
    editor.change_word(CAFE, Word(" Café "))
    assert not editor.can_undo
    editor.rename("Other")
    editor.undo()
    editor.remove([CAFE])
    assert not editor.can_redo


@given(st.lists(st.tuples(st.text("aAá,İi ’'\u0307\ufe0f", max_size=3), st.integers(0, 3)), max_size=25))
def test_any_steps_leave_a_deck_that_reads_back_and_can_be_undone_and_redone(steps):
    editor = DeckEditor(DECK)
    for text, kind in steps:
        words = editor.deck.words
        try:
            if kind < 2 or not words:
                editor.add(Word(text, (text[1:],)))
            elif kind == 2:
                editor.change_word(words[0], Word(text))
            else:
                editor.group(words[:7])
        except EditError:
            continue
    last = editor.deck
    assert read_text(write_json(last), "Copy").deck == last
    while editor.can_undo:
        editor.undo()
    assert editor.deck == DECK
    while editor.can_redo:
        editor.redo()
    assert editor.deck == last
