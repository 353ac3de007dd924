"""The wheel, unpacked away from the checkout, is the whole game."""

import subprocess
import sys
import sysconfig
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

# Without `site`, the checkout's editable install is out of reach, and only the dependencies are borrowed.
RUN = "import sys; sys.path[:0] = {paths!r}; from circline.app import main; sys.exit(main())"


def test_a_wheel_outside_the_checkout_plays_the_game(tmp_path, pytestconfig):
    (wheel,) = WheelBuilder(str(pytestconfig.rootpath)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        (entry_points,) = (name for name in archive.namelist() if name.endswith("entry_points.txt"))
        assert b"circline = circline.app:main" in archive.read(entry_points)
    program = RUN.format(paths=[str(tmp_path / "site"), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])

    command = [sys.executable, "-S", "-c", program, "--self-test", "--local"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=200, check=False)

    assert (done.returncode, done.stderr) == (0, "")
    assert "a round over a loopback socket" in done.stdout
