"""How a round names its boards. A seat may draw on several in turn, which are numbered from 0.

A seat's first board has the seat's own id, so a game with one board for each seat never needs to tell them apart.
"""

from typing import Annotated

from msgspec import Meta

MAX_BOARDS_PER_SEAT = 8
_SEAT_IDS = 2**31

BoardNumber = Annotated[int, Meta(ge=0, lt=MAX_BOARDS_PER_SEAT)]
BoardId = Annotated[int, Meta(ge=0, lt=MAX_BOARDS_PER_SEAT * _SEAT_IDS)]


def board_id(seat: int, number: BoardNumber) -> BoardId:
    return number * _SEAT_IDS + seat


def drawer_of(board: BoardId) -> int:
    return board % _SEAT_IDS


def number_of(board: BoardId) -> BoardNumber:
    return board // _SEAT_IDS
