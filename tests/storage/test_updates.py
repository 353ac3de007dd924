"""Nothing that a laptop has stored is replaced by less."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from circline.room.client.ticket import Ticket
from circline.room.protocol.messages import OwnDeck
from circline.storage.format_1 import upgraded_played
from circline.storage.gallery import store_game, stored_game
from circline.storage.games import game_path, game_paths, load_game, save_game
from circline.storage.memory import load_memory
from circline.storage.party_decks import party_deck, store_party_deck
from circline.storage.settings import SettingsFile
from circline.storage.tickets import save_ticket, ticket_path, unclaimed_tickets
from tests.fuzz.recordings import DECK
from tests.rigs.on_disk import set_age
from tests.rigs.party import Party
from tests.rigs.saved_games import cut_short, played, skipping
from tests.storage.test_release_1_0 import WRITTEN

A_MONTH = 30 * 24 * 60 * 60


@pytest.fixture
def game():
    return played("kontour", 3, 5)


def only(scoresheet, numbers, *, over=False):
    finished_rounds = tuple(scoresheet.finished_rounds[number] for number in numbers)
    return replace(
        scoresheet,
        match=replace(scoresheet.match, rounds=tuple(each.id for each in finished_rounds), over=over),
        finished_rounds=finished_rounds,
    )


def set_aside_in(folder):
    return sorted(path.read_bytes() for path in folder.glob("*.unreadable*"))


def test_a_stale_host_does_not_shrink_a_finished_game(home, game):
    store_game(home, game)
    before = (path := game_path(home, game.match)).stat()
    store_game(home, cut_short(game, 2))
    assert (load_game(path), path.stat().st_mtime_ns) == (game, before.st_mtime_ns)


@given(st.lists(st.tuples(st.lists(st.integers(0, 4), min_size=1, unique=True), st.booleans()), min_size=1, max_size=4))
def test_whatever_parts_of_a_game_are_merged_the_result_holds_them_all(parts):
    game = played("kontour", 3, 5)
    merged, *others = (only(game, numbers, over=over) for numbers, over in parts)
    for other in others:
        merged = merged.merged(other)
    assert sorted(map(game.finished_rounds.index, merged.finished_rounds)) == sorted(
        {n for numbers, _ in parts for n in numbers}
    )
    assert merged.match.rounds == tuple(round_.id for round_ in merged.finished_rounds)
    assert merged.match.over == any(over for _, over in parts)


def test_a_round_keeps_its_replay_and_its_points_whichever_copy_comes_first(tmp_path, game):
    lesser = replace(game, finished_rounds=tuple(round_.flattened() for round_ in skipping(game, 1).finished_rounds))
    assert lesser.finished_rounds[1:] != game.finished_rounds[1:]
    for name, scoresheets in {"a": (game, lesser), "b": (lesser, game)}.items():
        for scoresheet in scoresheets:
            store_game(tmp_path / name, scoresheet)
        assert stored_game(tmp_path / name, game.match) == game


def test_players_of_two_rival_hosts_both_stay_though_they_share_a_name(game):
    ann, *others = game.players
    rival = replace(game, players=(replace(ann, id=77), *others))
    merged = game.merged(rival)
    assert merged.is_valid()
    assert {merged.player(77).name, merged.player(ann.id).name} == {ann.name, f"{ann.name} 2"}


@pytest.mark.parametrize("line", range(6))
def test_a_damaged_game_is_set_aside_and_its_other_rounds_stay(home, game, line):
    save_game(path := game_path(home, game.match), game)
    lines = path.read_bytes().splitlines(keepends=True)
    lines[line] = b"\0" + lines[line][1:]
    path.write_bytes(damaged := b"".join(lines))
    store_game(home, cut_short(game, 1))
    assert sorted(map(game.finished_rounds.index, load_game(path).finished_rounds)) == [
        n for n in range(5) if n + 1 != line or n == 0
    ]
    assert (set_aside_in(path.parent), game_paths(home)) == ([damaged], [path])


def test_rounds_that_charge_an_absent_player_stay_when_that_players_only_round_is_damaged(home, game):
    gone = replace(game.players[0], id=99, name="Gone", mark=len(game.players))
    charging = tuple(replace(each, late_starts={gone.id: -1}) for each in game.finished_rounds)
    store_game(home, replace(game, players=(*game.players, gone), finished_rounds=charging))
    header, _, *rest = (path := game_path(home, game.match)).read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([header, b"damaged\n", *rest]))
    assert stored_game(home, game.match).finished_rounds == charging[1:]


def test_no_file_that_was_set_aside_is_overwritten_by_the_next(home, game):
    (path := game_path(home, game.match)).parent.mkdir(parents=True)
    contents = [b'{"format": "circline-game", "version": 99}', b"{torn"]
    for content in [*contents, *contents]:
        path.write_bytes(content)
        store_game(home, game)
    assert (set_aside_in(path.parent), load_game(path)) == (contents, game)


def drawings(memory):
    return {(best.word.text, best.shapes) for best in memory.bests}


def test_a_damaged_memory_is_rebuilt_from_the_gallery(home, game):
    for path in WRITTEN.glob("games/*"):
        save_game(home / "games" / path.name, load_game(path))
    (home / "memory.json").write_bytes(b"{torn")
    store_game(home, game)
    assert drawings(load_memory(home)) == drawings(load_memory(WRITTEN)) != set()
    played = set(load_memory(home).played)
    # Release 1.0 did not say which deck a word was from, so any of the ids that it may have will do.
    old = json.loads((WRITTEN / "memory.json").read_bytes())["played"]
    assert [key for key in old if played.isdisjoint(upgraded_played([key]))] == []
    assert len(played) > len(old)
    assert set_aside_in(home) == [b"{torn"]


def test_two_circlines_keep_each_others_settings(home):
    one, other = SettingsFile(home), SettingsFile(home)
    one.change(name="Ann")
    other.change(muted=True)
    assert (SettingsFile(home).current.name, SettingsFile(home).current.muted) == ("Ann", True)


def test_settings_that_a_newer_circline_wrote_meanwhile_are_set_aside(home):
    settings = SettingsFile(home)
    settings.change(name="Ann")
    (home / "settings.json").write_bytes(newer := b'{"format": "circline-settings", "version": 99}')
    settings.change(muted=True)
    assert (set_aside_in(home), SettingsFile(home).current) == ([newer], settings.current)


def test_a_setting_that_only_a_later_release_knows_is_carried_along(home):
    home.mkdir()
    (path := home / "settings.json").write_text('{"format": "circline-settings", "version": 1, "hat": ["red"]}')
    SettingsFile(home).change(muted=True)
    assert (json.loads(path.read_text())["hat"], SettingsFile(home).current.muted) == (["red"], True)


def test_two_circlines_that_save_at_once_lose_no_round(home, tmp_path, game):
    script = """
import sys, pathlib
from msgspec.structs import replace
from circline.storage.gallery import store_game
from circline.storage.games import load_game
home, scoresheet = pathlib.Path(sys.argv[1]), load_game(pathlib.Path(sys.argv[2]))
print(flush=True), input()
for number in range(30):
    round_ = replace(scoresheet.finished_rounds[0], id=f"{sys.argv[3]}{number}")
    match = replace(scoresheet.match, rounds=(round_.id,))
    store_game(home, replace(scoresheet, match=match, finished_rounds=(round_,)))
"""
    save_game(tmp_path / "game", game)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [subprocess.Popen([sys.executable, "-c", script, home, tmp_path / "game", name], **pipes) for name in "ab"]
    for process in both:
        process.stdout.readline()
    for process in both:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in both:
        process.communicate(timeout=120)
    assert len(stored_game(home, game.match).finished_rounds) == 60


def test_the_rounds_in_an_expired_ticket_reach_the_gallery_before_it_is_deleted(home):
    party = Party()
    _, bob, _ = party.gather(3, "pikto")
    party.start()
    party.score_round()
    ticket = replace(bob.store.ticket, uncounted=bob.scoresheet.finished_rounds)
    save_ticket(path := ticket_path(home, ticket), ticket)
    set_age(path, A_MONTH)
    assert (list(unclaimed_tickets(home)), path.exists()) == ([], False)
    assert stored_game(home, bob.scoresheet.match) == bob.scoresheet


def test_a_newer_ticket_is_neither_deleted_nor_overwritten_unkept(home):
    ticket = Ticket("ab", "cd", "ef", "Bob")
    (path := ticket_path(home, ticket)).parent.mkdir(parents=True)
    path.write_bytes(newer := b'{"format": "circline-ticket", "version": 99}')
    set_age(path, A_MONTH)
    assert list(unclaimed_tickets(home)) == []
    save_ticket(path, ticket)
    assert (list(unclaimed_tickets(home)), set_aside_in(path.parent)) == ([ticket], [newer])


def test_a_partys_deck_is_kept_until_no_room_has_used_it_for_a_week(home):
    first, second, third = (OwnDeck(digest, DECK) for digest in ("a1", "b2", "c3"))
    for deck in (first, second):
        store_party_deck(home, deck)
        set_age(home / f"rooms/{deck.digest}.deck", A_MONTH if deck is second else 60)
    store_party_deck(home, third)
    assert [party_deck(home, deck.digest) for deck in (first, second, third)] == [first, None, third]
