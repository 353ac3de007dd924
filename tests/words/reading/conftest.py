import pytest

from circline.words.reading import read_file


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes from a real file."""

    def read(content, suffix=".txt", choice=None):
        path = tmp_path / f"party{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(path, choice)

    return read
