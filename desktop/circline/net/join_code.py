"""Join codes. A code holds the address itself, so it works where discovery does not.

Addresses are numbered with the commonest home networks first, which keeps their codes at six characters.
Two check symbols catch any one or two wrong characters, and any swap.
"""

import re
import unicodedata
from ipaddress import IPv4Address, IPv4Network

from circline.errors import CirclineError
from circline.message import Message
from circline.room.ports import Address

PORTS = range(47800, 47808)
"""A host takes the first that is free, for its links and again for discovery."""

_ALPHABET = "2346789ACDEFHJKMNPRTWXY"
"""No two of these characters look alike. The check symbols need their number to be prime."""
_BASE = len(_ALPHABET)
_SHORTEST, _LONGEST = 4, 11
_BLOCKS = [
    ("192.168.0.0/16", PORTS[:1]),
    ("10.0.0.0/16", PORTS[:1]),
    ("10.42.0.0/16", PORTS[:1]),
    ("172.20.10.0/24", PORTS),
    ("127.0.0.1/32", PORTS),
    ("192.168.0.0/16", PORTS),
    ("172.16.0.0/12", PORTS[:1]),
    ("169.254.0.0/16", PORTS),
    ("10.0.0.0/8", PORTS),
    ("0.0.0.0/0", PORTS),
    ("0.0.0.0/0", range(1, 65536)),
]
_ADDRESS = re.compile(r"(?ai)(?:(?:ws|http)://)?(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]{1,253}))(?::([0-9]{1,5}))?/?")


class AddressError(CirclineError):
    pass


def code_for(address: Address) -> str:
    """An address that no code can hold, such as a host name, is returned as it is."""
    try:
        ip = IPv4Address(address.host)
    except ValueError:
        return str(address)
    start = 0
    for block, ports in _BLOCKS:
        network = IPv4Network(block)
        if ip in network and address.port in ports:
            return _spell(start + (int(ip) - int(network[0])) * len(ports) + ports.index(address.port))
        start += network.num_addresses * len(ports)
    return str(address)


def address_in(text: str) -> Address:
    """Read what a guest typed: a join code, HOST or HOST:PORT."""
    # An input method for Chinese or Japanese types full-width characters, and its own full stop and dash.
    text = unicodedata.normalize("NFKC", text).replace("。", ".").replace("ー", "-").strip()
    letters = re.sub(r"[\s\-‐–—−]", "", text).upper()
    if not letters:
        raise AddressError(Message("Type the join code or the address that the host's screen shows."))
    foreign = [letter for letter in letters if letter not in _ALPHABET]
    if letters.isalnum() and not _is_a_name(letters, len(foreign), shouted=not any(map(str.islower, text))):
        if foreign:
            raise AddressError(Message("That join code has a typo: codes never contain “{letter}”.", letter=foreign[0]))
        return _read(letters)
    if (match := _ADDRESS.fullmatch(text)) is None or not 0 < (port := int(match[3] or PORTS[0])) < 65536:
        raise AddressError(Message("That is neither a join code nor an address such as 192.168.1.20."))
    host = match[1] or match[2]
    if re.fullmatch(r"[0-9.]+", host):
        try:
            IPv4Address(host)
        except ValueError as error:
            raise AddressError(
                Message("That address has a typo: it needs four numbers, each from 0 to 255.")
            ) from error
    return Address(host, port)


def _is_a_name(letters: str, foreign: int, *, shouted: bool) -> bool:
    """Whether this is a computer's name, and not a code with a slip or two in it."""
    return not letters.isdigit() and (len(letters) <= _SHORTEST or foreign > (2 if shouted else 1))


def _spell(number: int) -> str:
    digits: list[int] = []
    while number or len(digits) < _SHORTEST:
        number, digit = divmod(number, _BASE)
        digits.insert(0, digit)
    return "".join(_ALPHABET[digit] for digit in [*digits, *_checks(digits)])


def _read(code: str) -> Address:
    digits = [_ALPHABET.index(letter) for letter in code[:-2]]
    number = sum(digit * _BASE**place for place, digit in enumerate(reversed(digits[:_LONGEST])))
    if _spell(number) == code:
        for block, ports in _BLOCKS:
            network = IPv4Network(block)
            if number < network.num_addresses * len(ports):
                return Address(str(network[number // len(ports)]), ports[number % len(ports)])
            number -= network.num_addresses * len(ports)
    raise AddressError(Message("That join code has a typo; check it against the host's screen."))


def _checks(digits: list[int]) -> tuple[int, int]:
    return (len(digits) + sum(digits)) % _BASE, sum(place * digit for place, digit in enumerate(digits, 1)) % _BASE
