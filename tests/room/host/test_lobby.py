import random

import pytest

from circline.games.moves import Done
from circline.games.rules import MAX_PLAYERS
from circline.present.names import room_named_after
from circline.room.client.snapshot import ConnectionState
from circline.room.model.limits import MAX_NAME_LENGTH, MAX_WATCHERS, TAKEOVER_SECONDS
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, BackToLobby, Configure, EndGame, SetAccess, Start, UseDeck
from circline.room.protocol.messages import PROTOCOL, Knock, NotLetIn, RejectReason, Rename, SetReady
from circline.room.protocol.scene import Lobby, Playing, Podium
from circline.words.deck import Deck, Word

OWN_DECK = Deck("Ours", words=tuple(Word(f"own {chr(97 + n % 26) * (1 + n // 26)}") for n in range(60)))


def test_everyone_sees_the_same_seats_each_with_its_own_mark(party):
    ann, bob, cy = party.gather(3)
    assert ann.room_state == bob.room_state == cy.room_state
    assert bob.names == ["Ann", "Bob", "Cy"]
    assert [seat.mark for seat in bob.room_state.seats] == [0, 1, 2]


def test_the_same_name_is_told_apart(party):
    ann = party.open_room("Ann")
    for name in ("ann", " ANN\u200b ", "x" * 500, "x" * 500, "\n", "Zo\udce9"):
        party.join(name)
    assert ann.names == ["Ann", "ann 2", "ANN 3", "x" * MAX_NAME_LENGTH, "x" * 18 + " 2", "Guest", "Zo"]


def test_a_name_can_be_changed_until_the_game_starts(party):
    ann, bob, _ = party.gather(3)
    bob.say(Rename("Cy"))
    party.start()
    bob.say(Rename("Robert"))
    assert ann.names == ["Ann", "Cy 2", "Cy"]


def test_ready_marks_are_those_of_people_who_are_here(party):
    ann, bob, cy = party.gather(3)
    for person in (ann, bob, cy):
        person.say(SetReady(True))
    ann.say(SetReady(False))
    cy.kill()
    party.wait()
    assert ann.stage == Lobby(ready=(bob.seat,))


def test_a_game_needs_three(party):
    ann, _ = party.gather(2)
    party.join("Screen", watching=True)
    ann.say(Start())
    assert isinstance(ann.stage, Lobby)


def test_both_sides_are_told_that_the_room_is_full(party):
    ann, *_ = party.gather(MAX_PLAYERS)
    assert party.join("Max").reason is RejectReason.FULL
    assert ann.snapshot.note == NotLetIn(RejectReason.FULL, "Max")
    assert party.join("Max", watching=True).is_online


def test_a_full_lobby_gives_away_the_seat_of_someone_long_gone(party):
    ann, bob, *_ = party.gather(MAX_PLAYERS)
    bob.kill()
    assert party.join("Max").reason is RejectReason.FULL
    party.wait(TAKEOVER_SECONDS)
    assert party.join("Max").is_online
    assert "Bob" not in ann.names


def test_twelve_may_watch(party):
    ann = party.open_room()
    watchers = [party.join("Screen", watching=True) for _ in range(MAX_WATCHERS)]
    assert party.join("Screen", watching=True).reason is RejectReason.NO_ROOM_TO_WATCH
    watchers[0].adapter.drop_links()
    party.wait(2)
    assert all(watcher.is_online and watcher.seat is None for watcher in watchers)
    assert (ann.scene.watchers, ann.names) == (MAX_WATCHERS, ["Ann"])


def test_both_sides_are_told_of_another_protocol(party):
    ann = party.open_room()
    wire = party.wire("10.9.9.9").say(Knock(PROTOCOL + 1))
    assert (wire.reason, wire.is_closed) == (RejectReason.INCOMPATIBLE, True)
    assert ann.snapshot.note == NotLetIn(RejectReason.INCOMPATIBLE, "10.9.9.9", PROTOCOL + 1)


def test_joining_gives_up_when_nobody_answers(party):
    ann = party.open_room()
    ann.cut_off()
    bob = party.join("Bob")
    party.until(lambda: bob.status.connection is ConnectionState.ENDED, 15)
    assert bob.reason is RejectReason.UNREACHABLE


def test_leaving_frees_the_seat_and_closing_tells_everyone(party):
    ann, bob, cy = party.gather(3)
    bob.session.leave()
    party.wait()
    assert cy.names == ["Ann", "Cy"]
    ann.session.leave()
    party.wait()
    assert cy.reason is RejectReason.CLOSED
    assert ann.store.entries is None
    assert all(person.store.ticket.left and person.store.ticket.dormant for person in (ann, bob, cy))


def test_a_latecomer_watches_the_open_round_and_plays_the_next(party, game):
    ann, *_ = party.gather(3, game)
    party.start_drawing()
    di = party.join("Di")
    assert di.seat not in di.stage.players
    assert not di.stage.may_draw
    before = ann.scene
    di.do(Done())
    assert ann.scene == before
    party.score_round()
    party.until(lambda: isinstance(di.stage, Playing))
    assert di.seat in di.stage.players


def test_a_latecomer_who_leaves_again_keeps_no_seat(party):
    ann, *_ = party.gather(3)
    party.start()
    party.join("Di").session.leave()
    party.wait()
    assert ann.names == ["Ann", "Bob", "Cy"]


def test_a_rematch_starts_from_nothing_without_those_who_have_gone(party):
    ann, bob, cy, di = party.gather(4, round_limit=1)
    party.start()
    di.kill()
    party.play_out(ann, bob, cy)
    first = bob.scoresheet
    party.wait(TAKEOVER_SECONDS)
    assert isinstance(bob.stage, Podium)
    party.start()
    assert (bob.rounds, bob.names) == ((), ["Ann", "Bob", "Cy"])
    assert bob.scoresheet.match.id != first.match.id
    assert bob.store.stored_game(first.match) == first


def test_one_room_plays_every_game_in_turn(party):
    ann, bob, cy = party.gather(3)
    for game in ("kontour", "pikto", "pictomania"):
        ann.say(Configure(game, {}, round_limit=2))
        party.start()
        party.play_out(ann, bob, cy)
        assert ann.scoresheet.results() == cy.scoresheet.results()
        assert (cy.scoresheet.match.game, len(cy.rounds)) == (game, 2)
        ann.say(BackToLobby())
        assert isinstance(cy.stage, Lobby)


@pytest.mark.parametrize("command", [Configure("pikto", {}), UseDeck(OWN_DECK), BackToLobby(), Start()])
def test_a_running_game_is_not_rearranged(party, command):
    ann, bob, _ = party.gather(3)
    party.start()
    before = bob.room_state
    ann.say(command)
    assert bob.room_state == before


def test_ending_early_keeps_the_rounds_that_were_scored(party):
    ann, bob, _ = party.gather(3)
    party.start()
    ann.say(EndGame())
    assert isinstance(bob.stage, Lobby)
    party.start()
    party.score_round()
    ann.say(EndGame())
    assert (type(bob.stage), len(bob.rounds)) == (Podium, 1)


def test_a_computer_that_is_still_starting_keeps_its_seat(party):
    ann, *_ = party.gather(3)
    party.wait(2 * TAKEOVER_SECONDS)
    party.seconds_to_spawn = 2
    ann.say(AddComputer(Strength.RANDOM))
    party.start()
    assert len(ann.stage.players) == 4


def test_the_party_deck_is_dealt_also_after_a_takeover(party):
    ann, bob, *_ = party.gather(4)
    ann.say(UseDeck(OWN_DECK))
    party.start()
    ann.kill()
    bob.take_over()
    party.until(lambda: bob.phase == "reading")
    assert all(word.text.startswith("own") for card in bob.view.cards for word in card)


def test_a_command_that_cannot_be_sent_does_not_cut_the_host_off_from_its_own_room(party):
    ann, bob = party.gather(2)
    ann.say(SetAccess(False, "a PIN that is far too long"))
    party.wait(1)
    ann.say(SetAccess(True, ""))
    assert bob.room_state.locked
    assert ann.is_online
    assert ann.status.is_host


@pytest.mark.parametrize("at_the_podium", [False, True])
def test_closing_the_app_between_games_frees_the_seat_and_joining_gets_it_back(party, at_the_podium):
    ann, bob, cy = party.gather(3, round_limit=1)
    ann.say(SetAccess(True, "1234"))
    if at_the_podium:
        party.start()
        party.play_out(ann, bob, cy)
    before = ann.room_state.seat(bob.seat)
    bob.session.leave(for_good=False)
    party.wait()
    assert ann.names == ["Ann", "Cy"]
    assert bob.store.ticket.dormant
    bob.launch()
    bob.session.join(ann.address)
    party.wait()
    assert ann.room_state.seat(bob.seat) == before
    assert not bob.store.ticket.dormant


def test_a_rooms_name_runs_left_to_right_whatever_its_hosts_does():
    assert [room_named_after(host, random.Random()).name for host in ("Ann", "ليلى", " ")] == [
        "Ann’s room",
        "\u200eليلى’s room",
        "Circline room",
    ]
