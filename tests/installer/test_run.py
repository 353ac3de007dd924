"""When run.py sets up again. CI runs the real set-up; here its commands are only recorded."""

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
