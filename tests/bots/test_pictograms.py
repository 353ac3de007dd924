"""Computer players draw every word they know, legally, and well enough to be understood."""

import random
from statistics import fmean

import pytest

from circline.bots.classifier import load_classifier
from circline.bots.pictograms import NotationError, designs, read_designs, sketch
from circline.geometry.board import ANYTHING, Allowance, Board
from circline.geometry.shapes import HEIGHT, WIDTH, bounds
from tests.rigs.words import computer_deck

KONTOUR = Allowance(objects=15, circles=False)
BOTH_DECKS = pytest.mark.parametrize(("lines_only", "allowance"), [(False, ANYTHING), (True, KONTOUR)])


def marks(strokes):
    ((_, design),) = read_designs(f"circline-pictograms 1\n# A comment.\n\nthing: {strokes}", "things.txt")
    return [([(round(at.real), round(at.imag)) for at in mark.places], mark.radius) for mark in design]


@BOTH_DECKS
def test_a_deck_lists_just_the_words_that_can_be_drawn(lines_only, allowance):
    drawable = {word for word in load_classifier().words if sketch(word, random.Random(0), allowance)}
    assert {entry.word for entry in computer_deck(lines_only=lines_only).words} == drawable
    assert len(drawable) >= (80 if lines_only else 210)


def test_every_design_is_of_a_known_word():
    assert set(designs()) == {word.casefold() for word in load_classifier().words}


@BOTH_DECKS
def test_every_sketch_is_legal_whole_and_large(lines_only, allowance):
    rng = random.Random(0)
    for entry in computer_deck(lines_only=lines_only).words:
        shapes = sketch(entry.word, rng, allowance)
        board = Board()
        for shape in shapes:
            board = board.apply(board.draw([shape], allowance=allowance))
        lefts, tops, rights, bottoms = zip(*map(bounds, board.shapes), strict=True)
        assert len(shapes) in map(len, designs()[entry.word.casefold()]), entry.word
        assert max((max(rights) - min(lefts)) / WIDTH, (max(bottoms) - min(tops)) / HEIGHT) > 0.65, entry.word


@BOTH_DECKS
def test_the_classifier_picks_three_in_four_from_their_own_cards(lines_only, allowance):
    rng, words = random.Random(0), {entry.word for entry in computer_deck(lines_only=lines_only).words}
    trials = [(word, card.words) for card in computer_deck().cards for word in card.words if word in words]
    assert fmean(load_classifier().rank(sketch(word, rng, allowance), card)[0] == word for word, card in trials) >= 0.75


def test_a_sketch_differs_each_time_but_follows_from_the_seed():
    first, again, other = (sketch("House", random.Random(seed), ANYTHING) for seed in (1, 1, 2))
    assert first == again != other


def test_lines_that_meet_in_the_design_meet_in_the_sketch():
    outline = sketch("lightning", random.Random(0), ANYTHING)
    assert [line.b for line in outline] == [line.a for line in (*outline[1:], outline[0])]


@pytest.mark.parametrize(("word", "allowance"), [("zeal", ANYTHING), ("donut", KONTOUR), ("house", Allowance(3))])
def test_what_cannot_be_drawn_gives_no_sketch(word, allowance):
    assert sketch(word, random.Random(0), allowance) is None


@pytest.mark.parametrize(
    ("short", "spelled_out"),
    [
        ("0,0 9,0 9,9", "0,0 9,0;\n  9,0 9,9"),
        ("loop 0,0 9,0 9,9", "0,0 9,0 9,9 0,0"),
        ("box 1,2 8,9", "loop 1,2 8,2 8,9 1,9"),
        ("mirror 10,90 50,0", "10,90 50,0 90,90"),
        ("mirror 10,90 20,0", "10,90 20,0 80,0 90,90"),
        ("arc 50,50 40,20 180 360 2", "10,50 50,30 90,50"),
        ("both circle 20,30 5", "circle 20,30 5; circle 80,30 5"),
        ("repeat 2 5,1 both dot 20,30", "dot 20,30; dot 80,30; dot 25,31; dot 85,31"),
        ("spin 4 50,50 dot 50,10", "dot 50,10; dot 90,50; dot 50,90; dot 10,50"),
    ],
)
def test_the_notation(short, spelled_out):
    assert marks(short) == marks(spelled_out)


def test_the_notation_comes_down_to_lines_and_circles():
    assert marks("1,2 3,4; circle 5,6 7") == [([(1, 2), (3, 4)], 0), ([(5, 6)], 7)]


@pytest.mark.parametrize(
    "strokes", ["", "1,2", "1,2 3", "blob 1,2", "circle 1,2", "arc 5,5 2,2 0 90 0", "1,2 1,2", "repeat 0 1,1 dot 2,2"]
)
def test_a_malformed_stroke_names_its_word_and_file(strokes):
    with pytest.raises(NotationError, match=r"“thing” in things\.txt"):
        marks(strokes)


def test_a_file_of_another_version_is_refused():
    with pytest.raises(NotationError, match=r"new\.txt"):
        list(read_designs("circline-pictograms 2\n", "new.txt"))
