"""Plays seeded evenings in which links drop, people leave, hosts die and files go bad. See tests/rigs/evening.py.

python -m benchmarks.faults [--evenings 3000] [--first-seed 0] [--processes 1] [--kind usual]
python -m benchmarks.faults --replay SEED [--keep FOLDER]
"""

import argparse
import gc
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from tests.rigs.evening import KINDS, Evening

_IN_MEMORY = Path("/dev/shm")
"""The files are real, but where Linux offers this folder no flush waits for a disk."""


def play(
    seed: int, tell=lambda line: None, folder: Path | None = None, kind: str = "usual"
) -> tuple[int, Counter, str, float]:
    """The seed, how often each thing happened, what went wrong if anything did, and the CPU time."""
    began, failure = time.process_time(), ""
    with tempfile.TemporaryDirectory(dir=_IN_MEMORY if _IN_MEMORY.is_dir() else None) as temporary:
        evening = Evening(seed, folder or Path(temporary), tell, kind)
        try:
            evening.play()
        except Exception as error:
            tell(traceback.format_exc())
            where = traceback.extract_tb(error.__traceback__)[-1]
            failure = f"{type(error).__name__} in {where.name}: {error}"
    return seed, evening.tally, failure, time.process_time() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--evenings", type=int, default=3000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--kind", choices=KINDS, default="usual", help="who comes, and what they play")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--replay", type=int, metavar="SEED", help="tell the story of one evening")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="with --replay: a new folder for the laptops' files"
    )
    arguments = parser.parse_args()
    if arguments.replay is not None:
        return int(bool(play(arguments.replay, print, arguments.keep, arguments.kind)[2]))
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.evenings)
    total, failures, seconds = Counter(), 0, 0.0
    with Pool(arguments.processes, gc.freeze) as pool:
        for seed, tally, failure, spent in pool.imap_unordered(partial(play, kind=arguments.kind), seeds):
            total, failures, seconds = total + tally, failures + bool(failure), seconds + spent
            if failure:
                print(f"seed {seed}: {failure}", file=sys.stderr, flush=True)
    print(*(f"{count:9,} {what}" for what, count in sorted(total.items())), sep="\n")
    print(f"{failures} of {len(seeds):,} evenings failed; {seconds:.0f} s of CPU time")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
