"""What is right and what is another word, language by language, and in a room of several languages."""

import json
from pathlib import Path

import pytest

from circline.words.answers import Closeness, Judge
from circline.words.deck import Deck, Word
from circline.words.deck_language import guess_language, playable
from tests.rigs.command import circline
from tests.rigs.words import LEXICON, built_in, judge

CASES = Path(__file__).parents[1] / "fixtures" / "answers.jsonl"
RIGHT, NEAR, WRONG = Closeness


def cases(**languages):
    """Each "answer=word"."""
    return [(language, *pair.split("=")) for language, line in languages.items() for pair in line.split("|")]


def deck_of(*words, language=""):
    return Deck("", words=tuple(map(Word, words)), language=language)


def test_the_command_judges_every_known_case():
    done = circline("judge", CASES)
    verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
    known = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    assert [case for case, verdict in zip(known, verdicts, strict=True) if case["right"] != (verdict == "right")] == []
    assert done.returncode == 0


def test_the_command_guesses_a_missing_language_takes_any_tag_and_goes_on_after_a_bad_line(tmp_path):
    lines = [
        {"word": "Katze", "guess": "Katzen"},
        {"word": "gato", "guess": "o gato", "language": "pt-BR"},
        {"word": "", "guess": "cat"},
        {"word": "qoqo", "guess": "qoqos", "language": "Klingon", "deck": None},
        {"word": "cat", "guess": ""},
    ]
    (tmp_path / "in").write_text("\n".join(map(json.dumps, lines)))
    done = circline("judge", tmp_path / "in")
    verdicts = [json.loads(line).get("verdict") for line in done.stdout.splitlines()]
    assert (verdicts, done.returncode) == (["right", "right", None, "near", "wrong"], 1)


@pytest.mark.parametrize(
    ("language", "answer", "word"),
    cases(
        en="color=colour|theater=theatre|Mt Everest=Mount Everest|3 wise men=three wise men|bike=bicycle|sofa=couch"
        "|bats=bat (animal)|couch=sofa / couch|TV=TV/television|moon=(the) moon",
        de="Gurken=Gurke|Knöpfe=Knopf|Handtücher=Handtuch|Lehrerinnen=Lehrerin|einen Dübel=Dübel|Kaese=Käse"
        "|Gurke=Gurken|Schmeterling=Schmetterling|Regenshcirm=Regenschirm|Katze=Katze (Tier)",
        es="tapices=tapiz|unos sillones=sillón|camion=camión|osos pardos=oso pardo|sal y pimienta=sal & pimienta",
        fr="des bocaux=bocal|l’écureuil=écureuil|ecureuil=écureuil|de l'eau=eau|oeuf=œuf|élèphant=éléphant",
        it="gli gnocchi=gnocco|un'oliva=oliva|olive=oliva|citta=città",
        pl="kaloryfery=kaloryfer|zolw=żółw|kokardy=kokarda|guziki=guzik",
        pt="os botões=botão|pasteis=pastel|homens=homem",
        ru="табуретки=табуретка|огурцы=огурец|ежик=ёжик|велосепед=велосипед",
        nl="het huis=huis|fietsen=fiets|tafels=tafel",
        sv="ett hus=hus|hundar=hund",
        tr="kediler=kedi|bir elma=elma",
        ar="القمر=قمر|قمر=القمر|سياره=سيارة",
        ja="バイオリン=ヴァイオリン|プリンタ=プリンター|いぬ=犬|イヌ=犬",
        zh="一只猫=猫|貓=猫|桌=桌子",
    ),
)
def test_an_ordinary_answer_is_right(language, answer, word):
    assert judge(answer, Word(word), language=language) is RIGHT


@pytest.mark.parametrize(
    ("language", "answer", "word"),
    cases(
        en="animal=bat (animal)|AC=AC/DC|24=24/7|der Hund=Hund|Fledermaus=bat (baseball)",
        de="Bär=Bar|Bar=Bär|Eis=Ei|Ei=Eis|Eisen=Eis|Fischer=Fisch|Mörder=Mord|Montag=Montage|Ablehnung=Anlehnung",
        es="cuchilla=cuchillo|puerto=puerta|campaña=campana|pero=perro|provisión=previsión",
        fr="désert=dessert|cousin=coussin|cheveux=cheval",
        it="capello=cappello|pesca=pesce|nono=nonno|camino=cammino",
        pl="kasa=kasza|łaska=laska",
        pt="cabelo=camelo|avô=avó",
        ru="башня=басня|корона=корова",
        nl="prinses=prins|prins=prinses",
        vi="bơ=bò",
        ja="すき=スキー|ビル=ビール",
    ),
)
def test_another_real_word_is_not_right_although_the_deck_lacks_it(language, answer, word):
    assert judge(answer, Word(word), language=language) is not RIGHT


@pytest.mark.parametrize(
    ("language", "answer", "word"),
    cases(
        en="sofa=couch|sofas=couch|a sofa=couch|cats=cat",
        de="Masse=Maße|Rohre=Röhre|Gurken=Gurke",
        es="La Paz=paz|papa=papá",
        ru="все=всё",
    ),
)
def test_another_word_of_the_deck_in_play_is_never_right(language, answer, word):
    other = "sofa" if word == "couch" else answer
    assert judge(answer, Word(word), deck_of(word, language=language), language) is RIGHT
    assert judge(answer, Word(word), deck_of(word, other, language=language), language) is NEAR


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "teapot kite Grandma Bob"),
        ("de", "Katze Hund Opa Dübel Oktoberfest"),
        ("es", "perro abuela paella mesa"),
        ("pt", "cachorro abacaxi mesa Lisboa"),
        ("fr", "chat pain table lion"),
        ("ru", "Маша Петя"),
        ("uk", "їжак кіт"),
        ("ja", "猫 犬 りんご"),
        ("zh", "猫 飞机 王小明"),
        ("ar", "شجرة قمر"),
        ("", "Ann Bob Cy Di Ed Flo Gus Hal pizza"),
        ("", ""),
    ],
)
def test_a_lists_language_is_guessed(language, words):
    assert guess_language(words.split(), LEXICON) == language


def test_the_language_that_a_deck_names_is_not_second_guessed():
    assert playable(deck_of("cat", "dog", language="de"), LEXICON).words[0].term.language == "de"


def test_a_guess_is_right_in_any_language_of_the_room_and_in_no_other():
    closeness, cat = Judge(LEXICON, LEXICON.built_in()).closeness, built_in("cat")
    verdicts = [closeness(answer, cat, ["de", "es", "ja"]) for answer in ("die Katzen", "gato", "ネコ", "кошка")]
    assert verdicts == [RIGHT, RIGHT, RIGHT, WRONG]


def test_a_spelling_that_is_another_concept_in_another_language_is_right_for_both():
    closeness = Judge(LEXICON, LEXICON.built_in()).closeness
    assert [closeness("pain", built_in(word), ["en", "fr"]) for word in ("bread", "pain")] == [RIGHT, RIGHT]


def test_an_own_word_borrows_its_concepts_words_in_the_rooms_languages():
    deck = playable(deck_of("Katze", "Hund", "Onkel Fritz"), LEXICON)
    closeness = Judge(LEXICON, deck).closeness
    assert [closeness(answer, deck.words[0], ["es"]) for answer in ("Katzen", "gato", "perro")] == [RIGHT, RIGHT, WRONG]


def test_a_wrong_guess_is_shown_as_typed_in_its_own_language_and_translated_in_the_others():
    judgement = Judge(LEXICON, LEXICON.built_in()).judge("ein Hund", built_in("cat"), ["de", "en", "ja"])
    assert [LEXICON.show(judgement.known, language) for language in ("de", "en", "ja")] == ["ein Hund", "dog", "犬"]


def test_a_wrong_guess_is_not_translated_if_that_would_give_the_word_away():
    """The German for glove holds the word for hand."""
    judge_of, hand = Judge(LEXICON, LEXICON.built_in()).judge, built_in("hand")
    assert judge_of("glove", hand, ["en", "de"]) == (WRONG, None)
    assert judge_of("glove", hand, ["en", "es"]).known is not None
