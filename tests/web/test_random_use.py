"""Whatever a finger does, and whenever the link drops, each input counts exactly once."""

import random

import pytest

from circline.games.rules import MAX_PLAYERS
from circline.geometry.shapes import HEIGHT, WIDTH
from circline.web.messages import Change, PointerType, ToolKey
from tests.rigs.party import Party
from tests.rigs.phone import VirtualPhone, along, level


def act_at_random(phone, rng):
    points = [(rng.uniform(-200, WIDTH + 200), rng.uniform(-200, HEIGHT + 200)) for _ in range(rng.randint(1, 4))]
    how = {"device": rng.choice(list(PointerType)), "buttons": rng.choice([1, 1, 1, 1, 0, 2, 3, 32])}
    phone.seconds += rng.choice([0, 1])
    match rng.randrange(5):
        case 0:
            phone.use(rng.choice(list(ToolKey)))
        case 1:
            phone.point(rng.choices(list(Change), k=len(points)), points, **how)
        case _:
            phone.draw(along(*points, steps=8), **how)


def edits_made(seed, *, is_link_bad):
    party, rng, luck = Party(), random.Random(seed), random.Random(seed)
    party.gather(3, browsers=True)
    phone = VirtualPhone(party, "Pia").join()
    party.start_drawing()
    for _ in range(60):
        act_at_random(phone, rng)
        if is_link_bad and luck.random() < 0.4:
            if phone.link is None:
                phone.join()
            elif phone.is_deaf or luck.random() < 0.5:
                phone.sleep()
            else:
                phone.is_deaf = True
    if phone.link is not None:
        phone.sleep()
    phone.use("pen")
    phone.join().wait(1)
    assert (phone.board, phone.untaken) == (party.host.snapshot.board(phone.seat), [])
    return [(edit.removed, edit.added) for edit in party.host.snapshot.histories.get(phone.seat, ())]


@pytest.mark.parametrize("seed", range(8))
def test_a_bad_link_changes_nothing_that_is_drawn(seed):
    assert edits_made(seed, is_link_bad=True) == edits_made(seed, is_link_bad=False) != []


def test_phones_can_fill_every_seat(party):
    host = party.open_room(watching=True, browsers=True)
    *phones, late = (VirtualPhone(party, f"Phone {number}").join() for number in range(MAX_PLAYERS + 1))
    assert "full" in late.form.problem
    party.start_drawing()
    for phone in phones:
        phone.draw(level(0))
    party.score_round()
    assert [len(history) for history in host.scoresheet.finished_rounds[0].boards.values()] == [1] * MAX_PLAYERS
