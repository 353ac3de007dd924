"""`circline results`."""

import sys
from argparse import Namespace
from pathlib import Path

from circline.cli.json_lines import print_json
from circline.errors import CirclineError
from circline.room.model.scoresheet import Scoresheet
from circline.storage import journal
from circline.storage.folders import home
from circline.storage.games import load_game


def run(arguments: Namespace) -> int:
    path = arguments.file
    print_json((_scored_so_far(path) if path.suffix == journal.SUFFIX else load_game(path)).results())
    return 0


def _scored_so_far(path: Path) -> Scoresheet:
    room = journal.read_journal(path, home())
    if room.is_damaged:
        print(journal.damage_notice(room), file=sys.stderr)
    if (scoresheet := room.ledger.scoresheet) is None:
        raise CirclineError(f"{path.name} holds a room in which no game has begun.")
    return scoresheet
