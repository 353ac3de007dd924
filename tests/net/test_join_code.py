import pytest
from hypothesis import given
from hypothesis import strategies as st

from circline.net.join_code import PORTS, AddressError, address_in, code_for
from circline.room.ports import Address

ALPHABET = "2346789ACDEFHJKMNPRTWXY"
NETWORKS = ["192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16", "0.0.0.0/0"]
ADDRESSES = st.builds(
    Address,
    st.one_of(st.ip_addresses(network=network) for network in NETWORKS).map(str),
    st.sampled_from(PORTS) | st.integers(1, 65535),
)


def is_refused(text):
    try:
        address_in(text)
    except AddressError:
        return True
    return False


@given(ADDRESSES)
def test_a_code_holds_its_address_in_any_case_and_spacing(address):
    code = code_for(address)
    assert set(code) <= set(ALPHABET)
    for typed in (code, code.lower(), f" {code[:3].lower()}-{code[3:]}\n", " ".join(code)):
        assert address_in(typed) == address


@given(ADDRESSES)
def test_an_input_method_may_type_in_full_width(address):
    def wide(text):
        return "".join(chr(ord(letter) + 0xFEE0) for letter in text)

    code = code_for(address)
    for typed in (wide(code), wide(code.lower()), f"{wide(code[:3])}ー{wide(code[3:])}\u3000", wide(str(address))):
        assert address_in(typed) == address
    assert address_in(wide(str(address)).replace("．", "。")) == address


@pytest.mark.parametrize("host", ["192.168.0.1", "192.168.255.254", "10.0.0.7", "10.42.0.1", "172.20.10.2"])
def test_home_networks_and_hotspots_have_six_characters(host):
    assert len(code_for(Address(host, PORTS[0]))) == 6


@given(ADDRESSES, st.data())
def test_one_or_two_wrong_characters_and_any_swap_are_caught(address, data):
    code = code_for(address)
    first, second = data.draw(st.lists(st.integers(0, len(code) - 1), min_size=2, max_size=2, unique=True))
    pairs = [(one, data.draw(st.sampled_from(ALPHABET))) for one in ALPHABET[::4]]
    for one, other in [*pairs, (code[second], code[first]), (pairs[1][1], code[second])]:
        typed = list(code)
        typed[first], typed[second] = one, other
        assert "".join(typed) == code or is_refused("".join(typed))


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_look_alike_is_named(case):
    with pytest.raises(AddressError, match="never contain “O”"):
        address_in(case("O" + code_for(Address("192.168.1.20", PORTS[0]))[1:]))


def test_a_character_too_few_or_too_many_is_caught():
    code = code_for(Address("192.168.1.20", PORTS[0]))
    assert all(is_refused(code[:at] + code[at + 1 :]) for at in range(len(code)))
    assert all(is_refused(code[: at + 1] + code[at:]) for at in range(len(code)))


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("192.168.1.20", ("192.168.1.20", PORTS[0])),
        (" 192.168.1.20:5000 ", ("192.168.1.20", 5000)),
        ("http://10.0.0.1:47801/", ("10.0.0.1", 47801)),
        ("localhost", ("localhost", PORTS[0])),
        ("mac", ("mac", PORTS[0])),
        ("DESKTOP-4F2K9QX", ("DESKTOP-4F2K9QX", PORTS[0])),
        ("anna-pc:47800", ("anna-pc", 47800)),
        ("anns-laptop.local", ("anns-laptop.local", PORTS[0])),
    ],
)
def test_an_address_can_be_typed(text, address):
    assert address_in(text) == address


@pytest.mark.parametrize(
    "text", ["", " - ", "192.168.1", "192.168.1.256", "10.0.0.1:0", "10.0.0.1:65536", "a b:c", "2"]
)
def test_anything_else_is_refused(text):
    assert is_refused(text)
