import pytest

from tests.rigs.party import GAMES, Party


@pytest.fixture
def party():
    return Party()


@pytest.fixture(params=GAMES)
def game(request):
    return request.param
