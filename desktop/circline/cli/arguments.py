"""The command line's grammar. It imports no command, so that each starts as fast as it can."""

import argparse
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from circline import __version__
from circline.room.model.limits import MAX_PIN_LENGTH

_COMMANDS = {
    "host": "host a room",
    "join": "join a room",
    "find": "list the rooms on this network",
    "simulate": "let computer players play a whole game, and print the results",
    "results": "print the results of a saved game",
    "count": "count drawings, given as JSON Lines",
    "snap": "turn freehand strokes, given as JSON Lines, into lines and circles",
    "guess": "rank candidate words for drawings, given as JSON Lines",
    "judge": "judge typed answers, given as JSON Lines",
    "deck": "read a word list and print it as a deck",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help).\n")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `command` naming the module of `circline.cli` that runs them."""
    words = list(argv)
    if (command := next((word for word in words if word in _COMMANDS), None)) is None:
        return _window_parser().parse_args(words)
    words.remove(command)
    parser = _command_parser(command)
    arguments = parser.parse_args(words)
    if getattr(arguments, "players", None) is not None:
        _check_players(parser, arguments.game, arguments.players)
    if getattr(arguments, "teams", 0):
        _check_teams(parser, arguments.game, arguments.teams, arguments.players)
    return arguments


def _parser(prog: str, description: str) -> _Parser:
    parser = _Parser(prog=prog, description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--local", action="store_true", help="keep hosting and discovery on this laptop")
    parser.add_argument("--no-intro", action="store_true", help="skip the first-launch introduction")
    parser.add_argument("--language", type=_language, metavar="L", help="use this language, such as de or ja")
    return parser


def _window_parser() -> _Parser:
    parser = _parser("circline", "A party game for a room full of laptops, drawn in lines and circles.")
    parser.epilog = "commands:\n" + "\n".join(f"  {name:10}{purpose}" for name, purpose in _COMMANDS.items())
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved drawing or game to open")
    parser.add_argument("--version", action="version", version=f"Circline {__version__}")
    parser.add_argument(
        "--self-test", dest="command", action="store_const", const="self_test", help="check this installation"
    )
    _add_pace(parser)
    parser.set_defaults(command="window")
    return parser


def _command_parser(command: str) -> _Parser:
    parser = _parser(f"circline {command}", _COMMANDS[command].capitalize() + ".")
    parser.set_defaults(command=command)
    add = parser.add_argument
    match command:
        case "host":
            _add_game(parser)
            _add_pace(parser)
            add("--name", help="your name, which also names the room")
            add("--port", type=_whole(0, 65535), help="the port to listen on")
            add("--bots", type=_whole(0, _seats()), default=0, metavar="K", help="seat K computer players")
            add("--pin", type=_pin, default="", help="let in only guests who know this PIN")
            add("--headless", action="store_true", help="host without a window or a seat")
            add("--players", type=int, metavar="N", help="with --headless: start when N seats are taken")
            add("--browsers", action="store_true", help="let phones and tablets join from a browser")
            add("--resume", action="store_true", help="continue the last unfinished game")
        case "join":
            _add_pace(parser)
            add("room", metavar="CODE_OR_ADDRESS", help="a join code, HOST or HOST:PORT")
            add("--name", help="your name")
            add("--pin", type=_pin, default="", help="the room's PIN, if it has one")
            add("--bot", action="store_true", help="play as a computer, without a window")
            add("--watch", action="store_true", help="watch in full screen instead of taking a seat")
        case "find":
            add("--json", action="store_true", help="print JSON")
        case "simulate":
            _add_game(parser)
            add("--players", type=int, default=4, metavar="N")
            add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same game")
            add("--save", type=Path, metavar="FILE", help="also save the game")
        case "results":
            add("file", type=Path, metavar="FILE")
        case "deck":
            add("file", nargs="?", type=Path, metavar="FILE", help="without it, the built-in deck")
            add("--column", type=_whole(1, 16_384), action="append", metavar="N", help="take the words from column N")
            add("--header", action=argparse.BooleanOptionalAction, help="with --column: the first row holds titles")
        case _:
            add("file", nargs="?", type=Path, metavar="FILE", help="without it, standard input")
    if command == "snap":
        add("--curves", action="store_true", help="turn a curve into a few straight lines instead of refusing it")
    if command == "guess":
        add("--words", action="store_true", help="list the words that computer players know")
    return parser


def _add_game(parser: _Parser) -> None:
    from circline.games.registry import GAMES

    parser.add_argument("--game", choices=list(GAMES))
    parser.add_argument("--teams", type=_whole(1, 4), default=0, metavar="T", help="play in T teams; 1 is together")
    parser.add_argument("--rounds", type=_whole(1, 100), metavar="R", help="end the game after R rounds")


def _seats() -> int:
    from circline.games.rules import MAX_PLAYERS

    return MAX_PLAYERS


def _check_players(parser: _Parser, game: str | None, players: int) -> None:
    from circline.games.registry import DEFAULT_GAME, GAMES

    rules = GAMES[game or DEFAULT_GAME]
    if not rules.fewest_players <= players <= rules.most_players:
        parser.error(f"argument --players: {rules.title} takes from {rules.fewest_players} to {rules.most_players}")


def _check_teams(parser: _Parser, game: str | None, teams: int, players: int | None) -> None:
    from circline.games.registry import DEFAULT_GAME, GAMES

    rules = GAMES[game or DEFAULT_GAME]
    if rules.teams(options := rules.in_teams(teams)) != teams:
        parser.error(f"argument --teams: {rules.title} cannot be played with --teams {teams}")
    if players is not None and rules.teams(rules.fitted(options, players)) != teams:
        parser.error(f"argument --teams: {teams} teams need {teams * rules.smallest_team} players")


def _add_pace(parser: _Parser) -> None:
    parser.add_argument(
        "--pace", type=_pace, default=1.0, metavar="F", help="scale computers' thinking and the pauses; 0 is no waiting"
    )


def _pace(text: str) -> float:
    try:
        pace = float(text)
    except ValueError:
        pace = math.nan
    if not 0 <= pace <= 100:
        raise argparse.ArgumentTypeError("must be a number from 0 to 100")
    return pace


def _language(text: str) -> str:
    from circline.words.language_tags import primary_language
    from circline.words.packaged import PackagedWords

    if (language := primary_language(text)) not in (languages := PackagedWords().languages()):
        raise argparse.ArgumentTypeError(f"must be one of {', '.join(languages)}")
    return language


def _pin(text: str) -> str:
    if len(text := text.strip()) > MAX_PIN_LENGTH or not text.isprintable():
        raise argparse.ArgumentTypeError(f"must have at most {MAX_PIN_LENGTH} plain characters")
    return text


def _whole(least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 9 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return convert
