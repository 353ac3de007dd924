"""Whether stronger computer players beat weaker ones, and whether a newcomer can keep up with them.

Run `python benchmarks/strengths.py`. Every game is simulated through the real host, with the seats rotated.
"""

from argparse import ArgumentParser
from statistics import fmean, stdev
from unittest.mock import patch

from circline.bots.skills import SKILL_LEVELS, SkillLevel
from circline.games.registry import GAMES
from circline.room.model.players import Strength
from circline.runtime.simulation import simulate

RANDOM, GENTLE, KEEN, SHARP = Strength
DUELS = [(GENTLE, RANDOM), (KEEN, GENTLE), (SHARP, KEEN)]
NEWCOMER = SkillLevel(seconds_per_move=2, reaction=4, sureness=0.6, patience=75, blur=0)
"""An assumption, not a measurement: slower with the pen than any computer, but as clear-sighted as the best."""


def play(game, ours, theirs, games):
    """For each game, our side's lead in points a player, and our share of the win."""
    line_up = [*ours, *theirs]
    for seed in range(games):
        turn = seed % len(line_up)
        scoresheet = simulate(game, line_up[turn:] + line_up[:turn], seed)
        totals = scoresheet.totals()
        our_totals, their_totals = (
            [totals[player.id] for player in scoresheet.players if player.computer in side] for side in (ours, theirs)
        )
        yield fmean(our_totals) - fmean(their_totals), fmean(player.computer in ours for player in scoresheet.winners())


def report(title, results):
    leads, wins = zip(*results, strict=True)
    error = 1.96 * stdev(leads) / len(leads) ** 0.5
    print(f"{title}: wins {fmean(wins):.0%}, leads by {fmean(leads):+.1f} ± {error:.1f}", flush=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else GAMES:
        for strong, weak in DUELS:
            title = f"{game}, two {strong.name.lower()} against two {weak.name.lower()}"
            report(title, play(game, [strong] * 2, [weak] * 2, arguments.games))
        with patch.dict(SKILL_LEVELS, {SHARP: NEWCOMER}):
            for rival in (GENTLE, KEEN):
                title = f"{game}, a newcomer against three {rival.name.lower()}"
                report(title, play(game, [SHARP], [rival] * 3, arguments.games))


if __name__ == "__main__":
    main()
