"""`circline join`."""

from argparse import Namespace

from circline.errors import CirclineError
from circline.net.join_code import address_in


def run(arguments: Namespace) -> int:
    address = address_in(arguments.room)
    if not arguments.bot:
        from circline.cli.window import open_window

        return open_window(arguments, lambda rooms: rooms.join(address, big_screen=arguments.watch, pin=arguments.pin))
    if arguments.watch:
        raise CirclineError("A computer player cannot watch; use --bot or --watch, not both.")

    from circline.cli.headless import Headless
    from circline.room.client.join_request import JoinRequest
    from circline.room.model.players import Strength

    with Headless(arguments, JoinRequest(arguments.name or "", computer=Strength.KEEN, pin=arguments.pin)) as headless:
        headless.session.join(address)
        headless.print_results()
    return 0
