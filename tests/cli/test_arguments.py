import pytest

from circline.cli.arguments import parse


@pytest.mark.parametrize("words", ["host --pace 0 --local", "--pace 0 host --local", "--local --pace 0 host"])
def test_options_may_stand_before_or_after_the_command(words):
    arguments = parse(words.split())
    assert (arguments.command, arguments.pace, arguments.local) == ("host", 0, True)


def test_a_name_that_is_also_a_command_stays_a_name():
    arguments = parse(["join", "localhost", "--name", "host"])
    assert (arguments.command, arguments.name) == ("join", "host")
