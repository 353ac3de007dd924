"""What leaving says and does, for a guest and for a host, and what the others then see."""

import pytest

from circline.room.protocol.scene import Hold
from circline.storage.games import game_paths, load_game
from tests.rigs.pen import draw, tap
from tests.rigs.window_group import frozen, wait_until
from tests.rigs.window_player import HOUSE, button, usable


@pytest.fixture
def second_race(window_group):
    """Four players, with one round scored."""
    window_group.open_room("Ann", "Bo", "Cy", "Di")
    window_group.start("pictomania")
    window_group.play(until=lambda: all(h.is_on("reading") and h.rounds_scored for h in window_group.hands))
    tap(window_group.host.page.onward)
    wait_until(lambda: all(hand.is_on("race") for hand in window_group.hands))
    return list(window_group.hands)


def offers_resume(hand):
    home = hand.window.current
    wait_until(lambda: home.room_list and home.room_list.is_listening)
    return home.resume.isVisible()


def test_a_guest_who_leaves_is_shown_as_gone_and_gets_name_and_score_back(window_group, second_race):
    ann, bo, _, _ = second_race
    score = bo.room.snapshot.scoresheet.totals()[1]
    draw(bo.page.my_board.canvas, *HOUSE)
    bo.choose_in_menu("Leave the room")
    assert "the game goes on without you" in window_group.words_on(bo.window)
    window_group.inspect(bo.window, "Question")
    tap(button(bo.window, "Leave"))

    wait_until(lambda: ann.window.toast.text == "Bo has left.")
    assert ann.page.tiles[1].part.status == "left"
    window_group.inspect(ann.window, "Left")
    window_group.play(until=lambda: ann.is_on("race") and ann.rounds_scored == 2)
    assert set(ann.page.tiles) == {2, 3}
    assert not window_group.apps[1].home.come_back()

    score += ann.room.snapshot.scoresheet.finished_rounds[1].outcome.points.get(1, 0)
    window_group.join_again(bo)
    assert (bo.room.snapshot.player(bo.room.me).name, bo.room.snapshot.scoresheet.totals()[bo.room.me]) == ("Bo", score)


def test_the_third_player_is_told_that_leaving_will_pause_the_game(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pikto")
    ann, _, cy = window_group.hands
    cy.choose_in_menu("Leave the room")
    assert "pauses until it has 3 players" in window_group.words_on(cy.window)
    tap(button(cy.window, "Leave"))
    wait_until(lambda: ann.page.overlay)
    assert "Cy" not in ann.page.overlay.text.text
    tap(ann.page.fill_in)
    wait_until(lambda: not ann.page.overlay)


def test_when_piktos_guesser_leaves_everyone_is_told_that_the_round_is_dealt_again(window_group):
    # The note stands for as long as the standings do.
    window_group.pace = 0.05
    window_group.open_room("Ann", "Bo", "Cy", "Di")
    window_group.start("pikto")
    ann, bo, cy, _ = window_group.hands
    window_group.play(until=lambda: getattr(getattr(bo.page, "view", None), "guesser", None) == 1)
    bo.choose_in_menu("Leave the room")
    tap(button(bo.window, "Leave"))
    wait_until(lambda: all(h.window.toast.text == "Bo has left, so this round is dealt again." for h in (ann, cy)))


def test_a_host_hands_a_running_round_to_a_player(window_group, second_race):
    ann, bo, cy, di = second_race
    draw(di.page.my_board.canvas, *HOUSE)
    wait_until(lambda: cy.page.tiles[3].board.count == len(HOUSE))
    secret, totals = di.page.view.secret, di.room.snapshot.scoresheet.totals()
    tap(cy.page.menu)
    ann.choose_in_menu("Leave the room")
    window_group.inspect(ann.window, "Question")
    tap(button(ann.window, "Cy"))

    wait_until(lambda: ann.screen is None and cy.room.is_host)
    assert "goes on under its new host" in ann.window.toast.text
    assert not offers_resume(ann)
    wait_until(
        lambda: all(set(h.room.snapshot.scene.present) == {1, 2, 3} and h.page.body.isEnabled() for h in (bo, cy, di))
    )
    assert [hand.window.toast.text for hand in (cy, di)] == ["You are the host now.", "Cy is the host now."]
    assert (di.page.view.secret, di.room.snapshot.scoresheet.totals()) == (secret, totals)
    assert bo.page.tiles[3].board.count == len(HOUSE)
    window_group.inspect(cy.window, "NewHost")
    cy.choose_in_menu("Pause")
    wait_until(lambda: bo.page.overlay)


def test_closing_the_hosts_window_offers_the_same_choice_and_then_closes(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    ann, bo, cy = window_group.hands
    ann.window.close()
    assert "Everyone stays in the room" in window_group.words_on(ann.window)
    tap(button(ann.window, "Bo"))
    wait_until(lambda: not ann.window.isVisible())

    wait_until(lambda: bo.room.is_host and usable(bo.page.add_computer))
    wait_until(lambda: cy.page.seated == [("Bo", "host"), ("Cy", "")])
    assert cy.page.invitation.code.text == bo.page.invitation.code.text


def test_a_hand_over_that_is_not_taken_leaves_the_host_hosting_and_the_window_open(window_group, second_race):
    ann, bo, cy, _ = second_race
    with frozen(bo):
        ann.window.close()
        tap(button(ann.window, "Bo"))
        wait_until(lambda: cy.room.snapshot.scene.hold is Hold.HANDING_OVER and ann.page.overlay)
        assert cy.page.overlay.title.text == "Changing host…"
        window_group.inspect(ann.window, "Changing")
        wait_until(lambda: "you are still the host" in ann.window.toast.text)
    wait_until(lambda: not cy.page.overlay)
    assert ann.window.isVisible()
    assert ann.room.is_host


def test_a_host_closes_the_room_for_everyone_in_mid_game(window_group, second_race):
    ann, *guests = second_race
    ann.choose_in_menu("Leave the room")
    tap(button(ann.window, "Close the room"))
    wait_until(lambda: all("The host has closed the room" in window_group.words_on(hand.window) for hand in guests))
    assert not offers_resume(ann)
    for hand in second_race:
        assert [len(load_game(path).finished_rounds) for path in game_paths(hand.window.home)] == [1]


def test_a_host_stops_for_now_and_resumes(window_group, second_race):
    ann, bo, _, _ = second_race
    ann.choose_in_menu("Leave the room")
    tap(button(ann.window, "Stop for now"))
    wait_until(lambda: "Offline" in bo.page.bar.prompt.text)
    bo.choose_in_menu("Leave the room")
    assert "others will see you as offline" in window_group.words_on(bo.window)
    tap(button(bo.window, "Stay"))

    assert offers_resume(ann)
    tap(ann.window.current.resume)
    wait_until(lambda: ann.is_on("race") and len(ann.room.snapshot.scene.present) == 4)


def test_a_player_who_drops_out_cannot_be_chosen_and_the_others_stay_in_place(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    ann, bo, _ = window_group.hands
    tap(button(ann.window, "Leave"))
    to_bo, to_cy = button(ann.window, "Bo"), button(ann.window, "Cy")
    bo.window.close()
    wait_until(lambda: not to_bo.isEnabled())
    assert button(ann.window, "Cy") is to_cy
    tap(button(ann.window, "Stay"))
    assert ann.is_on("lobby")
