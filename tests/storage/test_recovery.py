"""A host whose journal is damaged, stale or gone."""

import shutil
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from circline.room.client.join_request import JoinRequest
from circline.room.client.ticket import Ticket
from circline.room.model.room_state import RoomState
from circline.room.protocol.commands import UseDeck
from circline.storage.files import FileError
from circline.storage.gallery import store_game, stored_game
from circline.storage.games import game_path
from circline.storage.journal import forget_room, journal_problems, last_unfinished, parse_journal, resumables
from circline.storage.room_store import DiskRoomStore
from circline.storage.tickets import unclaimed_tickets
from tests.fuzz.recordings import DECK
from tests.rigs.on_disk import PersonOnDisk, set_age
from tests.rigs.party import Party, line
from tests.storage.test_journal import state
from tests.storage.test_release_1_0 import WRITTEN

A_DAY = 24 * 60 * 60


@pytest.fixture
def room(home, tmp_path):
    """In the third round of Kontour, with the party's own deck. Ann hosts, and she and Bob keep real files."""
    party = Party()
    ann = PersonOnDisk(party, JoinRequest("Ann"), home)
    ann.session.open_room(replace(RoomState.create("Room", party.rng, game="kontour"), round_limit=5, first_seat=0))
    (bob := PersonOnDisk(party, JoinRequest("Bob"), tmp_path / "bob")).session.join(ann.address)
    party.wait()
    cy = party.join("Cy")
    ann.say(UseDeck(DECK))
    party.start()
    for artist in (ann, bob, cy):
        while ann.phase != "drawing":
            party.move_on()
        artist.draw(line(0))
        artist.draw(line(1))
        if artist is not cy:
            party.score_round()
    yield SimpleNamespace(party=party, ann=ann, bob=bob, cy=cy, path=ann.store.journal.path, scoresheet=ann.scoresheet)
    ann.kill()
    bob.kill()


def with_byte(content, position, byte):
    return content[:position] + bytes([byte]) + content[position + 1 :]


def test_no_bad_byte_changes_the_room_its_deck_or_a_scored_round(home, room):
    room.ann.kill()
    content = room.path.read_bytes()
    whole, open_round_begins = parse_journal(content, room.path, home), content.rindex(b'{"type":"dealt"')
    newlines = [position for position, byte in enumerate(content) if byte == ord("\n")]
    for position in sorted({*range(0, len(content), 7), *newlines} - {content.index(b',"token"') - 1}):
        # Flipping the lowest bit leaves valid JSON in any digit and most letters.
        byte = ord("\n") if position % 5 == 0 and position not in newlines else content[position] ^ 1
        read = parse_journal(with_byte(content, position, byte), room.path, home)
        assert (read.is_damaged, read.token, read.port) == (True, whole.token, whole.port), position
        assert (state(read.ledger)[:2], read.ledger.deck) == (state(whole.ledger)[:2], whole.ledger.deck), position
        if position < open_round_begins:
            assert state(read.ledger) == state(whole.ledger), position
        elif read.ledger.round is not None:
            assert set(read.ledger.round.boards[2].shapes) <= {line(0), line(1)}, position


def test_a_missing_line_is_noticed(home, room):
    *lines, _, last = room.path.read_bytes().splitlines(keepends=True)
    read = parse_journal(b"".join([*lines, last]), room.path, home)
    assert (read.is_damaged, read.ledger.round.boards[2].shapes) == (True, ())


def test_a_host_is_told_of_the_damage_keeps_the_file_and_plays_on(home, room):
    party, ann = room.party, room.ann
    ann.kill()
    room.path.write_bytes(damaged := room.path.read_bytes().replace(b'"type":"chapter"', b'"type":"chaptex"', 1))
    ann.restart()
    party.play_out(*party.people)
    assert ann.warnings == [
        "The room’s journal is damaged. 2 scored rounds were recovered, and the open round may have lost moves."
        " The damaged file is kept."
    ]
    assert [path.read_bytes() for path in home.glob("rooms/*.unreadable*")] == [damaged]
    saved = stored_game(home, room.scoresheet.match)
    assert (saved.finished_rounds[:2], len(saved.finished_rounds)) == (room.scoresheet.finished_rounds, 5)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"type":"dealt"', b'"type":"deals"'),
        (b'"points":{"0":2', b'"points":{"0":3'),
        (b'"round_limit":5,"rounds"', b'"round_limit":1,"rounds"'),
        (b'"token"', b'"tokem"'),
    ],
)
def test_the_saved_game_mends_a_journal_of_release_1_0(old, new):
    content = (path := next(WRITTEN.glob("rooms/*.journal"))).read_bytes()
    whole, read = (parse_journal(each, path, WRITTEN) for each in (content, content.replace(old, new, 1)))
    assert (whole.is_damaged, read.is_damaged) == (False, True)
    assert (read.scoresheet, state(read.ledger)[2]) == (whole.scoresheet, state(whole.ledger)[2])


@pytest.mark.parametrize(("old", "new"), [(b'"key":"', b'"key";"'), (b'"match"', b'"matcx"')])
def test_a_journal_whose_only_record_is_lost_is_named_and_restarts_nothing(home, old, new):
    shutil.copytree(WRITTEN, home)
    (path := next(home.glob("rooms/*.journal"))).write_bytes(path.read_bytes().replace(old, new, 1))
    assert list(resumables(home)) == []
    assert [(each, str(error)) for each, error in journal_problems(home)] == [
        (path, f"{path.name} is damaged, or is not a Circline journal file.")
    ]
    with pytest.raises(FileError, match="is damaged"):
        last_unfinished(home)


def test_a_journal_that_lost_its_end_in_a_power_cut_takes_the_rounds_of_the_saved_game(home, room):
    room.ann.kill()
    content = room.path.read_bytes()
    room.path.write_bytes(content[: content.index(b'{"type":"chapter"')])
    resumed = next(resumables(home))
    assert (resumed.scoresheet, resumed.ledger.round) == (room.scoresheet, None)


def test_a_stale_room_is_not_offered_and_its_rounds_reach_the_gallery(home, room):
    room.ann.kill()
    (saved := game_path(home, room.scoresheet.match)).unlink()
    set_age(room.path, A_DAY)
    assert list(resumables(home)) == []
    assert stored_game(home, room.scoresheet.match) == room.scoresheet
    saved.unlink()
    assert (list(resumables(home)), saved.exists()) == ([], False)
    assert last_unfinished(home).scoresheet == room.scoresheet


def test_a_room_whose_game_was_finished_elsewhere_is_not_offered_and_adds_its_rounds(home, room):
    room.ann.kill()
    game_path(home, match := room.scoresheet.match).unlink()
    store_game(
        home,
        replace(
            room.scoresheet,
            match=replace(match, rounds=match.rounds[:1], over=True),
            finished_rounds=room.scoresheet.finished_rounds[:1],
        ),
    )
    assert list(resumables(home)) == []
    assert stored_game(home, match) == replace(room.scoresheet, match=replace(match, over=True))
    with pytest.raises(FileError, match="no unfinished game"):
        last_unfinished(home)


def test_a_room_that_is_forgotten_leaves_its_rounds_in_the_gallery(home, room):
    room.ann.kill()
    game_path(home, room.scoresheet.match).unlink()
    forget_room(home, room.path)
    assert (list(home.rglob("*.journal")), stored_game(home, room.scoresheet.match)) == ([], room.scoresheet)


def test_a_game_that_was_deleted_on_the_podium_does_not_come_back_from_the_journal(home, room):
    room.party.play_out(*room.party.people)
    (saved := game_path(home, room.scoresheet.match)).unlink()
    room.party.start()
    assert not saved.exists()


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows deletes no folder that has an open file")
class TestAVanishedFolder:
    def test_the_host_writes_everything_again_with_the_next_stroke_and_is_warned(self, home, room):
        shutil.rmtree(home)
        room.cy.draw(line(2))
        assert list(resumables(home)) == []
        room.ann.kill()
        resumed = next(resumables(home))
        assert (resumed.is_damaged, resumed.ledger.round.boards[2].count) == (False, 3)
        assert stored_game(home, room.scoresheet.match) == room.scoresheet
        assert ["data folder was deleted" in text for text in room.ann.warnings] == [True]

    def test_a_host_notices_within_a_second_though_nobody_moves(self, home, room):
        shutil.rmtree(home)
        room.party.wait(1.1)
        room.ann.kill()
        assert next(resumables(home)).scoresheet == room.ann.scoresheet
        assert ["data folder was deleted" in text for text in room.ann.warnings] == [True]

    def test_a_guest_writes_its_ticket_and_its_game_again(self, room):
        shutil.rmtree(home := room.bob.home)
        room.party.score_round()
        room.bob.kill()
        assert [ticket.name for ticket in unclaimed_tickets(home)] == ["Bob"]
        assert stored_game(home, room.scoresheet.match) == room.bob.scoresheet
        assert len(room.bob.warnings) == 1

    def test_a_game_that_was_saved_before_the_app_restarted_is_written_again(self, home, room):
        room.ann.kill()
        store = DiskRoomStore(home, [].append)
        store.stored_game(room.scoresheet.match)
        shutil.rmtree(home)
        store.restore_files()
        store.close()
        assert stored_game(home, room.scoresheet.match) == room.scoresheet

    def test_a_folder_that_cannot_be_made_again_is_written_once_it_can(self, home, room):
        shutil.rmtree(home)
        home.write_text("in the way")
        room.cy.draw(line(2))
        assert ["not being saved" in text for text in room.ann.warnings] == [True]
        home.unlink()
        room.party.score_round()
        room.ann.kill()
        assert next(resumables(home)).scoresheet == stored_game(home, room.scoresheet.match) == room.ann.scoresheet


@pytest.mark.parametrize("is_same_player", [True, False])
def test_a_journal_is_not_offered_once_its_player_has_been_a_guest_of_that_room(room, home, is_same_player):
    room.ann.kill()
    (old,) = resumables(home)
    store = DiskRoomStore(home, pytest.fail)
    store.store_ticket(Ticket(old.ledger.room_state.id, "cd", old.token if is_same_player else "ef", "Ann", seat=0))
    store.close()
    assert len(list(resumables(home))) == (not is_same_player)
