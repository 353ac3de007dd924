from pathlib import Path

import pytest

from circline.storage.files import FileError, read_bounded, write_atomically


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
