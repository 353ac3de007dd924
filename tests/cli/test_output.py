import os
import subprocess
from pathlib import Path

import pytest

from tests.rigs.command import CIRCLINE, circline
from tests.storage.test_games import fixture

FULL = Path("/dev/full")
COMMANDS = [
    ["deck"],
    ["--help"],
    ["--version"],
    ["count"],
    ["guess", "--words"],
    ["find", "--json"],
    ["results", fixture("pikto")],
    ["simulate", "--rounds", "1", "--game", "kontour"],
]
needs_a_full_disk = pytest.mark.skipif(not FULL.exists(), reason="only Linux has a device that is always full")


def complaint(arguments, output):
    command = [*CIRCLINE, *map(str, arguments), "--local"]
    done = subprocess.run(
        command, input='{"objects": []}\n', stdout=output, stderr=subprocess.PIPE, text=True, timeout=120, check=False
    )
    assert done.returncode == 1
    return done.stderr


@needs_a_full_disk
@pytest.mark.parametrize("arguments", COMMANDS, ids=lambda arguments: arguments[0])
def test_output_to_a_full_disk_is_one_clear_line(arguments):
    with FULL.open("wb") as full:
        assert complaint(arguments, full) == "The output could not be written: no space left on device.\n"


@pytest.mark.parametrize("arguments", COMMANDS[:2], ids=lambda arguments: arguments[0])
def test_output_to_a_closed_pipe_is_one_clear_line(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        (line,) = complaint(arguments, pipe).splitlines()
    assert line.startswith("The output could not be written: ")


def test_a_newer_journal_is_named_and_left_alone(home):
    (path := home / "rooms/ab.journal").parent.mkdir(parents=True)
    path.write_text(newer := '{"format": "circline-journal", "version": 99}\n')
    done = circline("host", "--headless", "--resume")
    assert (done.returncode, done.stderr) == (
        1,
        "ab.journal was saved by a newer Circline; update this one to open it.\n",
    )
    assert path.read_text() == newer
