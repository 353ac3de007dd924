"""Which Python run.py takes, and when it sets up again. CI runs the real set-up; here it is only recorded."""

import pytest

import run


class Machine:
    def __init__(self):
        self.ran = []
        self.online = True

    def call(self, command, **_):
        self.ran.append(command[2])
        run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        run.PYTHON.touch()
        return int(command[2] == "pip" and not self.online)

    def prepare(self, *, developing=False):
        self.ran = []
        run.prepare_environment(developing=developing)
        return self.ran


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine()
    (tmp_path / "installer").mkdir()
    (tmp_path / run.CONSTRAINTS).touch()
    (tmp_path / "pyproject.toml").touch()
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path / "env")
    monkeypatch.setattr(run, "PYTHON", tmp_path / "env" / "python")
    monkeypatch.setattr(run, "call", machine.call)
    return machine


def test_it_installs_only_when_something_new_is_needed(machine):
    assert machine.prepare() == ["venv", "pip"]
    assert machine.prepare() == []
    assert machine.prepare(developing=True) == ["pip"]
    assert machine.prepare() == machine.prepare(developing=True) == []
    (run.ROOT / "pyproject.toml").write_text("# changed")
    assert machine.prepare() == ["pip"]


def test_a_failed_install_is_tried_again(machine):
    machine.online = False
    with pytest.raises(SystemExit, match="could not install"):
        machine.prepare()
    machine.online = True
    assert machine.prepare() == ["pip"]


def test_an_environment_that_lost_its_python_is_made_anew(machine):
    machine.prepare()
    run.PYTHON.unlink()
    assert machine.prepare() == ["venv", "pip"]


@pytest.mark.parametrize(
    ("system", "kernel", "newest"),
    [
        ("Windows", "11", 15),
        ("Linux", "6.1.0-37-amd64", 15),
        ("Darwin", "22.6.0", 13),
        ("Darwin", "23.1.0", 13),
        ("Darwin", "24.0.0", 14),
        ("Darwin", "25.2.0", 15),
    ],
)
def test_it_names_the_python_to_use_where_this_one_has_no_qt(monkeypatch, tmp_path, system, kernel, newest):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=rf"from 3\.11 to 3\.{newest}, .* Install Python 3\.{newest} "):
        run.other_python(run.usable_pythons(system, kernel))


def test_a_mac_that_no_qt_runs_on_is_told_so():
    with pytest.raises(SystemExit, match="macOS 13 or newer"):
        run.usable_pythons("Darwin", "21.6.0")
