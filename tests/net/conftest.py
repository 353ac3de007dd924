import pytest

from circline.runtime.network_thread import NetworkThread


@pytest.fixture
def network_thread():
    network_thread = NetworkThread()
    yield network_thread
    network_thread.stop()
