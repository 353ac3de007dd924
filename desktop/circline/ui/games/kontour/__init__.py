"""Kontour's pages."""

from typing import Any

from circline.games.kontour.values import ArtistView, AwaitingView, ChoosingView, GuesserView
from circline.ui.games.kontour.artist import ArtistPage, ChoosingPage
from circline.ui.games.kontour.audience import AwaitingPage, GuesserPage, Reveal
from circline.ui.games.kontour.lessons import LESSONS
from circline.ui.room.page import GameScreens, PlayPage

_PAGES: dict[type, type[PlayPage[Any]]] = {
    ChoosingView: ChoosingPage,
    AwaitingView: AwaitingPage,
    ArtistView: ArtistPage,
    GuesserView: GuesserPage,
}

SCREENS = GameScreens(
    lambda stage: _PAGES[type(stage.view)],
    Reveal,
    "sailboat",
    LESSONS,
    "Kontour is by Ignacio Sánchez Usera, and published by Gigamic.",
)
