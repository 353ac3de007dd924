"""How much of a target's modules its inputs reach."""

import json
import tempfile
from contextlib import suppress
from pathlib import Path

from coverage import Coverage

import circline

_PACKAGE = Path(circline.__file__).parent


def is_in(target, file_name):
    module = ".".join(Path(file_name.removeprefix(f"{_PACKAGE}")).with_suffix("").parts[1:])
    return any(f"{module}.".startswith(f"{each}.") for each in target.modules)


def statements_reached(target, *batches):
    """The number after each batch of inputs, and of all. Only those in functions count, as importing runs the rest."""
    files = [str(path) for path in _PACKAGE.rglob("*.py") if is_in(target, str(path))]
    coverage, reached = Coverage(data_file=None, include=files, config_file=False), []
    for batch in batches:
        with coverage.collect():
            for data in batch:
                # Failures have been reported already.
                with suppress(Exception):
                    target.feed(data)
        summaries = _function_summaries(coverage, files)
        reached.append(sum(each["covered_lines"] for each in summaries))
    return reached, sum(each["num_statements"] for each in summaries)


def _function_summaries(coverage, files):
    with tempfile.TemporaryDirectory() as folder:
        coverage.json_report(files, outfile=str(path := Path(folder, "report.json")))
        report = json.loads(path.read_bytes())
    return [each["summary"] for file in report["files"].values() for name, each in file["functions"].items() if name]
