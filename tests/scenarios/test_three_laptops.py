"""Three real app windows, each in a network namespace of its own with no default route."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

from tests.rigs.virtual_lan import needs_namespaces, virtual_lan

PEOPLE = {"Ann": "host", "Bo": "guest", "Cy": "guest"}


@needs_namespaces
def test_three_laptops_find_the_room_and_play_a_whole_game(tmp_path, pytestconfig):
    with virtual_lan(3) as machines, ExitStack() as running:
        apps = []
        for machine, (name, role) in zip(machines, PEOPLE.items(), strict=True):
            command = [*machine.run, sys.executable, "-m", "tests.rigs.scripted_app", name, role]
            environment = os.environ | {"CIRCLINE_HOME": str(tmp_path / name)}
            app = subprocess.Popen(command, env=environment, cwd=pytestconfig.rootpath, stdout=subprocess.PIPE)
            apps.append(running.enter_context(app))
            running.callback(app.kill)
        host, *guests = (json.loads(app.communicate(timeout=220)[0]) for app in apps)

    assert [app.returncode for app in apps] == [0, 0, 0]
    assert [guest["address"] for guest in guests] == [machines[0].address] * 2
    assert all((guest["totals"], guest["results"]) == (host["totals"], host["results"]) for guest in guests)
    assert host["totals"] == host["results"]["totals"]
    assert host["totals"].keys() == PEOPLE.keys()
    assert [len(each["finished"]) for each in host["results"]["rounds"]] == [2] * 5
    assert all(len(each["guesses"]) >= 4 for each in host["results"]["rounds"])
    assert not list(tmp_path.glob("*/circline.log"))
