"""Plays seeded games in which links drop, actions repeat and hosts die, and checks each as tests/rigs/mayhem.py says.

python -m benchmarks.faults [--games 1000] [--first-seed 0] [GAME ...]
"""

import argparse
import sys
import time
import traceback
from collections import Counter

from circline.games.registry import GAMES
from tests.rigs.mayhem import Mayhem


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--games", type=int, default=1000, help="of each kind")
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    failures = 0
    for game in arguments.kinds:
        tally, began = Counter(), time.process_time()
        for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
            try:
                tally += Mayhem(game, seed).play()
            except Exception:
                failures += 1
                print(f"{game}, seed {seed}: {traceback.format_exc(-3)}", file=sys.stderr)
        counts = ", ".join(f"{count} {what}" for what, count in sorted(tally.items()))
        print(f"{game}: {counts}; {time.process_time() - began:.0f} s of CPU time", flush=True)
    print(f"{failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
