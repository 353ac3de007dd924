"""Saved games for tests: played by computers through the real host, then dressed in whatever names a test needs."""

import json
import random
from functools import cache
from itertools import cycle

import msgspec
from msgspec.structs import replace

from circline.geometry.shapes import MAX_OBJECTS
from circline.room.model.players import Strength
from circline.room.model.scoresheet import Scoresheet
from circline.runtime.simulation import simulate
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


def dressed(scoresheet, names=(), words=()):
    """With other names, and with `words` in turn for everything that was drawn or guessed."""
    pictures = [
        picture for round_ in scoresheet.finished_rounds for picture in round_.board_results(scoresheet.match.rules)
    ]
    old = dict.fromkeys(word.text for picture in pictures for word in (picture.word, *picture.mistaken_for))
    new = dict(zip(old, cycle(words)))

    def reworded(value, key=""):
        if isinstance(value, dict):
            return {key: reworded(each, key) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [reworded(each) for each in value]
        return new.get(value, value) if key != "type" else value

    scoresheet = msgspec.convert(reworded(msgspec.to_builtins(scoresheet)), Scoresheet)
    renamed = [replace(player, name=name) for player, name in zip(scoresheet.players, names, strict=False)]
    return replace(scoresheet, players=(*renamed, *scoresheet.players[len(renamed) :]))


def keep(home, scoresheet, number=0):
    """Saves it in the gallery, as a game of its own for each `number`."""
    scoresheet = replace(scoresheet, match=replace(scoresheet.match, id=f"{number:016x}"))
    save_game(path := game_path(home, scoresheet.match), scoresheet)
    return path


def skipping(scoresheet, *numbers):
    """As if the host had skipped these rounds."""
    finished_rounds = [
        replace(each, outcome=None) if n in numbers else each for n, each in enumerate(scoresheet.finished_rounds, 1)
    ]
    return replace(scoresheet, finished_rounds=tuple(finished_rounds))


def cut_short(scoresheet, rounds):
    match = replace(scoresheet.match, rounds=scoresheet.match.rounds[:rounds], over=False)
    return replace(
        scoresheet,
        match=match,
        finished_rounds=scoresheet.finished_rounds[:rounds],
        players=scoresheet.players if rounds else (),
    )


def lengthen(path, edits):
    """Gives every board of a file that many edits, which fill it and keep changing it. It knows no format but JSON."""
    header, *rounds = map(json.loads, path.read_bytes().splitlines())
    rng = random.Random(1)
    for round_ in rounds:
        round_["boards"] = {board: list(_doodling(edits, rng)) for board in round_["boards"]}
    header["cover"] = [_any_line(rng) for _ in range(MAX_OBJECTS)]
    path.write_bytes(b"".join(msgspec.json.encode(line) + b"\n" for line in (header, *rounds)))
    return path


def _doodling(edits, rng):
    on_board = []
    for number in range(edits):
        if len(on_board) == MAX_OBJECTS:
            yield {"removed": [on_board.pop(rng.randrange(MAX_OBJECTS))], "at": 50 * number}
        else:
            on_board.append(number)
            yield {"added": [[number, _any_line(rng)]], "at": 50 * number}


def _any_line(rng):
    x, y = rng.randint(100, 3300), rng.randint(700, 2300)
    return {"type": "segment", "a": [x, y], "b": [x + rng.randint(50, 600), y + rng.randint(-600, 600)]}
