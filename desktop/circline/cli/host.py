"""`circline host`."""

import random
from argparse import Namespace
from contextlib import closing

from msgspec.structs import replace

from circline.cli.headless import Headless, say
from circline.errors import CirclineError
from circline.games.registry import DEFAULT_GAME, GAMES
from circline.games.rules import MAX_PLAYERS
from circline.net.interfaces import Reach
from circline.net.join_code import code_for
from circline.net.own_address import OwnAddress
from circline.present.names import room_named_after
from circline.room.client.join_request import JoinRequest
from circline.room.host.lobby_commands import with_computer
from circline.room.model.players import Strength
from circline.room.model.room_state import RoomState
from circline.room.ports import Address
from circline.storage.folders import home
from circline.storage.journal import last_unfinished


def run(arguments: Namespace) -> int:
    if arguments.headless:
        return _run_headless(arguments)
    if arguments.bots >= MAX_PLAYERS:
        raise CirclineError(f"A room has {MAX_PLAYERS} seats, and one is yours; use --bots {MAX_PLAYERS - 1} at most.")
    from circline.cli.window import open_window

    if arguments.resume:
        room = last_unfinished(home())
        return open_window(arguments, lambda rooms: rooms.resume(room, arguments.port))
    return open_window(
        arguments, lambda rooms: rooms.host(lambda room_state: _with_flags(room_state, arguments), arguments.port)
    )


def _run_headless(arguments: Namespace) -> int:
    room = last_unfinished(home()) if arguments.resume else None
    rules = GAMES[arguments.game or DEFAULT_GAME]
    players = arguments.players or max(arguments.bots, rules.players_needed({}), arguments.teams * rules.smallest_team)
    if arguments.bots > players:
        raise CirclineError(f"{arguments.bots} computer players do not fit {players} seats.")
    with Headless(arguments, JoinRequest("", watching=True)) as headless:
        if room is None:
            room_state = room_named_after(arguments.name or "", random.SystemRandom())
            room_state = replace(_with_flags(room_state, arguments), starts_with=players)
            headless.session.host(room_state, arguments.port)
        else:
            room_state = _with_browsers(room.ledger.room_state, arguments)
            room.ledger.amend(
                replace(
                    room_state, starts_with=arguments.players or room_state.starts_with or room_state.players_needed
                )
            )
            headless.session.resume(room, arguments.port)
        port = headless.session.inner.status.hosting_port or 0
        with closing(OwnAddress(lambda changed: _invite(room_state, changed, port), local=arguments.local)) as own:
            _invite(room_state, own, port)
            headless.print_results()
    return 0


def _invite(room: RoomState, own: OwnAddress, port: int) -> None:
    address = Address(own.host, port)
    lines = [f"hosting {room.name} at {address}, join code {code_for(address)}"]
    if room.browsers:
        lines.append(f"browsers join at {address.url}")
    if own.reach in (None, Reach.UNUSABLE):
        lines.append("warning: no other laptop can reach that address; join a Wi-Fi or a hotspot")
    for other in own.interfaces:
        if other != own.shown and other.reach is not Reach.UNUSABLE:
            address = Address(other.host, port)
            lines.append(f"also on {other.name} at {address}, with the code {code_for(address)}")
    say("\n".join(lines))


def _with_browsers(room_state: RoomState, arguments: Namespace) -> RoomState:
    return replace(room_state, browsers=room_state.browsers or arguments.browsers)


def _with_flags(room_state: RoomState, arguments: Namespace) -> RoomState:
    room_state = replace(
        room_state, game=arguments.game or room_state.game, round_limit=arguments.rounds or 0, pin=arguments.pin
    )
    room_state = _with_browsers(room_state, arguments)
    room_state = replace(room_state, options=room_state.options | room_state.rules.in_teams(arguments.teams))
    for _ in range(arguments.bots):
        room_state = with_computer(room_state, Strength.KEEN)
    return room_state
