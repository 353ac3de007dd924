"""Pictomania's pages."""

from typing import Any

from circline.games.pictomania.values import RacingView, ReadingView, WatchingView
from circline.ui.games.pictomania.lessons import LESSONS
from circline.ui.games.pictomania.racing import RacingPage
from circline.ui.games.pictomania.reading import ReadingPage, WatchingPage
from circline.ui.games.pictomania.reveal import Reveal
from circline.ui.room.page import GameScreens, PlayPage

_PAGES: dict[type, type[PlayPage[Any]]] = {ReadingView: ReadingPage, RacingView: RacingPage, WatchingView: WatchingPage}

SCREENS = GameScreens(
    lambda stage: _PAGES[type(stage.view)],
    Reveal,
    "bicycle",
    LESSONS,
    "Pictomania is by Vlaada Chvátil, and published by Czech Games Edition.",
)
