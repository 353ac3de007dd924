"""Coverage-guided fuzzing. Needs `pip install atheris`.

    python -m tests.fuzz SECONDS [TARGET ...]

An input that crashes a target, or keeps it busy for ten seconds, is saved in the current folder.
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["circline"]):
    from tests.fuzz.mutation import mutated
    from tests.fuzz.targets import TARGETS

_MAX_BYTES = 100_000


def fuzz(name, seconds):
    def mutate(data, max_size, seed):
        rng = random.Random(seed)
        return mutated(data, rng)[:max_size] if b"{" in data and rng.random() < 0.8 else atheris.Mutate(data, max_size)

    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(TARGETS[name].seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        options = f"-max_total_time={seconds} -timeout=10 -max_len={_MAX_BYTES} -artifact_prefix={name}- -verbosity=0"
        arguments = [sys.argv[0], corpus, "-print_final_stats=1", *options.split()]
        atheris.Setup(arguments, TARGETS[name].feed, custom_mutator=mutate)
        atheris.Fuzz()


def main(seconds, *names):
    if len(names) == 1:
        print(f"Fuzzing {names[0]}", flush=True)
        return fuzz(names[0], seconds)
    # A process can fuzz only once.
    return max(subprocess.call([sys.executable, "-m", __package__, seconds, name]) for name in names or TARGETS)


sys.exit(main(*sys.argv[1:]))
