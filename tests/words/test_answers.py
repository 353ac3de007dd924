"""Answers that must and must not match."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz import process
from rapidfuzz.distance import OSA

from circline.words.answers import Closeness, Judge
from circline.words.deck import Card, Deck, Word
from circline.words.folding import fold
from tests.rigs.words import LEXICON, built_in_deck, judge


def pairs(*lines):
    """Each "answer=word"."""
    return [tuple(pair.split("=")) for line in lines for pair in line.split("|")]


SAME_EITHER_WAY = pairs(
    "HORSE=horse|  horse =horse|horse!=horse|ｈｏｒｓｅ=horse|İSTANBUL=istanbul",
    "cafe=café|cafe\u0301=café|creme brulee=Crème Brûlée|lodz=Łódź|pho=phở|smorrebrod=smørrebrød",
    "strasse=Straße|STRASSE=straße|fussball=Fußball|kaese=Käse|kase=Käse",
    "icecream=ice cream|ice-cream=ice cream|ice\u00a0 cream=ice cream|t shirt=T-shirt|yoyo=yo–yo",
    "jack o lantern=jack-o’-lantern|fish & chips=fish and chips|new years eve=New Year's Eve",
    "a horse=horse|an apple=the apple|The Moon=moon|der Hund=Hund|l'arbre=arbre|el gato=gato",
    "cats=cat|boxes=box|cherries=cherry|knives=knife|mice=mouse|children=child|tomatoes=tomato|feet=foot",
    "cacti=cactus|snowmen=snowman|buses=bus|the hot dogs=a hotdog|cups of tea=cup of tea|monkeys=monkey|dice=die",
    "КОШКА=кошка|елка=ёлка|ΣΚΥΛΟΣ=σκύλος|ネコ=ねこ|ﾈｺ=ネコ|自行车。=自行车|자전거=\u110c\u1161전거",
    "قِطَّة=قطة|اسد=أسد|שָׁלוֹם=שלום|हाथी=हाथी|❤️=❤|007=007|:-)=:-)",
)
TYPOS = pairs(
    "elephnat=elephant|elefant=elephant|elepant=elephant|elephent=elephant|elephnats=elephant",
    "umbrela=umbrella|girafe=giraffe|helicoptor=helicopter|buterfly=butterfly|rabit=rabbit|kangeroo=kangaroo",
    "dinosuar=dinosaur|brocoli=broccoli|pinapple=pineapple|traffic lihgt=traffic light|велосепед=велосипед",
)
DIFFERENT_EITHER_WAY = pairs(
    "horse=house|mouse=house|cat=car|bear=pear|monkey=donkey|rocket=pocket|planet=plant|plane=planet|plan=planes",
    "desert=dessert|deserts=dessert|angel=angle|dairy=diary|diner=dinner|carton=cartoon|mouse=mousse",
    "lightning=lighting|garage=garbage|sandal=scandal|massage=message|surgeon=sturgeon|snowman=showman",
    "thirty=thirsty|prince=princess|skating=slating|hoping=hopping|compute=computer|baker=bakery|Austria=Australia",
    "needle=needless|dresses=dressed|rambles=ramblers|studios=studies",
    "stationary=stationery|vacation=vocation|runway=runaway|butter=batter|painter=printer|Iceland=Ireland",
    "new=news|bus=bust|hot dog=dog|fire=fire engine|007=7|1984=1985|C=C#|apple=a|the=theatre",
    "买=卖|妈=马|かき=かぎ|불=물|мой=мои|кошка=мошка|कल=काल|قلب=كلب|koshka=кошка|🐱=🐶",
)


@pytest.mark.parametrize(("one", "other"), SAME_EITHER_WAY)
def test_how_a_word_is_written_makes_no_difference(one, other):
    assert judge(one, Word(other)) == judge(other, Word(one)) == Closeness.RIGHT


@pytest.mark.parametrize(("answer", "word"), TYPOS)
def test_an_obvious_typo_in_a_long_word_is_right(answer, word):
    assert judge(answer, Word(word)) == Closeness.RIGHT


@pytest.mark.parametrize(("one", "other"), DIFFERENT_EITHER_WAY)
def test_a_different_word_is_never_right(one, other):
    assert Closeness.RIGHT not in (judge(one, Word(other)), judge(other, Word(one)))


@pytest.mark.parametrize(
    ("answer", "word"),
    pairs(
        "horse=house|hosre=horse|dessert=desert|helacoptor=helicopter|big red cat=cat|is it an elephant=elephant",
        "light=lighthouse|glass=glasses|short=shorts|自行=自行车|blackcat sleeping=black cat",
    ),
)
def test_an_answer_that_would_give_the_word_away_is_near(answer, word):
    assert judge(answer, Word(word)) == Closeness.NEAR


@pytest.mark.parametrize(
    ("answer", "word"), pairs("dog=cat|hat=cat|=cat|   =cat|?=cat|ant=elephant|犬=猫|the=the moon")
)
def test_anything_else_is_wrong(answer, word):
    assert judge(answer, Word(word)) == Closeness.WRONG


@pytest.mark.parametrize("answer", ["bike", "The Bikes", "velocipeed"])
def test_other_accepted_answers_are_forgiven_as_much(answer):
    assert judge(answer, Word("bicycle", also=("bike", "velocipede"))) == Closeness.RIGHT


@pytest.mark.parametrize(
    "deck",
    [
        Deck("Names", words=(Word("Kristina"),)),
        Deck("Names", words=(Word("Tina", also=("kristina",)),)),
        Deck("Names", cards=(Card(1, ("Kristina", *"abcdef")),)),
    ],
)
def test_another_word_of_the_deck_is_no_typo(deck):
    assert judge("Kristina", Word("Kristine")) == Closeness.RIGHT
    assert judge("Kristina", Word("Kristine"), deck) == Closeness.NEAR


def test_a_plural_that_the_deck_has_as_a_thing_of_its_own_is_not_the_singular():
    assert judge("brace", Word("braces")) == Closeness.NEAR
    assert judge("bellows", Word("bellow"), Deck("Forge", words=(Word("bellows"),))) == Closeness.NEAR


def test_every_built_in_answer_is_right_for_its_word():
    closeness = Judge(LEXICON, LEXICON.built_in()).closeness
    missed = [
        answer
        for word, written in zip(LEXICON.built_in().words, built_in_deck().words, strict=True)
        for text in (written.word, *written.also)
        for answer in (text.upper(), text.replace(" ", ""))
        if closeness(answer, word, ["en"]) != Closeness.RIGHT
    ]
    assert missed == []


def test_no_built_in_word_is_right_for_a_similar_one():
    """Words further apart than this are left to `benchmarks/words.py`, which tries every pair."""
    owner = {text: word for word in built_in_deck().words for text in (word.word, *word.also)}
    texts = list(owner)
    letters = ["".join(fold(text)) for text in texts]
    close = (process.cdist(letters, letters, scorer=OSA.distance, score_cutoff=2) <= 2).nonzero()
    similar = [(texts[i], owner[texts[j]]) for i, j in zip(*close, strict=True) if owner[texts[i]] != owner[texts[j]]]
    assert len(similar) > 1000
    assert [pair for pair in similar if judge(*pair) == Closeness.RIGHT] == []


def test_no_word_on_a_built_in_card_is_right_for_another():
    rivals = (pair for card in built_in_deck().cards for pair in permutations(card.words, 2))
    assert [(one, other) for one, other in rivals if judge(one, Word(other)) == Closeness.RIGHT] == []


@given(st.text(), st.text(min_size=1, max_size=60))
def test_any_text_can_be_judged_and_any_word_answers_itself(answer, word):
    assert judge(answer, Word(word)) in Closeness
    assert judge(word, Word(word)) == Closeness.RIGHT or not fold(word)
