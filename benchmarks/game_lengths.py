"""How long games take in virtual time, when players keep a plausible human pace. The paces are assumed, not observed.

python -m benchmarks.game_lengths [--games 5]
"""

import argparse
import random
from functools import partial

from circline.games.kontour import values as kontour
from circline.games.moves import Done, Ready
from circline.games.pictomania import values as pictomania
from circline.games.pikto import values as pikto
from circline.games.registry import GAMES
from circline.room.protocol.scene import Playing
from tests.rigs.virtual_game import VirtualGame

CASES = (
    ("pictomania", 24, 0),
    *(("pikto", players, teams) for players, teams in ((12, 0), (24, 0), (24, 2), (24, 3), (24, 4))),
    *(("kontour", players, teams) for players, teams in ((24, 0), (24, 2), (24, 3), (24, 4), (2, 1))),
)
SECONDS = {
    "turn away": (2, 6),
    "read a word": (3, 12),
    "read six cards": (15, 35),
    "draw for Pikto": (15, 50),
    "guess a board": (5, 20),
    "race": (60, 120),
    "choose": (3, 12),
    "find the word": (12, 30),
    "steal": (2, 9),
}
"""Each player's time for each step is drawn evenly from its range."""
BOARD_GUESSED, WORD_FOUND, WORD_STOLEN = 0.35, 0.7, 0.4
"""The chances of a Pikto board, of a Kontour word in time, and of a steal."""


def plan(person, rng: random.Random):
    """What the player does in this phase and which step that is, or None."""
    stage, view, is_awaited = person.stage, person.view, person.seat in person.stage.awaited
    match view:
        case pictomania.ReadingView() if is_awaited:
            return "read six cards", Ready()
        case pictomania.RacingView() if is_awaited:
            return "race", Done()
        case pikto.OutsideView(phase=pikto.TurningAway()) if is_awaited:
            return "turn away", Ready()
        case pikto.DrawerView() if is_awaited:
            if stage.may_draw:
                person.draw_lines(rng.randint(1, 3))
            return ("draw for Pikto", Done()) if stage.may_draw else ("read a word", Ready())
        case pikto.DrawerView(phase=pikto.Guessing(shown=shown, standing=None)) if person.seat == view.drawers[0]:
            return "guess a board", pikto.Verdict(shown[-1], rng.random() < BOARD_GUESSED)
        case kontour.ChoosingView():
            return "choose", kontour.Choose(hard=False)
        case kontour.ArtistView(credited=None) if rng.random() < (WORD_STOLEN if view.stealing else WORD_FOUND):
            return "steal" if view.stealing else "find the word", kontour.Credit(view.guessers[0])
    return None


def minutes(name: str, players: int, teams: int, seed: int) -> float:
    game, rng = VirtualGame(name, players, seed=seed, options=GAMES[name].in_teams(teams)), random.Random(seed)
    steps = set()

    def step() -> str:
        return game.owner.snapshot().scene.step

    def make(person, move, during: str) -> None:
        if step() == during:
            person.send(move)

    while not game.ledger.room_state.match.over:
        if step() not in steps and isinstance(game.people[0].stage, Playing):
            steps.add(during := step())
            for person in game.people:
                if planned := plan(person, rng):
                    doing, move = planned
                    game.clock.call_later(rng.uniform(*SECONDS[doing]), partial(make, person, move, during))
        game.wait(0.25)
    return game.clock.time() / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=5)
    games = parser.parse_args().games
    print("| Game | Players | Teams | Minutes | The lobby’s estimate |")
    for name, players, teams in CASES:
        rules, taken = GAMES[name], [minutes(name, players, teams, seed) for seed in range(games)]
        estimate = rules.estimate(players, rules.fitted(rules.in_teams(teams), players))
        told = estimate.rounds * estimate.seconds_each / 60
        print(
            f"| {rules.title} | {players} | {teams} | {min(taken):.0f} to {max(taken):.0f} | {told:.0f} |", flush=True
        )


if __name__ == "__main__":
    main()
