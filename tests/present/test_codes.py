"""Each code from below the presenter has its sentence, in the reader's language."""

import random
from gettext import NullTranslations

import pytest

from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import Flaw
from circline.i18n import ENGLISH, Language
from circline.present import names
from circline.present.pen_notes import REFUSALS, refusal_note, watchers_note
from circline.present.storage_warnings import warning_text
from circline.room.host.lobby_commands import COMPUTER_NAMES
from circline.room.model.players import Player, Strength
from circline.room.model.room_state import RoomState
from circline.storage.room_warnings import JournalDamaged
from circline.tools.gesture_result import Advice, GestureResult, Remark


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"[{message}]"


BRACKETED = Language("xx", Bracketed())


def test_every_refusal_of_the_pen_has_a_code_of_its_own_and_a_note():
    assert sorted(REFUSALS) == sorted([*StrokeRefusal, *Flaw, *Remark])


def test_advice_follows_the_refusal_on_a_second_line():
    result = GestureResult(refusal=StrokeRefusal.ARC, advice=Advice.LINE_OR_CIRCLE_TOOL)
    assert refusal_note(result, 9, ENGLISH) == "No half circles\nTry the Line or Circle tool"


@pytest.mark.parametrize(("code", "note"), [(Remark.TOO_COSTLY, "Too many lines"), ("a secret word", "")])
def test_watchers_read_neither_a_cost_nor_an_unknown_code(code, note):
    assert watchers_note(code, ENGLISH) == note


@pytest.mark.parametrize(("host", "shown"), [("Ann", "[Ann’s room]"), ("", "[Circline room]")])
def test_a_room_is_named_in_the_readers_language(host, shown):
    assert names.room_name(names.room_named_after(host, random.Random(0)), BRACKETED) == shown


def test_a_room_of_release_1_0_keeps_the_name_that_it_was_stored_with():
    assert names.room_name(RoomState.create("Ann’s room", random.Random(0)), BRACKETED) == "Ann’s room"


def test_computers_names_are_translated_and_peoples_are_not():
    assert names.COMPUTER_NAMES == COMPUTER_NAMES
    players = Player(0, "Quill", 0, Strength.KEEN), Player(1, "Quill", 1), Player(2, "Ann", 2, Strength.KEEN)
    assert [names.player_name(player, BRACKETED) for player in players] == ["[Quill]", "Quill", "Ann"]


@pytest.mark.parametrize(("rounds", "words"), [(1, " 1 scored round was "), (0, " 0 scored rounds were ")])
def test_a_damaged_journal_says_how_many_rounds_were_recovered(rounds, words):
    assert words in warning_text(JournalDamaged(rounds), ENGLISH)
