"""Pikto's pages."""

from typing import Any

from circline.games.pikto.values import DrawerView, OutsideView, Reading, TurningAway
from circline.room.protocol.scene import Playing
from circline.ui.games.pikto.drawer import CardPage, SketchingPage, TurningAwayPage
from circline.ui.games.pikto.lessons import LESSONS
from circline.ui.games.pikto.reveal import Reveal
from circline.ui.games.pikto.table import TablePage
from circline.ui.room.page import GameScreens, PlayPage


def _page_for(stage: Playing) -> type[PlayPage[Any]]:
    match stage.view:
        case OutsideView(phase=TurningAway()):
            return TurningAwayPage
        case DrawerView(phase=Reading()):
            return CardPage
    return SketchingPage if stage.may_draw else TablePage


SCREENS = GameScreens(_page_for, Reveal, "snowman", LESSONS, "Pikto is published by Cocktail Games.")
