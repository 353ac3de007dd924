"""Coverage-guided fuzzing. Needs `pip install atheris`.

    python -m tests.fuzz SECONDS [TARGET ...]

An input that crashes a target, or keeps it busy for ten seconds, is saved in the current folder.
"""

import multiprocessing
import random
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
    failed = []
    for name in names or TARGETS:
        print(f"Fuzzing {name}", flush=True)
        # A process can fuzz only once.
        process = multiprocessing.get_context("fork").Process(target=fuzz, args=(name, seconds))
        process.start()
        process.join()
        failed += [name] if process.exitcode else []
    return f"Failed: {', '.join(failed)}" if failed else 0


sys.exit(main(*sys.argv[1:]))
