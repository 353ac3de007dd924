"""Coverage-guided fuzzing. Needs `pip install atheris coverage`.

    python -m tests.fuzz INPUTS [TARGET ...]

The first input to fail or hang at each place is saved in the current folder. `TARGETS[name].feed` runs it again.
"""

import argparse
import gc
import multiprocessing
import random
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path
from types import FunctionType

import atheris

from tests.fuzz.checks import passed
from tests.fuzz.mutation import Mutator
from tests.fuzz.reach import is_in, statements_reached
from tests.fuzz.targets import TARGETS

_OPTIONS = "-timeout=600 -report_slow_units=600 -max_len=100000 -verbosity=0 -reload=0 -mutate_depth=3"
_HANG_SECONDS = 10
"""Of CPU time, so that a busy machine is not taken for a hang."""


class Run:
    """One target in one process, since atheris ends the process when it is done."""

    def __init__(self, name, inputs, folder, seed):
        self._name, self._target, self._inputs, self._seed = name, TARGETS[name], inputs, seed
        self.corpus, self.failures = folder / "corpus", folder / "failures"
        self._seeds = self._target.seeds()
        self._mutator = Mutator(self._seeds, self._target.line_type)
        self._fed, self._places = 0, set()

    def fuzz(self):
        self.corpus.mkdir()
        for number, seed in enumerate(self._seeds):
            (self.corpus / f"seed-{number}").write_bytes(seed)
            # This builds the rooms, and imports whatever is imported late.
            self._target.feed(seed)
        passed.clear()
        _instrument(self._target)
        gc.freeze()
        signal.signal(signal.SIGVTALRM, _raise_hang)
        options = f"{_OPTIONS} -runs={self._inputs} -seed={self._seed} -artifact_prefix={self._name}-"
        atheris.Setup([sys.argv[0], str(self.corpus), *options.split()], self._feed, custom_mutator=self._mutate)
        atheris.Fuzz()

    def report_reach(self):
        found = [path.read_bytes() for path in self.corpus.iterdir() if not path.name.startswith("seed-")]
        (by_seeds, by_all), total = statements_reached(self._target, self._seeds, found)
        print(f"{self._name}: {by_all:,} of {total:,} statements reached, {by_seeds:,} of them by the seeds")

    def _mutate(self, data, max_size, seed):
        rng = random.Random(seed)
        if (self._target.line_type or b"{" in data) and rng.random() < 0.9:
            return self._mutator.mutated(data, rng)[:max_size]
        return atheris.Mutate(data, max_size)

    def _feed(self, data):
        signal.setitimer(signal.ITIMER_VIRTUAL, _HANG_SECONDS)
        try:
            self._target.feed(data)
        except Exception as error:
            self._note_failure(error, data)
        self._fed += 1
        if self._fed == self._inputs or self._fed % 10_000 == 0:
            seconds = time.process_time()
            print(f"{self._name}: {self._fed:,} inputs in {seconds:.0f} s of CPU time, {len(passed):,} states checked")

    def _note_failure(self, error, data):
        last = traceback.extract_tb(error.__traceback__)[-1]
        if (place := (last.filename, last.lineno, type(error))) not in self._places:
            self._places.add(place)
            self.failures.touch()
            (path := Path(f"{self._name}-failure-{len(self._places)}")).write_bytes(data)
            print(f"{self._name}: input {self._fed + 1:,} failed, and is saved as {path}")
            traceback.print_exception(error)


def _raise_hang(*_):
    raise AssertionError("The input hangs.")


def _instrument(target):
    """Tracing comparisons helps to guess bytes. Where whole values are changed instead, it would only cost time."""
    for function in [each for each in gc.get_objects() if type(each) is FunctionType]:
        if is_in(target, function.__code__.co_filename):
            function.__code__ = atheris.patch_code(function.__code__, trace_dataflow=target.line_type is None)


def _succeeds_in_child(work):
    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    process.join()
    return process.exitcode == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inputs", type=int, help="for each target")
    parser.add_argument("targets", nargs="*", metavar="target", help=f"all, or some of: {', '.join(TARGETS)}")
    parser.add_argument("--seed", type=int, default=1)
    arguments, failed = parser.parse_args(), []
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"no such target: {', '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    for name in arguments.targets or TARGETS:
        with tempfile.TemporaryDirectory() as folder:
            run = Run(name, arguments.inputs, Path(folder), arguments.seed)
            succeeded = [_succeeds_in_child(run.fuzz), _succeeds_in_child(run.report_reach)]
            if not all(succeeded) or run.failures.exists():
                failed.append(name)
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
