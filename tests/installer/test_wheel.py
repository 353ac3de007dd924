"""The wheel, unpacked away from the checkout, is the whole game, and its self-test notices a missing part."""

import subprocess
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

# Without `site`, the checkout's editable install is out of reach, and only the dependencies are borrowed.
RUN = "import sys; sys.path[:0] = {paths!r}; from circline.app import main; sys.exit(main())"


@pytest.fixture(scope="module")
def site(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(pytestconfig.rootpath)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def self_test(site):
    program = RUN.format(paths=[str(site), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])
    command = [sys.executable, "-S", "-c", program, "--self-test", "--local"]
    return subprocess.run(command, cwd=site.parent, capture_output=True, text=True, timeout=200, check=False)


def files_in(folder: Path):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}


def test_a_wheel_has_the_command_and_every_resource(site, pytestconfig):
    (entry_points,) = site.glob("*.dist-info/entry_points.txt")
    assert "circline = circline.app:main" in entry_points.read_text("utf-8")
    resources = {path for path in files_in(pytestconfig.rootpath / "resources") if not path.name.startswith(".")}
    assert resources <= files_in(site)


def test_a_wheel_outside_the_checkout_plays_the_game(site):
    done = self_test(site)
    assert (done.returncode, done.stderr) == (0, "")
    assert "a round over a loopback socket" in done.stdout


@pytest.mark.parametrize(
    ("file", "complaint"),
    [
        ("messages/pl.mo", "the interface in the language pl is missing"),
        ("words/languages/de.txt", "the words of the language de are missing"),
        ("web/parts/teams.js", "the page for browsers lacks /parts/teams.js"),
        pytest.param("words/phrases/zh.txt", "the phrases of the language zh are missing", marks=pytest.mark.slow),
        pytest.param(
            "web/styles/doodles.svg", "the page for browsers lacks /styles/doodles.svg", marks=pytest.mark.slow
        ),
        pytest.param("web/vendor/hooks.js", "the page for browsers lacks /vendor/hooks.js", marks=pytest.mark.slow),
    ],
)
def test_the_self_test_names_a_missing_file(site, tmp_path, file, complaint):
    original = site / "circline_resources" / file
    moved = original.rename(tmp_path / "moved")
    try:
        done = self_test(site)
    finally:
        moved.rename(original)
    assert (done.returncode, done.stderr) == (1, f"The self-test failed: {complaint}.\n")
