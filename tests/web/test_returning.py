"""Phones sleep, lose their storage, and lose their host."""

import pytest

from circline.i18n import ENGLISH
from circline.present.parts.controls import Place
from circline.present.parts.lobby import SeatCard
from circline.present.presenter import present
from circline.present.viewer import Device, Selection, Viewer
from circline.room.protocol.commands import Pause, ReleaseSeat, SetAccess, StandIn
from circline.room.protocol.scene import Hold
from circline.web.messages import Moved, Settled
from tests.rigs.page_player import parts_in
from tests.rigs.phone import VirtualPhone, along, level


def history(phone):
    return phone.party.host.session.host.ledger.round.histories.get(phone.seat, [])


def page_of(person):
    return present(Viewer(person.status, person.snapshot, ENGLISH, Selection(), Device(address=person.address)))


def without_storage(phone, **how):
    again = VirtualPhone(phone.party, phone.name, **how)
    again.token = phone.token[::-1]
    return again


def restart_host(phone):
    party, host, phone.link = phone.party, phone.at, None
    host.kill()
    host.restart()
    party.wait(3)


def test_strokes_made_offline_arrive_once_and_undo_still_works(party, racing):
    racing.draw(level(0))
    racing.is_deaf = True
    racing.draw(level(1))
    racing.sleep()
    assert racing.seat not in party.host.scene.present
    racing.draw(level(2))
    racing.join()
    assert (len(history(racing)), racing.board.count, racing.untaken) == (3, 3, [])
    assert racing.notes == []
    for _ in range(3):
        racing.use("undo")
    assert racing.board.count == 0


def test_a_stroke_goes_on_across_a_dropped_link(racing):
    racing.press(level(0)[:10])
    racing.sleep()
    racing.join()
    racing.point(["move"] * 11, level(0)[10:])
    racing.lift(level(0)[-1])
    racing.wait()
    assert [shape.length for shape in racing.board.shapes] == [2000]


def test_a_reloaded_page_has_the_same_seat_board_and_tool(party, racing):
    racing.use("line")
    racing.draw(level(0), device="pen")
    before = racing.board, racing.mine, racing.tools
    racing.sleep()
    racing.reload()
    racing.seconds = 0
    racing.join()
    assert (racing.board, racing.mine, racing.tools) == before
    racing.draw(level(1))
    assert len(history(racing)) == 2


def test_what_is_drawn_while_the_game_waits_for_this_phone_is_kept(party):
    party.gather(2, browsers=True)
    phone = VirtualPhone(party, "Pia").join()
    party.start_drawing()
    phone.sleep()
    party.until(lambda: party.host.scene.hold is Hold.TOO_FEW)
    phone.draw(level(0))
    assert len(history(phone.join())) == 1


def test_what_was_drawn_while_the_host_was_down_is_kept_though_the_game_still_waits_for_another_phone(party):
    party.open_room(browsers=True)
    pia, quin = (VirtualPhone(party, name).join() for name in ("Pia", "Quin"))
    party.start_drawing()
    pia.is_deaf = True
    pia.draw(level(0))
    quin.link = None
    restart_host(pia)
    pia.draw(level(1))
    assert pia.join().page.pause
    quin.join()
    assert (len(history(pia)), pia.board.count, pia.untaken, pia.notes) == (2, 2, [], ["Quin is here."])


@pytest.mark.parametrize("drops_out", [False, True])
def test_what_a_phone_did_before_it_heard_of_a_pause_counts_afterwards(party, racing, drops_out):
    racing.is_deaf = True
    racing.press(level(0)[:10])
    party.host.say(Pause(True))
    if drops_out:
        racing.sleep()
    racing.point(["move"] * 11, level(0)[10:])
    racing.lift(level(0)[-1])
    racing.draw(level(1))
    racing.tap("done")
    racing.draw(level(2))
    if drops_out:
        racing.join()
    assert history(racing) == []
    party.host.say(Pause(False))
    assert [shape.length for shape in party.host.snapshot.board(racing.seat).shapes] == [2000, 2000]


def test_a_pause_switches_a_phones_tools_off(party, racing):
    party.host.say(Pause(True))
    assert not any(button.enabled for button in racing.tools.tools)


def test_what_was_drawn_offline_replaces_a_stand_ins_drawing(party, racing):
    racing.sleep()
    party.host.say(StandIn(racing.seat))
    party.until(lambda: history(racing))
    racing.draw(level(0))
    racing.join()
    assert [shape.length for shape in party.host.snapshot.board(racing.seat).shapes] == [2000]
    assert racing.board == party.host.snapshot.board(racing.seat)


@pytest.mark.parametrize("restart", [False, True])
def test_strokes_for_a_round_that_has_gone_are_explained(party, racing, restart):
    racing.sleep()
    racing.draw(level(0))
    party.score_round()
    if restart:
        restart_host(racing)
    racing.join()
    assert racing.notes.count("The round went on without what you drew offline.") == 1
    assert racing.untaken == []


def test_taps_made_offline_count(party):
    host = party.open_room(browsers=True)
    phone = VirtualPhone(party, "Pia").join()
    phone.sleep()
    phone.tap("go")
    assert host.stage.ready == ()
    phone.join()
    assert host.stage.ready == (phone.seat,)
    phone.sleep()
    phone.tap("leave")
    phone.join()
    assert (host.names, phone.form.problem) == (["Ann"], "")


def test_a_resumed_host_takes_each_input_once_with_the_tool_that_made_it(party, racing):
    racing.draw(level(0))
    racing.use("move")
    racing.is_deaf = True
    racing.draw(along((1500, 200), (1500, 800)))
    racing.use("circle")
    racing.draw(along((1500, 200), (1600, 200)))
    restart_host(racing)
    racing.draw(along((3000, 2000), (3300, 2000)))
    racing.join()
    line, *circles = racing.board.shapes
    assert (line.a[1], [circle.radius for circle in circles]) == (800, [100, 300])
    assert (len(history(racing)), racing.untaken, racing.notes) == (4, [], [])
    assert racing.last(Settled).number == racing.number


def test_a_second_tab_takes_the_seat_and_the_first_is_told(party, racing):
    racing.draw(level(0))
    tab = VirtualPhone(party, racing.name)
    tab.stream = "another"
    assert tab.join().board == racing.board
    assert racing.form.problem == "Your seat is now in use in another window."
    racing.draw(level(1))
    assert len(history(tab)) == 1


def test_the_host_gives_a_seat_back_to_a_phone_that_lost_its_storage(party):
    host = party.open_room(browsers=True, pin="77")
    phone = VirtualPhone(party, "Pia", pin="77").join()
    seat = phone.seat
    host.say(ReleaseSeat(seat))
    phone.sleep()
    host.say(SetAccess(True, "77"))
    again = without_storage(phone, pin="77")
    assert again.join().form.problem == "The host has locked the room."
    assert again.form.free_seats == ()

    (card,) = (card for card in parts_in(page_of(host), SeatCard) if card.player.id == seat)
    (release,) = (answer for answer in card.action[0].answers if answer.key == "release")
    host.say(release.action[0].message)
    party.wait(3)
    assert again.form.free_seats == ("Pia",)
    again.pin = "12"
    assert again.join().form.problem == "That PIN is wrong."
    again.pin = "77"
    assert again.join().page
    assert (host.names, host.scene.present, host.room_state.released_seats) == (["Ann", "Pia"], (0, seat), ())
    assert phone.join().form.problem == "The host has locked the room."


def test_a_released_seat_is_closed_again_when_its_own_phone_returns(party, racing):
    racing.sleep()
    party.host.say(ReleaseSeat(racing.seat))
    racing.join()
    without_storage(racing).join()
    assert party.host.names[-2:] == ["Pia", "Pia 2"]


def test_phones_follow_a_hand_over_with_their_seats_and_boards(party, racing):
    ann, bob, _ = party.people
    racing.draw(level(0))
    seat, board = racing.seat, racing.board
    ann.session.hand_over(bob.seat)
    party.wait(3)
    assert racing.last(Moved).url == bob.address.url
    assert bob.room_state.released_seats == ()
    racing.at = bob
    racing.reload()
    assert (racing.join().mine.seat, racing.board) == (seat, board)


def test_after_a_takeover_phones_scan_again_and_get_their_seats_and_scores(party):
    ann, bob = party.gather(2, browsers=True)
    phones = [VirtualPhone(party, name).join() for name in ("Pia", "Quin")]
    seats = [phone.seat for phone in phones]
    party.start_drawing()
    party.score_round()
    ann.kill()
    bob.take_over()
    party.until(lambda: bob.scene.hold)
    assert Place.PHONE_CODE in [button.key for button in page_of(bob).pause.buttons]
    phones = [without_storage(phone) for phone in phones]
    assert phones[0].look().free_seats == ("Pia", "Quin")
    assert [phone.join().seat for phone in phones] == seats
    assert (bob.scene.hold, len(bob.rounds)) == (None, 1)


def test_a_host_that_gives_way_sends_its_phones_along(party, racing):
    ann, bob, cy = party.people
    for name in ("Di", "Ed"):
        party.join(name)
    ann.cut_off()
    bob.take_over()
    party.until(lambda: cy.is_online)
    party.wait(3)
    party.wifi.mend(ann.ip)
    party.until(lambda: racing.link is None)
    racing.at = bob
    assert racing.last(Moved).url == bob.address.url
    assert racing.join().seat in bob.scene.present
    assert bob.names.count("Pia") == 1
    assert "Pia 2" not in bob.names
