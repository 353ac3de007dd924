import pytest

from circline.party.engine import Engine


@pytest.fixture
def engine():
    engine = Engine()
    yield engine
    engine.stop()
