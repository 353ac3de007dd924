"""`circline results`."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from circline.cli.json_lines import print_json
from circline.errors import CirclineError
from circline.i18n import ENGLISH
from circline.present.storage_warnings import warning_text
from circline.room.model.scoresheet import Scoresheet
from circline.storage import journal
from circline.storage.folders import home
from circline.storage.games import load_game
from circline.storage.room_warnings import JournalDamaged
from circline.words.packaged import packaged_lexicon


def run(arguments: Namespace) -> int:
    path = arguments.file
    print_results(_scored_so_far(path) if path.suffix == journal.SUFFIX else load_game(path), arguments)
    return 0


def print_results(scoresheet: Scoresheet, arguments: Namespace) -> None:
    """Words are in English unless `--language` says otherwise, whatever the system's language is."""
    print_json(scoresheet.results(partial(packaged_lexicon().show, language=arguments.language or ENGLISH.code)))


def _scored_so_far(path: Path) -> Scoresheet:
    room = journal.read_journal(path, home())
    if room.is_damaged:
        print(warning_text(JournalDamaged(len(room.ledger.finished_rounds)), ENGLISH), file=sys.stderr)
    if (scoresheet := room.ledger.scoresheet) is None:
        raise CirclineError(f"{path.name} holds a room in which no game has begun.")
    return scoresheet
