"""Release 1.0 wrote `fixtures/home-1.0`. It is never written again, and every later version must open it whole."""

import json
import shutil

import pytest

from circline.geometry.shapes import Circle, Segment
from circline.room.client.join_request import JoinRequest
from circline.room.client.ticket import Ticket
from circline.room.protocol.codec import encode
from circline.storage.decks import DeckLibrary
from circline.storage.drawings import SpareCopy
from circline.storage.games import game_paths, load_game, read_header
from circline.storage.journal import last_unfinished, read_journal, resumables
from circline.storage.memory import load_memory
from circline.storage.settings import SettingsFile
from circline.storage.tickets import unclaimed_tickets
from circline.words.dealer import card_key
from circline.words.term import Term
from tests.rigs.on_disk import PersonOnDisk, set_age
from tests.rigs.party import Party, Person, line
from tests.rigs.words import LEXICON, built_in, texts
from tests.storage.test_games import FIXTURES, holds

WRITTEN = FIXTURES / "home-1.0"
UNFINISHED = "kontour-3f22bc0b004119a8"
GAMES = {
    UNFINISHED: (2, False, {"Ann": 3, "Bob": 2, "Cy": 0}),
    "kontour-c48580a3a55dcc9a": (4, True, {"Ann": 4, "Bob": 4, "Cy": 2}),
    "pictomania-1892c051779584a0": (1, False, {"Ann": -3, "Bob": -3, "Cy": -3}),
    "pictomania-b7cd74bdcb802e8d": (2, True, {"Ann": -2, "Bob": -5, "Cy": -2}),
    "pikto-0cfa44c51799611b": (3, True, {"Ann": 3, "Bob": 3, "Cy": 0}),
}
GUESTS_TOKENS = {"Bob": "3e95de6da08f408c28829b7abf90e18d", "Cy": "60ac9c3a775d01b27622377ced71c4fd"}
A_YEAR = 365 * 24 * 60 * 60


@pytest.fixture(autouse=True)
def copied(home):
    shutil.copytree(WRITTEN, home)
    set_ages(home, 0)


def set_ages(home, seconds):
    for path in home.rglob("*"):
        set_age(path, seconds)


def written(pattern):
    """The lines of the one file that matches, without the stamp of its format."""
    (path,) = WRITTEN.glob(pattern)
    first, *rest = map(json.loads, path.read_bytes().splitlines())
    del first["format"], first["version"]
    return [first, *rest]


def plain(*values):
    return json.loads(encode(values))


def test_the_settings_open_and_outlive_a_change(home):
    settings = SettingsFile(home)
    assert holds(plain(settings.current), written("settings.json"))
    settings.change(name="Annie")
    assert holds(plain(SettingsFile(home).current), [written("settings.json")[0] | {"name": "Annie"}])


def test_the_memory_opens(home):
    memory = load_memory(home)
    [old] = written("memory.json")
    assert holds(plain(*memory.bests), old["bests"])
    assert len(old["played"]) == 172
    deck = LEXICON.built_in()
    ids = {"|".join(sorted(texts(card.terms))): card_key(card.terms) for card in deck.cards}
    ids |= {word.term.text: word.term.id for word in reversed(deck.vocabulary)}
    carried = [ids.get(key) or Term.own(key).id for key in old["played"]]
    assert [key for key in memory.played if key in carried] == carried
    assert [(best.word, len(best.shapes)) for best in memory.bests] == [
        (built_in(word).term, count) for word, count in [("candy", 1), ("trident", 2), ("hammock", 2)]
    ]


def test_the_imported_deck_opens(home):
    library = DeckLibrary(home)
    assert (library.names(), library.problems()) == (["Holiday"], [])
    assert holds(plain(library.load("Holiday")), written("decks/*.json"))


def test_the_unsaved_drawing_is_recovered(home):
    spare = SpareCopy(home)
    board, origin = spare.recover()
    spare.release()
    shapes = {Segment((100, 100), (900, 100)), Segment((900, 100), (500, 800)), Circle((2000, 1500), 300)}
    assert (set(board.shapes), origin) == (shapes, None)


def test_every_saved_game_opens(home):
    assert {path.stem for path in game_paths(home)} == GAMES.keys()
    for path in game_paths(home):
        scoresheet = load_game(path)
        assert holds(plain(read_header(path), *scoresheet.finished_rounds), written(f"games/{path.name}"))
        assert (len(scoresheet.finished_rounds), scoresheet.match.over, scoresheet.results()["totals"]) == GAMES[
            path.stem
        ]


def test_the_ticket_opens_with_the_line_drawn_offline(home):
    (ticket,) = unclaimed_tickets(home)
    assert holds(plain(ticket), written("rooms/*.ticket"))
    assert [item.shape for item in ticket.pending[0].edit.added] == [line(5)]


def test_the_journal_opens(home):
    room = read_journal(next(home.glob("rooms/*.journal")))
    header, room_state, deck, *entries = written("rooms/*.journal")
    finished_rounds = [entry for entry in entries if entry["type"] == "chapter"]
    room_state["match"]["rounds"] = [round_["id"] for round_ in finished_rounds]
    ledger = room.ledger
    assert (room.token, room.port) == (header["token"], header["port"])
    assert holds(
        plain(ledger.room_state, ledger.deck, *ledger.finished_rounds.values()), [room_state, deck, *finished_rounds]
    )
    assert ledger.round.boards[2].shapes == (line(9),)


@pytest.mark.parametrize("age", [0, 10 * A_YEAR, -A_YEAR])
def test_the_unfinished_game_is_resumed_and_played_to_its_end(home, age):
    set_ages(home, age)
    assert len(list(resumables(home))) == (age <= 0)
    before = load_game(saved := home / f"games/{UNFINISHED}.circline-game")
    party, room = Party(), last_unfinished(home)
    ann, room_state = PersonOnDisk(party, JoinRequest("Ann"), home), room.ledger.room_state
    ann.session.resume(room.ledger, room.token, room.port)
    for name, token in GUESTS_TOKENS.items():
        party.people.append(guest := Person(party, JoinRequest(name)))
        guest.session.come_back(Ticket(room_state.id, room_state.key, token, name, ann.address))
    party.until(lambda: all(person.is_online for person in party.people))
    assert party.people[2].board.shapes == (line(9),)

    party.play_out(*party.people)
    ann.session.leave()
    ann.store.close()
    after = load_game(saved)
    assert (len(after.finished_rounds), after.match.over, after.finished_rounds[:2]) == (
        5,
        True,
        before.finished_rounds,
    )
    assert after.finished_rounds[2].board(2).shapes[0] == line(9)
    assert {round_.outcome.word.text for round_ in after.finished_rounds} <= {
        word["word"] for word in written("decks/*.json")[0]["words"]
    }
    assert ann.warnings == []
