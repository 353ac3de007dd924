"""Two games that differ only in a secret send the same bytes, at the same moments, to all who should not know it,
and show them the same page. That holds for guests on laptops, and for guests in browsers.

Each test names exactly who can tell the two apart, so none can pass by the secret having no effect.
"""

from functools import partial

import pytest
from msgspec.structs import replace

from circline.games.kontour import values as kontour
from circline.games.moves import Done, Ready, Swap
from circline.games.pictomania import values as pictomania
from circline.games.pikto import values as pikto
from circline.games.registry import GAMES
from circline.games.whispers import values as whispers
from circline.room.ports import join_in_memory
from tests.rigs.page_player import page_as_json
from tests.rigs.party import Party, line
from tests.rigs.phone import PhonePerson
from tests.rigs.words import own


class BigScreen:
    """The watcher inside the host's own app."""

    def __init__(self, party):
        self.heard = []
        join_in_memory(party.clock, self, party.host.session.host.accept_inside(owner=False))

    def opened(self, link):
        pass

    def received(self, frame):
        self.heard.append(frame)


def come_back(party, people):
    """Coming back is another way of being told everything."""
    party.host.adapter.drop_links()
    for phone in (each.phone for each in people if isinstance(each, PhonePerson)):
        phone.sleep()
        assert phone.join().link
    party.wait(0.5)
    assert all(person.is_online for person in party.people)


def all_told(person):
    if isinstance(person, PhonePerson):
        return person.phone.timed_frames
    return person.adapter.heard, page_as_json(person.snapshot)


@pytest.fixture(params=["laptops", "browsers"])
def who_can_tell(monkeypatch, request):
    def heard_in(game, play, rig, names, teams, variant):
        deal = GAMES[game].deal
        monkeypatch.setattr(type(GAMES[game]), "deal", lambda _, *given: rig(deal(*given), variant))
        # The latecomer stays outside the round, and the rigged deal stays as it is.
        monkeypatch.setattr(type(GAMES[game]), "deal_in", lambda *_: None)
        party = Party()
        party.open_room(game=game, watching=True, browsers=True, options=GAMES[game].in_teams(teams))
        join = party.join if request.param == "laptops" else partial(PhonePerson, party)
        people = {name: join(name) for name in names}
        others, screen = {"watcher": join("watcher", watching=True)}, BigScreen(party)
        party.start()
        others["latecomer"] = join("latecomer")
        play(party, variant, *people.values())
        come_back(party, (people | others).values())
        assert party.host.rounds == ()
        monkeypatch.undo()
        return {name: all_told(person) for name, person in (people | others).items()} | {"screen": screen.heard}

    def compare(game, play, rig=lambda deal, variant: deal, names="ABCD", teams=0):
        one, other = (heard_in(game, play, rig, names, teams, variant) for variant in (0, 1))
        return {name for name in one if one[name] != other[name]}

    return compare


def race(party, variant, a, b, c, *rest):
    party.ready(a, b, c, *rest)
    for person in (a, b, c):
        person.hover(line(5))
        person.draw(line(0))
    b.do(pictomania.Guess(a.seat, 6, 5))
    c.do(pictomania.Guess(a.seat, 7, 6))
    c.do(Done())


@pytest.mark.parametrize("names", ["ABCD", "ABCDEFG"])
def test_a_pictomania_word_and_whether_a_guess_was_right(who_can_tell, names):
    def rig(deal, variant):
        seats = [range(4), range(4, len(names))]
        tables = [{seat: pictomania.Secret(1 + seat % 4, 1 + seat % 4) for seat in table} for table in seats if table]
        tables[0][0] = pictomania.Secret(5 + variant, 6 + variant)
        return replace(deal, tables=tuple(tables))

    assert who_can_tell("pictomania", race, rig, names) == {"A"}


def test_nobody_has_a_pictomania_word_while_the_cards_are_read(who_can_tell):
    def rig(deal, variant):
        return replace(deal, tables=({seat: pictomania.Secret(1 + seat + variant, 1 + seat) for seat in range(4)},))

    assert who_can_tell("pictomania", lambda party, variant, a, *_: party.ready(a), rig) == set()


def test_a_pictomania_guess(who_can_tell):
    def play(party, variant, a, b, *rest):
        race(party, variant, a, b, *rest)
        a.do(pictomania.Guess(b.seat, 1 + variant, 1 + variant))

    assert who_can_tell("pictomania", play) == {"A"}


def draw_pikto(party, variant, guesser, *drawers, secret_board=False):
    party.ready(guesser, *drawers)
    for count, drawer in enumerate(drawers, 1):
        shift = 20 * variant * (secret_board and drawer is drawers[-1])
        drawer.hover(line(shift + 9))
        drawer.draw(*(line(shift + n) for n in range(count)))
        drawer.do(Done())
    party.until(lambda: guesser.phase == "guessing 1")
    guesser.do(pikto.Answer(drawers[0].seat, "a hunch"))
    party.until(lambda: guesser.phase == "guessing 2")


def with_pikto_card(deal, variant):
    card = tuple(own(f"{('left', 'right')[variant]} {letter * 5}") for letter in "abcdefghijkl")
    return replace(deal, card=card, rolls=(1 + variant, 3 + variant))


def test_a_pikto_word_and_card(who_can_tell):
    assert who_can_tell("pikto", draw_pikto, with_pikto_card) == {"B", "C", "D"}


def test_nobody_has_the_pikto_word_until_the_guesser_has_turned_away(who_can_tell):
    assert who_can_tell("pikto", lambda *_: None, with_pikto_card) == set()


def test_a_pikto_board_that_is_not_yet_revealed(who_can_tell):
    assert who_can_tell("pikto", lambda *given: draw_pikto(*given, secret_board=True)) == {"D"}


def test_a_pikto_count_and_preview_before_the_announcement(who_can_tell):
    def play(party, variant, guesser, b, *drawers):
        party.ready(guesser, b, *drawers)
        b.sketch(*map(line, range(1 + 3 * variant)))
        b.do(Done())

    assert who_can_tell("pikto", play) == {"B"}


def with_kontour_words(deal, variant):
    words = [("elephant", "lighthouse"), ("umbrella", "waterfall")][variant]
    return replace(deal, pairs=(kontour.Pair(*map(own, words)),) * 2)


def test_a_kontour_word(who_can_tell):
    def play(party, variant, artist, b, *_):
        artist.do(Swap())
        artist.do(kontour.Choose(hard=True))
        artist.hover(line(1))
        artist.draw(line(0))
        b.do(kontour.Answer("a hunch"))

    assert who_can_tell("kontour", play, with_kontour_words) == {"A"}


def test_a_kontour_near_miss_and_even_that_there_was_one(who_can_tell):
    def play(party, variant, artist, b, *_):
        artist.do(kontour.Choose(hard=False))
        b.do(kontour.Answer("elephant ear") if variant else Ready())
        assert bool(b.view.near_miss) == bool(variant)

    assert who_can_tell("kontour", play, lambda deal, variant: with_kontour_words(deal, 0)) == {"A", "B"}


def in_a_fixed_circle(deal, variant):
    """A hands to B, who hands to D. The offers are the same in both games."""
    return replace(deal, circle=tuple(sorted(deal.circle)), offsets=(0, 1, 3, 2))


def whisper(people, step, text):
    for person in people:
        person.do(whispers.Write(step, text))


def draw_for_whispers(people):
    for person in people:
        person.draw(line(0))
        person.do(Done(1))


def test_a_whispers_offer(who_can_tell):
    def with_offer(deal, variant):
        first = min(deal.offers)
        return replace(deal, offers=deal.offers | {first: (own(["ox", "yak"][variant]), *deal.offers[first][1:])})

    assert who_can_tell("whispers", lambda *_: None, with_offer) == {"A"}


def test_a_whispers_phrase_reaches_only_the_next_player(who_can_tell):
    def play(party, variant, a, *others):
        whisper([a], 0, ["a moose", "a goose on the loose"][variant])
        whisper(others, 0, "a hunch")
        draw_for_whispers([a, *others])
        whisper([a, *others[:2]], 2, "a guess")

    assert who_can_tell("whispers", play, in_a_fixed_circle) - {"A"} == {"B"}


def test_a_whispers_drawing_reaches_only_its_describer(who_can_tell):
    def play(party, variant, a, b, c, d):
        whisper([a, b, c, d], 0, "a hunch")
        b.sketch(*map(line, range(1 + 3 * variant)))
        b.do(Done(1))
        draw_for_whispers([a, c, d])

    assert who_can_tell("whispers", play, in_a_fixed_circle) == {"B", "D"}


@pytest.mark.parametrize(("steps_shown", "is_out"), [(2, False), (3, True)])
def test_a_whispers_description_and_its_match_wait_for_their_turn_in_the_reveal(who_can_tell, steps_shown, is_out):
    def play(party, variant, a, b, c, d):
        whisper([a, b, c, d], 0, "a moose")
        draw_for_whispers([a, b, c, d])
        whisper([d], 2, ["a moose", "a goose"][variant])
        whisper([a, b, c], 2, "a guess")
        for _ in range(steps_shown - 1):
            a.do(a.view.next)

    everyone = {*"ABC", "watcher", "latecomer", "screen"}
    assert who_can_tell("whispers", play, in_a_fixed_circle) - {"D"} == (everyone if is_out else set())


def test_a_whispers_vote_before_the_count(who_can_tell):
    def play(party, variant, a, b, c, d):
        whisper([a, b, c, d], 0, "a moose")
        draw_for_whispers([a, b, c, d])
        whisper([a, b, c, d], 2, "a guess")
        for _ in range(3):
            a.do(a.view.next)
        c.do(whispers.Vote(0, variant))

    assert who_can_tell("whispers", play, in_a_fixed_circle) == {"C"}


def test_the_pikto_word_of_a_team(who_can_tell):
    def play(party, variant, a, b, c, d, e, f):
        draw_pikto(party, variant, a, c, e)

    assert who_can_tell("pikto", play, with_pikto_card, "ABCDEF", teams=2) == {"C", "E"}


def test_the_word_and_the_boards_of_another_pikto_table(who_can_tell):
    names = "ABCDEFGHIJKLM"

    def rig(deal, variant):
        seats = range(3, 6), range(6, 9), range(9, 13)
        first, *others = (replace(table, drawers=tuple(each)) for table, each in zip(deal.tables, seats, strict=True))
        return replace(deal, tables=(with_pikto_card(first, variant), *others))

    def play(party, variant, *people):
        party.ready(*people)
        for person in people[3:]:
            person.draw(line(20 * variant if person is people[-2] else 0))
            person.do(Done())
        party.until(lambda: people[0].phase == "guessing 1")

    assert who_can_tell("pikto", play, rig, names) == {"D", "E", "F", "L"}


@pytest.mark.parametrize(("names", "teams"), [("ABCD", 2), ("AB", 1)])
def test_a_kontour_word_in_teams_and_together(who_can_tell, names, teams):
    def play(party, variant, artist, b, *_):
        artist.do(kontour.Choose(hard=True))
        artist.draw(line(0))
        if teams > 1:
            party.until(lambda: b.phase == "stealing")
        b.do(kontour.Answer("a hunch"))

    assert who_can_tell("kontour", play, with_kontour_words, names, teams=teams) == {"A"}
