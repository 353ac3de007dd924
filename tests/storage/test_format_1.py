"""Release 1.0's words, which were texts, become terms."""

import json

import msgspec
import pytest

from circline.room.host.ledger import Dealt
from circline.storage.format_1 import decode_line
from circline.storage.games import load_game, save_game
from circline.storage.memory import load_memory, update_memory
from circline.storage.tickets import unclaimed_tickets
from circline.words.packaged import PackagedWords
from circline.words.term import Term
from tests.rigs.command import circline
from tests.rigs.words import LEXICON, built_in
from tests.storage.test_games import KEPT, fixture

LINE = {"type": "segment", "a": [100, 100], "b": [900, 100]}


def dealt(*texts):
    easy, hard, spare, other = ({"word": text, "also": [], "level": 1} for text in texts)
    pairs = [{"easy": easy, "hard": hard}, {"easy": spare, "hard": other}]
    deal = {"type": "kontour.deal", "artist": 0, "guessers": [1, 2], "pairs": pairs}
    line = json.dumps({"type": "dealt", "id": "ab", "players": [0, 1, 2], "deal": deal})
    deal = decode_line(msgspec.json.Decoder(Dealt), line.encode()).deal
    return [word.term for pair in deal.pairs for word in (pair.easy, pair.hard)]


def test_every_built_in_text_names_a_concept_that_there_still_is():
    table = json.loads(PackagedWords().read("words/release-1.0.json"))
    assert len(table["words"]) >= 1936
    assert {*table["words"].values(), *table["on_cards"].values()} <= LEXICON.concepts.keys()


def test_built_in_words_become_concepts_and_keep_their_spelling():
    terms = dealt("airplane", "cat", "Uncle Fritz", "pain")
    assert terms[0] == Term(built_in("aeroplane").term.id, "airplane")
    assert [LEXICON.show(term, "de") for term in terms[:3]] == ["Flugzeug", "Katze", "Uncle Fritz"]


def test_a_foreign_decks_word_is_not_taken_for_the_english_one():
    assert dealt("pain", "fromage", "vin", "croûte")[0] == Term.own("pain")


@pytest.mark.parametrize("game", KEPT)
def test_an_old_game_is_saved_in_format_2_with_the_same_results(game, tmp_path):
    save_game(path := tmp_path / "new", old := load_game(fixture(game)))
    assert json.loads(path.read_bytes().splitlines()[0])["version"] == 2
    assert load_game(path).results() == old.results()


def test_results_name_an_old_games_words_in_english_unless_asked_otherwise():
    written = json.loads(fixture("kontour").read_bytes().splitlines()[1])["outcome"]["word"]
    english, german = (circline("results", fixture("kontour"), *flags) for flags in ((), ("--language", "de")))
    assert json.loads(english.stdout)["rounds"][0]["word"] == written
    assert json.loads(german.stdout)["rounds"][0]["word"] == LEXICON.show(built_in(written).term, "de") != written


def test_the_memory_follows_the_concept_and_outlives_the_next_game(home):
    bests = [{"word": "aeroplane", "shapes": [LINE] * 2}, {"word": "airplane", "shapes": [LINE]}]
    old = {"format": "circline-memory", "version": 1, "played": ["airplane", "Fritz"], "bests": bests}
    home.mkdir(exist_ok=True)
    (home / "memory.json").write_text(json.dumps(old))
    update_memory(home, load_game(fixture("pikto")))
    memory, aeroplane = load_memory(home), built_in("aeroplane").term.id
    assert json.loads((home / "memory.json").read_bytes())["version"] == 2
    assert memory.played[:3] == (aeroplane, Term.own("airplane").id, Term.own("Fritz").id)
    assert [len(best.shapes) for best in memory.bests if best.word.id == aeroplane] == [1]


@pytest.mark.parametrize("game", KEPT)
def test_a_ticket_keeps_the_rounds_that_it_had_yet_to_hand_over(game, home):
    rounds = [json.loads(line) for line in fixture(game).read_bytes().splitlines()[1:]]
    old = {"format": "circline-ticket", "version": 1, "room": "ab", "key": "cd", "token": "ef", "name": "Bo"}
    (home / "rooms").mkdir(parents=True)
    (home / "rooms" / "old.ticket").write_text(json.dumps(old | {"uncounted": rounds}))
    assert [ticket.uncounted for ticket in unclaimed_tickets(home)] == [load_game(fixture(game)).finished_rounds]
