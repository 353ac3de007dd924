import re

import pytest

from tests.rigs.window_group import WindowGroup


@pytest.fixture
def window_group(qtbot, tmp_path, request, caplog):
    window_group = WindowGroup(tmp_path, re.sub(r"\W+", "_", request.node.name.removeprefix("test_")))
    yield window_group
    window_group.close()
    assert window_group.faults == []
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
