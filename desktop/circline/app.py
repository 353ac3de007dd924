"""The `circline` command."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from circline.cli.arguments import parse
from circline.cli.output import checked_output
from circline.errors import CirclineError


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    # Our matrices are tiny. A pool of BLAS threads would only cost memory and take the pen's core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with checked_output():
            arguments = parse(sys.argv[1:] if argv is None else argv)
            status: int = import_module(f"circline.cli.{arguments.command}").run(arguments)
    except CirclineError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
