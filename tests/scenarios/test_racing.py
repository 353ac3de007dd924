"""Pictomania's busiest screen, gesture by gesture."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest

from circline.games.pictomania.values import Secret
from circline.geometry.preview import Preview
from circline.geometry.shapes import Circle
from circline.storage.settings import SettingsFile
from circline.ui.room import context
from tests.rigs.pen import Pen, draw, tap, through
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import HOUSE


@pytest.fixture
def pages(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    for hand in window_group.hands:
        tap(hand.page.ready)
    wait_until(lambda: all(hand.is_on("race") for hand in window_group.hands))
    return [hand.page for hand in window_group.hands]


def free_numbers(page):
    return [number for number in range(1, 8) if number != page.view.secret.number]


def test_the_shape_under_the_pen_and_then_the_ink_reach_the_others(pages):
    ann, bo, _ = pages
    pen, points = Pen(ann.my_board.canvas), through((500, 500), (3000, 2000))
    pen.hold(points)
    (preview,) = wait_until(lambda: bo.tiles[0].preview.shapes)
    assert preview.length > 2000
    assert bo.tiles[0].board.count == 0

    pen.release(points[-1])
    wait_until(lambda: bo.tiles[0].board.count)
    assert (bo.tiles[0].board, bo.tiles[0].preview) == (ann.my_board.board, Preview())

    ann.my_board.canvas.undo()
    wait_until(lambda: bo.tiles[0].board.count == 0)


def test_a_guess_takes_a_board_and_a_word_and_a_bounce_of_the_pen_places_none(pages, monkeypatch):
    ann = pages[0]
    place = Secret(2, free_numbers(ann)[0])
    monkeypatch.setattr(context, "SLIP_SECONDS", 1000)
    tap(ann.tiles[1])
    tap(ann.body.cards.buttons[place.card, place.number])
    assert (ann.chosen, ann.room.moves.last_serial) == (1, 1)

    monkeypatch.setattr(context, "SLIP_SECONDS", 0)
    tap(ann.body.cards.buttons[place.card, place.number])
    (guess,) = wait_until(lambda: ann.view.mine)
    assert (guess.on, guess.card, guess.number) == (1, place.card, place.number)
    assert ann.tiles[1].part.said == place.word(ann.view.cards).text
    assert wait_until(lambda: pages[2].tiles[1].part.guessers) == (pages[2].room.snapshot.player(0).public(),)
    assert pages[2].tiles[1].part.said == ""


def test_a_card_asks_for_a_board_when_tapped_and_not_when_a_stroke_begins_on_it(window_group, pages):
    cards, toast = pages[0].body.cards, window_group.host.window.toast
    start = QPoint(cards.width() // 4, cards.height() - 8)
    QTest.mousePress(cards, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseRelease(cards, Qt.MouseButton.LeftButton, pos=start + QPoint(0, 150))
    assert not toast.isVisible()
    tap(cards, start)
    assert toast.text == "Tap a board first, and then the word."


def test_guessing_works_by_keyboard_and_spent_numbers_are_refused(window_group, pages, qtbot):
    ann, window = pages[0], window_group.host.window
    with qtbot.waitActive(window):
        window.activateWindow()
    first, second = free_numbers(ann)[:2]

    for key in (Qt.Key.Key_Right, str(first), Qt.Key.Key_Right):
        QTest.keyClick(window, key)
        wait_until(lambda: ann.room.moves.is_current(ann.room.snapshot))
    for refused, note in ((first, "used that number"), (ann.view.secret.number, "your own number")):
        QTest.keyClick(window, str(refused))
        assert note in window.toast.text
    QTest.keyClick(window, str(second))

    wait_until(lambda: len(ann.view.mine) == 2)
    assert [(each.on, each.number, each.card) for each in ann.view.mine] == [(1, first, None), (2, second, None)]


def test_done_asks_again_while_there_is_reason_to_doubt_it(pages):
    ann = pages[0]
    draw(ann.my_board.canvas, *HOUSE)
    wait_until(lambda: ann.guard.is_armed)
    tap(ann.done)
    assert (ann.done.caption, ann.done.detail) == ("Tap again", "2 boards not guessed")

    wait_until(lambda: ann.guard.is_armed)
    tap(ann.done)
    wait_until(lambda: pages[1].tiles[0].part.status == "finished, +2" and not ann.may_draw)
    draw(ann.my_board.canvas, Circle((600, 600), 200))
    assert ann.my_board.board.count == len(HOUSE)


def test_one_tap_leaves_nothing_of_my_secret_on_the_screen(pages):
    for page in pages:
        tap(page.secret)
    for part in ("cards", "secret"):
        first, *others = (getattr(page.body, part).grab().toImage() for page in pages)
        assert others == [first, first]

    tap(pages[0].secret)
    assert pages[0].body.cards.grab().toImage() != pages[1].body.cards.grab().toImage()


def places_of(page):
    widgets = [*page.body.cards.buttons.values(), *page.tiles.values(), page.done]
    return [(each.mapTo(page.body, QPoint()), each.size()) for each in widgets]


def test_choosing_a_board_moves_no_word_and_no_control(pages):
    ann = pages[0]
    before = places_of(ann)
    tap(ann.tiles[1])
    assert (ann.chosen, places_of(ann)) == (1, before)


def test_one_tap_enlarges_my_board_with_the_rivals_in_view_and_is_remembered(window_group, pages):
    ann, window = pages[0], window_group.host.window
    draw(ann.my_board.canvas, *HOUSE)
    tap(ann.body.enlarge)
    window_group.inspect(window, "large")
    assert ann.my_board.canvas.size().expandedTo(QSize(640, 480)) == ann.my_board.canvas.size()
    assert all(tile.isVisible() for tile in ann.tiles.values())

    tap(ann.tiles[1])
    window_group.inspect(window, "large-picking")
    wait_until(lambda: ann.guard.is_armed)
    tap(ann.body.cards.buttons[1, free_numbers(ann)[0]])
    wait_until(lambda: ann.view.mine)
    assert (ann.my_board.isVisible(), ann.my_board.board.count) == (True, len(HOUSE))
    assert SettingsFile(window.home).current.large_board
