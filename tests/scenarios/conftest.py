import re

import pytest

from tests.rigs.gathering import Gathering


@pytest.fixture
def gathering(qtbot, tmp_path, request, caplog):
    gathering = Gathering(tmp_path, re.sub(r"\W+", "_", request.node.name.removeprefix("test_")))
    yield gathering
    gathering.close()
    assert gathering.faults == []
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
