import pytest

from tests.rigs.party import Party
from tests.rigs.phone import VirtualPhone


@pytest.fixture
def party():
    return Party()


@pytest.fixture
def racing(party):
    """Ann hosts Pictomania for Bob and Cy on laptops, and this phone. Everybody may draw."""
    party.gather(3, browsers=True)
    phone = VirtualPhone(party, "Pia").join()
    party.start_drawing()
    return phone
