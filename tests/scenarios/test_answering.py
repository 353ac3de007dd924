"""Spoken and typed answers in Pikto and Kontour, through real windows."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from circline.games.pikto.values import Guessing
from circline.games.rules import Wait
from circline.geometry.shapes import Circle, Segment
from circline.room.protocol.commands import MoveOn, UseDeck
from circline.words.deck import Deck, Word
from tests.rigs.pen import draw, tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button, enter_text, type_into, usable


def phase_of(hand):
    return getattr(getattr(hand.page, "view", None), "phase", None)


def first_outcome(hand):
    return wait_until(lambda: hand.room.snapshot.scoresheet.finished_rounds)[0].outcome


@pytest.fixture
def end_objections(window_group, monkeypatch):
    """The few seconds for objecting to a verdict last until the test calls this, however slow the machine is."""

    def patient_wait(*arguments, **times):
        return Wait(*arguments, **times | ({"objection": 1000} if "objection" in times else {}))

    def end():
        room = window_group.host.room
        wait_until(lambda: (countdown := room.snapshot.scene.countdown) and countdown.length == 1000)
        room.session.say(MoveOn(room.snapshot.scene.step))

    for module in ("pikto.table", "kontour.rules"):
        monkeypatch.setattr(f"circline.games.{module}.Wait", patient_wait)
    return end


def test_pikto_spoken_verdicts_burn_one_board_and_can_be_overturned(window_group, end_objections):
    window_group.open_room("Ann", "Bo", "Cy", "Di")
    window_group.start("pikto")
    guesser, *drawers = window_group.hands
    # The hands stop before the guesser's can answer.
    window_group.play(until=lambda: isinstance(phase_of(guesser), Guessing))
    wait_until(lambda: all(isinstance(phase_of(hand), Guessing) for hand in drawers))

    for hand in drawers:
        assert not hand.page.secret.part.word
        assert [tile.part.back is None for tile in hand.page.tiles.values()].count(True) == 1
        tap(hand.page.wrong)
    wait_until(lambda: not any(hand.room.snapshot.in_flight for hand in drawers))
    end_objections()
    wait_until(lambda: len(phase_of(guesser).shown) == 2 and usable(guesser.page.answer))
    assert len(phase_of(guesser).attempts) == 1

    type_into(guesser.page.answer, "close enough")
    wait_until(lambda: usable(drawers[0].page.overturn))
    tap(drawers[0].page.overturn)
    outcome = first_outcome(guesser)
    assert [attempt.right for attempt in outcome.attempts] == [False, True]
    assert sorted(outcome.points.values()) == [0, 0, 1, 2]


def test_pikto_word_is_swapped_once_for_everyone(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pikto")
    guesser, bo, cy = window_group.hands
    tap(guesser.page.ready)
    wait_until(lambda: bo.is_on("card") and cy.is_on("card"))
    word = cy.page.secret.part.word

    tap(bo.page.swap)
    wait_until(lambda: cy.page.secret.part.word != word)
    assert not cy.page.swap.isEnabled()


@pytest.fixture
def kontour(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.host.room.session.say(UseDeck(Deck("Ours", words=tuple(Word(f"{n}本の雨傘") for n in range(12)))))
    window_group.start("kontour")
    artist, *guessers = window_group.hands
    tap(artist.page.hard)
    wait_until(lambda: artist.is_on("drawing") and all(g.is_on("guessing") for g in guessers))
    return window_group.hands


def test_kontour_stops_at_fifteen_lines_and_takes_no_circle(kontour):
    artist, bo, _ = kontour
    draw(artist.page.my_board.canvas, Circle((2000, 1500), 500))
    draw(artist.page.my_board.canvas, *(Segment((200 + 230 * n, 400), (200 + 230 * n, 2600)) for n in range(16)))
    wait_until(lambda: bo.page.text("figure") == "0 lines left")
    assert (artist.page.my_board.board.segments, artist.page.my_board.board.circles) == (15, 0)


def test_kontour_near_miss_is_told_to_no_other_guesser(kontour):
    artist, bo, cy = kontour
    word = artist.page.secret.part.word
    type_into(bo.page.answer, f"big {word}")
    wait_until(lambda: "is close" in bo.page.text("alert"))
    type_into(bo.page.answer, "teapot")
    wait_until(lambda: cy.page.feed)
    assert (cy.page.feed, cy.page.text("alert")) == (["teapot"], "")

    type_into(cy.page.answer, word)
    assert first_outcome(artist).points == {0: 2, 1: 0, 2: 1}


def test_kontour_artist_taps_who_said_it_and_can_take_that_back(end_objections, kontour):
    artist = kontour[0]
    page = artist.page
    wait_until(lambda: page.guard.is_armed)
    tap(page.callers[1])
    wait_until(lambda: usable(page.take_back))
    tap(page.take_back)
    wait_until(lambda: usable(page.callers[2]))
    tap(page.callers[2])
    end_objections()
    assert first_outcome(artist).solved_by == 2


def test_a_hidden_word_stays_hidden_from_page_to_page_but_is_nobody_elses(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("kontour")
    ann, bo, _ = window_group.hands
    tap(ann.page.hide)
    tap(ann.page.easy)
    wait_until(lambda: ann.is_on("drawing"))
    assert not ann.page.secret.part.word

    window_group.play(until=lambda: bo.is_on("drawing"))
    assert bo.page.secret.part.word


def test_the_clock_starting_closes_a_guessers_sheet_and_a_sheet_gives_the_keyboard_back(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("kontour")
    ann, bo, _ = window_group.hands
    tap(bo.page.help)
    tap(ann.page.easy)
    wait_until(lambda: bo.is_on("guessing"))
    assert (bo.window.sheet, bo.window.focusWidget()) == (None, bo.page.answer)

    tap(bo.page.help)
    QTest.keyClick(bo.window.sheet, Qt.Key.Key_Return)
    assert (bo.window.sheet, bo.window.focusWidget()) == (None, bo.page.answer)


def test_tapping_guess_sends_the_syllable_that_is_still_being_composed(kontour):
    artist, bo, _ = kontour
    word = artist.page.secret.part.word
    enter_text(bo.page.answer, word[:-2])
    QApplication.sendEvent(bo.page.answer, QInputMethodEvent(word[-2:], []))
    tap(button(bo.window, "Guess"))
    assert first_outcome(artist).solved_by == 1


def test_typed_text_reaches_the_host_and_outlasts_a_pass(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pikto")
    guesser = window_group.host
    window_group.play(until=lambda: isinstance(phase_of(guesser), Guessing))
    wait_until(lambda: usable(guesser.page.answer))
    QTest.keyClicks(guesser.page.answer, "snow")
    wait_until(lambda: guesser.room.session.inner.host.ledger.round.unsent == {0: "snow"})
    guesser.choose_in_menu("Move on now")
    wait_until(lambda: len(phase_of(guesser).shown) == 2 and usable(guesser.page.answer))
    assert guesser.page.answer.text() == "snow"


def test_the_host_corrects_a_verdict_and_escape_lets_the_game_go_on(window_group):
    window_group.pace = 20
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("kontour")
    ann, bo, _ = window_group.hands
    tap(ann.page.easy)
    wait_until(lambda: ann.is_on("drawing"))
    ann.choose_in_menu("Move on now")
    tap(wait_until(lambda: ann.page.correct))
    wait_until(lambda: "is correcting" in bo.page.bar.prompt.text)
    tap(ann.window.sheet.findChild(QAbstractButton, "verdict 1"))
    wait_until(lambda: bo.page.bar.prompt.text == "The host corrected this round: Ann +1 and Bo +1.")
    window_group.inspect(ann.window, "correction")
    QTest.keyClick(ann.window.sheet, Qt.Key.Key_Escape)
    wait_until(lambda: bo.room.snapshot.scene.hold is None)
