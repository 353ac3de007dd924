import os
import stat
import sys
import threading
from pathlib import Path

import pytest

from circline.storage.files import FileError, read_bounded, write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and links need a privilege")


@pytest.mark.parametrize("name", [".", "folder"])
def test_writing_over_a_folder_is_a_clear_error_and_leaves_nothing_behind(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    with pytest.raises(FileError, match="could not be saved"):
        write_atomically(Path(name), b"content")
    assert [path.name for path in tmp_path.rglob("*")] == ["folder"]


def test_a_folder_given_as_a_file_is_named():
    with pytest.raises(FileError, match=r"^\. could not be opened"):
        read_bounded(Path(), 10)


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_saving_through_a_link_keeps_the_link_and_the_mode(tmp_path, mode):
    (real := tmp_path / "elsewhere/real").parent.mkdir()
    real.write_bytes(b"old")
    real.chmod(mode)
    (link := tmp_path / "link").symlink_to("elsewhere/real")
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (True, b"new", mode)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["elsewhere", "link", "real"]


@posix_only
def test_a_link_to_nothing_yet_is_followed_and_a_loop_is_a_clear_error(tmp_path):
    (link := tmp_path / "link").symlink_to("real")
    write_atomically(link, b"new")
    assert (tmp_path / "real").read_bytes() == b"new"
    (loop := tmp_path / "loop").symlink_to("loop")
    with pytest.raises(FileError, match="loop could not be saved"):
        write_atomically(loop, b"new")


@posix_only
def test_a_pipe_is_written_to_and_read_from_whole(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=write_atomically, args=(pipe, b"x" * 100_000), daemon=True)
    writer.start()
    assert read_bounded(pipe, 100_000) == b"x" * 100_000
    assert pipe.is_fifo()


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "kept").write_bytes(b"old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("root may write to any file")
    with pytest.raises(FileError, match="kept could not be saved: it is read-only"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


@pytest.fixture
def scanner(monkeypatch):
    """Makes the next renames fail with the Windows errors that are put in this list."""
    errors, replace = [], Path.replace

    def held(source, target):
        if errors:
            error = PermissionError(13, "Access is denied")
            error.winerror = errors.pop()
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    return errors


def test_saving_waits_for_a_virus_scanner_to_let_go(tmp_path, scanner):
    scanner += [5, 32]
    write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps readers from a file that is in use")
def test_reading_waits_for_another_program_to_let_go(tmp_path):
    import _winapi

    (path := tmp_path / "file").write_bytes(b"content")
    unshared = _winapi.CreateFile(str(path), _winapi.GENERIC_WRITE, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    with pytest.raises(FileError, match="could not be opened"):
        read_bounded(path, 100)
    threading.Timer(0.05, _winapi.CloseHandle, [unshared]).start()
    assert read_bounded(path, 100) == b"content"


@pytest.mark.parametrize(("errors", "left"), [([32] * 10, 4), ([19] * 10, 9)])
def test_saving_gives_up_on_a_file_that_stays_held_and_at_once_on_any_other_error(tmp_path, scanner, errors, left):
    (tmp_path / "file").write_bytes(b"old")
    scanner += errors
    with pytest.raises(FileError, match="could not be saved: access is denied"):
        write_atomically(tmp_path / "file", b"new")
    assert (len(scanner), [path.read_bytes() for path in tmp_path.iterdir()]) == (left, [b"old"])
