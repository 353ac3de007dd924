"""The bounded types of the fields in a room's state and messages, and how ids and keys are made."""

import hashlib
import random
from typing import Annotated

from msgspec import Meta

from circline.games.teams import MOST_TEAMS
from circline.room.model.limits import MAX_NAME_LENGTH, MAX_PIN_LENGTH

COUNT_LIMIT = 2**31

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,64}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
Short = Annotated[str, Meta(max_length=100)]
Pin = Annotated[str, Meta(max_length=MAX_PIN_LENGTH)]
Count = Annotated[int, Meta(ge=0, lt=COUNT_LIMIT)]
Team = Annotated[int, Meta(ge=0, le=MOST_TEAMS)]
"""Counted from 1. It is 0 unless teams play against each other."""
Options = Annotated[dict[Short, Count], Meta(max_length=32)]


def new_id(rng: random.Random) -> str:
    return rng.randbytes(8).hex()


def new_secret(rng: random.Random) -> str:
    return rng.randbytes(16).hex()


def watchers_key(key: str) -> str:
    """The key by which watchers recognise their room's host. It does not reveal the room's own key."""
    return digest(f"watchers {key}")


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:32]
