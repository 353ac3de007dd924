"""Slow links, large decks, names that cannot be seen, and laptops of another version."""

import random

import pytest

from circline.i18n import ENGLISH
from circline.present.rejections import text_for_guest, text_for_host
from circline.room.client.snapshot import ConnectionState, Status
from circline.room.protocol.commands import UseDeck
from circline.room.protocol.messages import PROTOCOL, OwnDeck, Rename, decode_room_info, from_host
from circline.words.deck import Deck, Word
from tests.fuzz.recordings import DECK


def test_a_large_deck_on_a_slow_link_follows_the_welcome_and_outlasts_a_dropped_link(party):
    rng = random.Random(0)
    deck = Deck("Ours", words=tuple(Word(rng.randbytes(6).hex()) for _ in range(5000)))
    ann = party.open_room()
    ann.say(UseDeck(deck))
    party.wifi.delay = lambda: 3
    bob, shown = party.join("Bob"), []
    party.on_change = lambda person: shown.append(bob.status.deck_progress)
    party.until(lambda: bob.is_online)
    assert bob.session.guest.replica.deck is None
    party.until(lambda: bob.status.deck_progress)
    bob.adapter.drop_links()
    party.until(lambda: bob.session.guest.replica.deck, 120)
    progress = [each for each in shown if each is not None]
    assert progress == sorted(progress)
    assert len(set(progress)) > 1
    assert (bob.session.guest.replica.deck.deck, bob.status.deck_progress, ann.names) == (deck, None, ["Ann", "Bob"])


def test_joining_waits_for_a_slow_welcome_while_the_link_lives(party):
    ann, delays = party.open_room(), iter([0, 0, 0, 0, 40])
    party.wifi.delay = lambda: next(delays, 0)
    bob = party.join("Bob")
    party.wait(39)
    assert (bob.snapshot, bob.reason) == (None, None)
    party.until(lambda: bob.is_online, 2)
    assert ann.names == ["Ann", "Bob"]


def test_a_guest_whose_welcome_never_arrives_leaves_no_seat_behind(party):
    ann, delays = party.open_room(), iter([0, 0, 0, 0, 40])
    party.wifi.delay = lambda: next(delays, 0)
    bob = party.join("Bob")
    assert ann.names == ["Ann", "Bob"]
    bob.cut_off()
    party.until(lambda: bob.reason, 20)
    assert ann.names == ["Ann"]


def test_switching_the_mixing_of_a_deck_does_not_write_it_again(party):
    ann = party.open_room()
    for mixed in (False, True, False, True):
        ann.say(UseDeck(DECK, mixed))
        assert ann.room_state.deck.mixed == mixed
    assert sum(isinstance(entry, OwnDeck) for entry in ann.store.entries) == 1
    assert ann.store.ledger().room_state == ann.room_state


@pytest.mark.parametrize("name", ["\u200b\u200d", "\u3164", "\u2800 ", "\u0301\ufe0f", "\U000e0041", "\u00ad\u2060"])
def test_a_name_that_cannot_be_seen_is_refused(party, name):
    ann, bob = party.gather(2)
    bob.say(Rename(name))
    party.wire().enter(name=name)
    assert ann.names == ["Ann", "Bob", "Guest"]


def test_a_quiet_guests_ticket_is_renewed_so_that_its_age_is_that_of_the_crash(party):
    _, bob = party.gather(2)
    party.wait(45 * 60)
    bob.store.ticket = None
    party.wait(60)
    assert bob.store.ticket.seat == bob.seat


def test_a_guest_of_release_1_0_is_turned_away_in_words_that_it_knows_and_the_host_is_told_who_must_update(party):
    ann = party.open_room()
    party.wire("10.9.9.9").say(b'{"type":"knock","protocol":1,"nonce":"ab"}')
    (stranger,) = (each for each in party.wifi.adapters if each.ip == "10.9.9.9")
    assert [frame for _, frame in stranger.heard] == [
        b'[{"type":"turned-away","rebuff":"incompatible","share_port":0,"protocol":2,"moved_to":null}]'
    ]
    assert "it runs an older version of Circline, and must update" in text_for_host(ann.snapshot.note, ENGLISH)


def test_a_host_of_release_1_0_is_listed_and_named_as_the_one_to_update():
    card = decode_room_info(
        b'{"protocol":1,"id":"ab","name":"Room","game":"pikto","players":3,"port":47800,'
        b'"playing":false,"guarded":false,"rank":[3,0,0,0]}'
    )
    assert (card.name, card.protocol, PROTOCOL) == ("Room", 1, 2)
    (rejection,) = from_host(b'[{"type":"turned-away","rebuff":"incompatible","share_port":0}]')
    assert text_for_guest(Status(ConnectionState.ENDED, rejection=rejection), ENGLISH).startswith(
        "The host runs an older version of Circline, and must update"
    )
