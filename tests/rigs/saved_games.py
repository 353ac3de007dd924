"""Saved games for tests: played by computers through the real host, then dressed in whatever names a test needs."""

from functools import cache
from itertools import cycle

import msgspec
from msgspec.structs import replace

from circline.party.simulation import simulate
from circline.room.record import Strength
from circline.room.scoresheet import Scoresheet
from circline.storage.games import game_path, save_game

AWKWARD_NAMES = ("<script>x()</script>", 'Tom & "Jerry" {n}', "שרה כהן", "&lt;b&gt;")
AWKWARD_WORDS = ('"><img src=x onerror="x()"> & co', "قطة صغيرة", "</text></svg><h1>{word}")
LONGEST_NAMES = tuple(f"Wilhelmina Mowbray {letter}" for letter in "ABCDEFGHIJKL")
LONGEST_WORDS = (
    "a woman who wonders whether the womb of the world is so warm",
    "Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauamts",
)


@cache
def played(game, players, rounds=0):
    return simulate(game, [Strength.RANDOM] * players, seed=1, round_limit=rounds)


def dressed(sheet, names=(), words=()):
    """With other names, and with `words` in turn for everything that was drawn or guessed."""
    pictures = [picture for chapter in sheet.chapters for picture in chapter.pictures(sheet.match.rules)]
    old = dict.fromkeys(word for picture in pictures for word in (picture.word, *picture.mistaken_for))
    new = dict(zip(old, cycle(words)))

    def reworded(value, key=""):
        if isinstance(value, dict):
            return {key: reworded(each, key) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [reworded(each) for each in value]
        return new.get(value, value) if key != "type" else value

    sheet = msgspec.convert(reworded(msgspec.to_builtins(sheet)), Scoresheet)
    renamed = [replace(player, name=name) for player, name in zip(sheet.players, names, strict=False)]
    return replace(sheet, players=(*renamed, *sheet.players[len(renamed) :]))


def keep(home, sheet, number=0):
    """Saves it in the gallery, as a game of its own for each `number`."""
    sheet = replace(sheet, match=replace(sheet.match, id=f"{number:016x}"))
    save_game(path := game_path(home, sheet.match), sheet)
    return path


def skipping(sheet, *numbers):
    """As if the host had skipped these rounds."""
    chapters = [replace(each, outcome=None) if n in numbers else each for n, each in enumerate(sheet.chapters, 1)]
    return replace(sheet, chapters=tuple(chapters))


def cut_short(sheet, rounds):
    match = replace(sheet.match, rounds=sheet.match.rounds[:rounds], over=False)
    return replace(sheet, match=match, chapters=sheet.chapters[:rounds], players=sheet.players if rounds else ())


def finished(export):
    """Runs an export to its end, and returns its content."""
    while True:
        try:
            next(export)
        except StopIteration as end:
            return end.value
