"""Which widget shows which part."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from circline.present.parts import boards, chain, controls, scores
from circline.present.parts.page import Large, Small
from circline.ui.room.context import PageContext
from circline.ui.room.parts.black_sheep import BlackSheepWidget
from circline.ui.room.parts.cards import CardsWidget
from circline.ui.room.parts.clock import ClockWidget
from circline.ui.room.parts.controls import (
    ButtonWidget,
    EntryWidget,
    FinalButtonWidget,
    PlayerChoiceWidget,
    SecretWidget,
    TextWidget,
)
from circline.ui.room.parts.conversation import ConversationWidget
from circline.ui.room.parts.guess_reveal import GuessRevealWidget
from circline.ui.room.parts.lists import FeedWidget, ReadyListWidget
from circline.ui.room.parts.my_board import CountWidget, MyBoardWidget
from circline.ui.room.parts.portrait import PortraitWidget
from circline.ui.room.parts.ranking import RankingWidget
from circline.ui.room.parts.results import ResultsWidget
from circline.ui.room.parts.rolled_card import RolledCardWidget
from circline.ui.room.parts.slideshow import SlideshowWidget
from circline.ui.room.parts.sums import SumsWidget
from circline.ui.room.parts.tiles import TilesWidget

_WIDGETS: dict[type, Callable[[PageContext, Any], QWidget]] = {
    boards.Cards: CardsWidget,
    boards.ObjectCount: CountWidget,
    boards.Feed: FeedWidget,
    boards.MyBoard: MyBoardWidget,
    boards.Portrait: PortraitWidget,
    boards.ReadyList: partial(ReadyListWidget, columns=2),
    boards.RolledCard: RolledCardWidget,
    boards.Slideshow: SlideshowWidget,
    boards.Tiles: TilesWidget,
    chain.Conversation: ConversationWidget,
    controls.Button: ButtonWidget,
    controls.Clock: ClockWidget,
    controls.Entry: EntryWidget,
    controls.FinalButton: FinalButtonWidget,
    controls.PlayerChoice: PlayerChoiceWidget,
    controls.Secret: partial(SecretWidget, size=26),
    controls.Text: TextWidget,
    scores.BlackSheep: BlackSheepWidget,
    scores.GuessReveal: GuessRevealWidget,
    scores.Ranking: RankingWidget,
    scores.Results: ResultsWidget,
    scores.Sums: SumsWidget,
}


def widget_for(context: PageContext, part: Small | Large) -> QWidget:
    return _WIDGETS[type(part)](context, part)


def line_widget_for(context: PageContext, part: Small) -> QWidget:
    """For a part that shares one line with others."""
    match part:
        case controls.Secret():
            return SecretWidget(context, part)
        case controls.Entry():
            return EntryWidget(context, part, width=420)
        case controls.Button(weight=controls.Weight.MAIN):
            return ButtonWidget(context, part, size=18)
    return widget_for(context, part)
