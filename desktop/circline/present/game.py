"""What a game's presenter provides. The package `circline.present.games.<name>` offers one as `PRESENTER`."""

import random
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module

from msgspec import Struct

from circline.games.rules import Option
from circline.geometry.board import ANYTHING, Allowance
from circline.geometry.shapes import Shape
from circline.i18n import Language
from circline.present.parts.figures import Lesson
from circline.present.parts.page import Body, Sound
from circline.present.rounds import PlayViewer, RevealViewer


class Content(Struct, frozen=True):
    """A page without what every page has."""

    kind: str
    """Names the body within its round. A new kind is built afresh, and the same kind is updated in place."""
    body: Body
    prompt: str
    """One line on what to do now, and whom the room is waiting for."""
    onward: str = ""
    """The label of the host's button for moving on, where a slip of the pen would do no harm."""
    sounds: tuple[Sound, ...] = ()
    invites_reactions: bool = False
    """For a page of an open round. Every page between rounds does."""


class OptionText(Struct, frozen=True):
    label: str
    caption: Callable[[Language, int], str]
    is_house_rule: bool = False
    """Whether any value but the default departs from the published rules."""


class GamePresenter(Struct, frozen=True):
    """Its strings are marked as `translatable`."""

    play: Callable[[PlayViewer], Content]
    reveal: Callable[[RevealViewer], Content] | None
    """None for a game whose rules give the reveal no beats."""
    lessons: Callable[[Language, Mapping[str, int]], tuple[Lesson, ...]]
    """How to play under those options."""
    pitch: str
    """True under any options."""
    credit: str
    colour: str
    """As #rrggbb. It is light enough for text on the page, and for ink to be read on it."""
    emblem: str
    """The word whose pictogram stands for the game."""
    options: Mapping[Option, OptionText] = {}
    refusals: Mapping[str, str] = {}
    """The sentences for the game's own refusal codes."""
    verdict: str = ""
    """Stands by a player's name, on the host's button for that seat of `Rules.verdicts`."""


def presenter_of(game: str) -> GamePresenter:
    presenter: GamePresenter = import_module(f"circline.present.games.{game}").PRESENTER
    return presenter


@cache
def pictogram(word: str, *, lines_only: bool = False) -> tuple[Shape, ...]:
    """One of the computers' drawings, as an illustration."""
    from circline.bots.pictograms import sketch

    return sketch(word, random.Random(1), Allowance(circles=False) if lines_only else ANYTHING) or ()
