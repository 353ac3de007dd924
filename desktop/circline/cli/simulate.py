"""`circline simulate`."""

from argparse import Namespace

from circline.cli.json_lines import print_json
from circline.errors import CirclineError
from circline.games.registry import DEFAULT_GAME
from circline.party.simulation import simulate
from circline.room.record import Strength
from circline.storage.games import save_game


def run(arguments: Namespace) -> int:
    if arguments.save and arguments.save.is_dir():
        raise CirclineError(f"{arguments.save} is a folder; give --save the name of a file.")
    strengths = [Strength.KEEN] * arguments.players
    sheet = simulate(arguments.game or DEFAULT_GAME, strengths, arguments.seed, arguments.rounds or 0)
    if arguments.save:
        save_game(arguments.save, sheet)
    print_json(sheet.results())
    return 0
