"""`circline find`."""

import asyncio
import sys
from argparse import Namespace

from circline.cli.json_lines import print_json
from circline.net.directory import Listing, RoomDirectory
from circline.net.join_code import code_for
from circline.words.spelling import tidy

_SECONDS = 1.2


def run(arguments: Namespace) -> int:
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        rooms = [_described(listing) for listing in runner.run(_look(local=arguments.local))]
    if arguments.json:
        print_json(rooms)
    elif not rooms:
        print("No rooms were found on this network.", file=sys.stderr)
    else:
        for room in rooms:
            print("{name}: {game}, {players} seated, at {address}, join code {code}".format_map(room))
    return 0


async def _look(*, local: bool) -> list[Listing]:
    reports: list[list[Listing]] = [[]]
    directory = RoomDirectory(reports.append, local=local)
    await asyncio.sleep(_SECONDS)
    directory.close()
    return reports[-1]


def _described(listing: Listing) -> dict[str, object]:
    return {
        "name": listing.name,
        "game": tidy(listing.info.game),
        "players": listing.info.players,
        "address": str(listing.address),
        "code": code_for(listing.address),
        "url": listing.address.url if listing.info.browsers else None,
    }
