"""Texts and drawings that were each made from the one before. The gallery and the exports show them in that order."""

from typing import Annotated

from msgspec import Meta, Struct

from circline.games.boards import BoardId, BoardNumber, board_id
from circline.games.rules import SeatId, Seats
from circline.geometry.shapes import MAX_OBJECTS
from circline.words.term import Term

MAX_CHAIN_LENGTH = 7


class ChainStep(Struct, frozen=True, omit_defaults=True):
    """A text, or else a drawing."""

    seat: SeatId
    text: Term | None = None
    board_number: BoardNumber = 0
    count: Annotated[int, Meta(ge=0, le=MAX_OBJECTS)] = 0
    matches: bool = False
    """A description says the same as the text before its drawing."""
    voters: Seats = ()

    @property
    def board(self) -> BoardId:
        return board_id(self.seat, self.board_number)


Chain = Annotated[tuple[ChainStep, ...], Meta(min_length=1, max_length=MAX_CHAIN_LENGTH)]


def alternates(chain: Chain) -> bool:
    """Whether it begins with a text, and every other step is a drawing."""
    return all((step.text is None) == bool(place % 2) for place, step in enumerate(chain))
