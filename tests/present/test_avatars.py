"""Drawing an avatar in the lobby, and where it goes from there."""

import math

import pytest

from circline.geometry.shapes import Circle, Segment
from circline.present.parts.boards import MyBoard, Portrait
from circline.present.parts.lobby import SeatCard
from circline.present.style.avatars import avatar_strokes
from circline.room.model.avatar import board_with
from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.commands import EndGame, Start
from circline.room.protocol.messages import SetAvatar, from_guest
from circline.storage.games import load_game, save_game
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame

FACE = ((2000, 1500, 900), (1600, 1900, 2400, 1900))


@pytest.fixture
def lobby():
    game = VirtualGame("pictomania", 3)
    game.command(EndGame())
    return game


def send(game, avatar):
    game.people[0].guest.say(SetAvatar(avatar))
    game.wait(0)
    return game.ledger.room_state.seat(0).avatar


def test_it_is_drawn_as_a_board_is_and_everyone_sees_it(lobby):
    (a, b, _), person = PagePlayer.all_of(lobby), lobby.people[0]
    a.tap("avatar")
    for shape in Circle((2000, 1500), 900), Segment((1600, 1900), (2400, 1900)):
        person.guest.submit(a.parts(MyBoard)[0].board.round, person.snapshot.board(0).draw([shape]))
    lobby.wait(0)
    assert a.parts(Portrait)[0].player.avatar == b.parts(SeatCard)[0].player.avatar == FACE
    assert a.tap("done").key.startswith("lobby")


def test_the_start_of_the_game_puts_the_drawing_away(lobby):
    a, *_ = PagePlayer.all_of(lobby)
    a.tap("avatar")
    lobby.command(Start())
    assert not a.parts(Portrait)
    lobby.command(EndGame())
    assert not a.parts(Portrait)


def test_the_host_merges_it_and_ignores_an_illegal_one(lobby):
    assert send(lobby, ((100, 100, 900, 100), (500, 100, 1500, 100))) == ((100, 100, 1500, 100),)
    assert send(lobby, FACE) == FACE
    for illegal in (100, 100, 900), (100, 100, 101, 100), (2000, 1500, 0):
        assert send(lobby, (illegal,)) == FACE
        assert board_with((illegal, *FACE)).count == 2


@pytest.mark.parametrize("avatar", [FACE * 11, ((1, 2),), ((1, 2, 3, 4, 5),), ((-1, 2, 3),)])
def test_what_is_no_avatar_is_no_message(avatar):
    with pytest.raises(MalformedError):
        from_guest(encode(SetAvatar(avatar)))


def test_a_latecomer_brings_one_but_cannot_change_it_in_mid_game_and_it_is_saved(tmp_path):
    game = VirtualGame("pictomania", 3)
    assert send(game, FACE) == send(game, FACE[:1]) == FACE
    game.next_round()
    save_game(path := tmp_path / "game", game.scoresheet)
    assert load_game(path).player(0).avatar == FACE


def test_a_small_drawing_in_a_corner_fills_the_badge():
    (line,) = avatar_strokes(((100, 100, 200, 200),))
    assert [math.dist(end, (12, 12)) for end in line] == pytest.approx([9.6, 9.6], abs=0.01)
