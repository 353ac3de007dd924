"""`circline results`."""

from argparse import Namespace

from circline.cli.json_lines import print_json
from circline.storage.games import load_game


def run(arguments: Namespace) -> int:
    print_json(load_game(arguments.file).results())
    return 0
