"""`circline simulate`."""

from argparse import Namespace

from circline.cli.results import print_results
from circline.errors import CirclineError
from circline.games.registry import DEFAULT_GAME
from circline.room.model.players import Strength
from circline.runtime.simulation import simulate
from circline.storage.games import save_game


def run(arguments: Namespace) -> int:
    if arguments.save and arguments.save.is_dir():
        raise CirclineError(f"{arguments.save} is a folder; give --save the name of a file.")
    strengths = [Strength.KEEN] * arguments.players
    scoresheet = simulate(
        arguments.game or DEFAULT_GAME, strengths, arguments.seed, arguments.rounds or 0, teams=arguments.teams
    )
    if arguments.save:
        save_game(arguments.save, scoresheet)
    print_results(scoresheet, arguments)
    return 0
