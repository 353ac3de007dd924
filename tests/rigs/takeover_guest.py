"""`circline join --bot`, with a hand that taps Take over when a line comes on standard input."""

import sys
import threading

from circline.cli.arguments import parse
from circline.cli.headless import Headless, say
from circline.net.join_code import address_in
from circline.room.client.join_request import JoinRequest
from circline.room.model.players import Strength


def take_over_when_told(headless):
    if sys.stdin.readline():
        headless.wait(lambda: headless.status.may_take_over)
        headless.session.take_over()
        say("took over")


if __name__ == "__main__":
    arguments = parse(sys.argv[1:])
    with Headless(arguments, JoinRequest(arguments.name, computer=Strength.KEEN)) as headless:
        threading.Thread(target=take_over_when_told, args=(headless,), daemon=True).start()
        headless.session.join(address_in(arguments.room))
        headless.print_results()
