"""What a browser can be, and what it can never be or know."""

import pytest

from circline.games.registry import GAMES
from circline.present.parts.boards import MyBoard
from circline.present.parts.controls import Entry, Open, Place, Secret, Send, TakeOver
from circline.present.parts.lobby import PhoneInvitation
from circline.present.parts.scores import Results
from circline.room.model import limits
from circline.room.protocol.commands import AllowBrowsers, EndGame, PassHosting, Remove, SetAccess, Start
from circline.room.protocol.messages import NoteCode
from circline.web.messages import Closed, Pictures, Remember, Seating, SetLanguage
from tests.rigs.party import Party, line
from tests.rigs.phone import VirtualPhone, level


def test_the_form_names_the_room_and_asks_for_its_pin(party):
    host = party.open_room(browsers=True, pin="4711")
    phone = VirtualPhone(party, "Ann", pin="1")
    assert (phone.look().room, phone.form.asks_pin, phone.form.problem) == ("Room", True, "")
    assert phone.join().form.problem == "That PIN is wrong."
    phone.pin = "4711"
    assert phone.join().last(Remember) == Remember("Ann 2", Seating.PLAYER, phone.explained)
    phone.do(phone.parts(Entry)[0].action, "Pia")
    assert (host.names, phone.last(Remember).name) == (["Ann", "Pia"], "Pia")


def test_wrong_pins_count_against_the_phones_own_address(party):
    party.open_room(browsers=True, pin="4711")
    guesser = VirtualPhone(party, "Mal", pin="1")
    for _ in range(limits.PIN_TRIES_PER_ADDRESS + 1):
        guesser.join()
    assert "too many" in guesser.form.problem
    assert VirtualPhone(party, "Pia", pin="4711").join().page


def test_no_browser_gets_in_unless_the_host_allows_it(party):
    host = party.open_room()
    phone = VirtualPhone(party, "Pia").join()
    assert (phone.page, host.names, host.session.host.info.browsers) == (None, ["Ann"], False)
    host.say(AllowBrowsers(True))
    (invitation,) = phone.join().parts(PhoneInvitation)
    assert (invitation.address, len(invitation.rows)) == (str(host.address), 25)


def test_a_removed_browser_stays_out(party, racing):
    party.host.say(Remove(racing.seat))
    told = racing.form.problem
    racing.reload()
    assert racing.join().page is None
    assert racing.form.problem == told == "The host has removed you from the room."


def test_words_come_in_the_browsers_language(party, racing):
    english = racing.parts(Secret)[0].word
    racing.say(SetLanguage("ja-JP"))
    racing.wait()
    assert english.isascii()
    assert not racing.parts(Secret)[0].word.isascii()
    assert party.host.room_state.seat(racing.seat).language == "ja"


def test_a_watcher_can_take_a_seat_and_a_big_screen_cannot_even_with_a_players_token(party, racing):
    watcher = VirtualPhone(party, "Wes", seating=Seating.WATCHER).join()
    screen = VirtualPhone(party, racing.name, seating=Seating.BIG_SCREEN).join()
    assert (party.host.scene.watchers, screen.parts(Secret | MyBoard), racing.form) == (2, [], None)
    assert screen.button("take-seat") is None
    watcher.tap("take-seat")
    assert watcher.last(Remember) == Remember("Wes", Seating.PLAYER, watcher.explained)


def test_a_browser_cannot_command_host_or_take_over(party):
    host = party.open_room(browsers=True)
    phones = [VirtualPhone(party, name).join() for name in ("Pia", "Quin")]
    phones[0].do((Send(Start()), Send(Remove(phones[1].seat)), TakeOver(), Open(Place.ROOM_SETTINGS)))
    assert (host.room_state.match, len(host.names), host.snapshot.possible_hosts) == (None, 3, ())
    host.say(PassHosting(phones[0].seat))
    assert (host.snapshot.note.code, host.is_hosting) == (NoteCode.HAND_OVER_FAILED, True)


def test_a_browser_is_no_second_laptop(party):
    ann, bob = party.gather(2, browsers=True)
    phone = VirtualPhone(party, "Pia").join()
    party.start_drawing()
    progress, key = ann.room_state.progress, phone.page.key
    bob.cut_off()
    ledger = ann.session.host.ledger
    while not ledger.finished_rounds:
        party.move_on()
    party.wait(2)
    assert (ann.rounds, phone.page.key, phone.page.pause.title) == ((), key, "Sending the scores…")
    party.until(lambda: ann.rounds)
    party.wait()
    assert phone.page.key != key
    ann.say(EndGame())
    assert ann.room_state.progress == progress


def test_a_browser_is_never_sent_the_key_the_pin_a_token_or_an_address(party):
    people = party.gather(3, browsers=True)
    party.host.say(SetAccess(False, "pin-4711"))
    phone, other = (VirtualPhone(party, name, pin="pin-4711").join() for name in ("Pia", "Quin"))
    party.start_drawing()
    phone.tap("menu")
    party.score_round()
    party.host.say(EndGame())
    phone.tap("drawings")
    room, sent = party.host.room_state, b"".join(phone.frames).decode()
    private = [room.key, room.pin, other.token, other.ip, *(each.ip for each in people[1:])]
    assert [each for each in private + [seat.token_hash for seat in room.seats] if each in sent] == []
    assert [room.seat(each.seat).address for each in (phone, other)] == ["", ""]


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_sees_a_game_to_its_end_with_the_hosts_scores(game):
    party = Party()
    people = party.gather(3, game, browsers=True, round_limit=2)
    phone = VirtualPhone(party, "Pia").join()
    party.start()
    party.play_out(*people)
    (results,) = phone.parts(Results)
    assert {each.player.id: each.points for each in results.game.standings} == party.host.scoresheet.totals()


def test_the_evenings_pictures_outlast_a_restart_and_the_rooms_closing(party, racing):
    host = party.host
    for game in range(2):
        racing.draw(level(game))
        host.draw(line(0), line(1))
        party.score_round()
        host.say(EndGame())
        if not game:
            party.start_drawing()
            host.kill()
            racing.link = None
            host.restart()
            party.wait(3)
            racing.join()
    racing.tap("drawings")
    pictures = racing.last(Pictures).pictures
    assert sorted(each.caption for each in pictures) == ["1 object by Pia"] * 2 + ["2 objects by Ann"] * 2
    assert all(each.file_name.startswith("circline-") and " " not in each.file_name for each in pictures)
    host.session.close_room()
    party.wait()
    assert (racing.last(Closed).pictures.pictures, racing.form) == (pictures, None)
    assert racing.parts(Results)


def test_sockets_that_do_not_join_are_limited_and_timed_out(party):
    party.open_room(browsers=True)
    idlers = [VirtualPhone(party, "Idle") for _ in range(limits.MAX_STRANGERS_PER_ADDRESS + 1)]
    for each in idlers:
        each.ip = "10.9.9.9"
        each.dial()
    assert [each.link is None for each in idlers[-2:]] == [False, True]
    phone = VirtualPhone(party, "Pia").join()
    party.wait(limits.HANDSHAKE_SECONDS + 3)
    assert all(each.link is None for each in idlers)
    assert phone.link is not None
    assert phone.frames[-1] == b"[]"


def test_a_browser_is_shown_how_to_play_once_and_told_to_remember_it(party):
    party.gather(3, browsers=True)
    phone = VirtualPhone(party, "Pia")
    phone.explained = ("pikto",)
    phone.join().tap("go")
    assert phone.page.dialog.title == "How to play Pictomania"
    phone.tap("close")
    assert (phone.page.dialog, phone.last(Remember).explained) == (None, ("pictomania", "pikto"))
