"""How to play opens by itself for a newcomer, and keeps nobody waiting."""

from circline.room.protocol.commands import EndGame, Start
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


def newcomer(game, seat):
    return PagePlayer(game, game.people[seat].guest, unexplained=["pictomania", "pikto", "kontour"])


def test_it_opens_on_being_ready_stays_as_the_game_starts_and_is_read_once():
    game = VirtualGame("pictomania", 3)
    game.command(EndGame())
    b = newcomer(game, 1)
    assert b.page.dialog is None
    assert b.tap("go").dialog.title == "How to play Pictomania"
    game.command(Start())
    assert b.page.dialog is not None
    assert (b.tap("close").dialog, b.unexplained) == (None, {"pikto", "kontour"})
    game.next_round()
    assert b.page.dialog is None


def test_it_closes_when_only_its_reader_is_awaited_and_comes_back_next_round():
    game = VirtualGame("pictomania", 3)
    (a, _, c), b = PagePlayer.all_of(game), newcomer(game, 1)
    a.tap("ready")
    assert b.page.dialog is not None
    c.tap("ready")
    assert (b.page.dialog, b.notes) == (None, ["Time to play! The ? button shows the rules again."])
    game.next_round()
    assert b.page.dialog is not None


def test_it_never_covers_a_running_clock():
    game = VirtualGame("kontour", 3)
    a, b = newcomer(game, 0), newcomer(game, 1)
    assert (a.page.dialog, b.page.dialog.title) == (None, "How to play Kontour")
    a.tap("easy")
    assert (a.page.dialog, b.page.dialog) == (None, None)


def test_piktos_first_guesser_reads_it_while_the_others_draw():
    a = newcomer(VirtualGame("pikto", 3), 0)
    assert a.page.dialog is None
    assert a.tap("ready").dialog.title == "How to play Pikto"
