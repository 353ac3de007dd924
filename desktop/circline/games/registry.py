"""The games. To add one, write its package and its screen, and name its rules here."""

import operator
from functools import reduce
from typing import TYPE_CHECKING

from circline.games.kontour.rules import Kontour
from circline.games.pictomania.rules import Pictomania
from circline.games.pikto.rules import Pikto
from circline.games.rules import Action, AnyRules, Deal, Event, Outcome, View

GAMES: dict[str, AnyRules] = {game.name: game for game in (Pictomania(), Pikto(), Kontour())}
DEFAULT_GAME = next(iter(GAMES))

# A decoder needs every concrete type spelled out, while the type checker is better served by their base.
if TYPE_CHECKING:
    AnyAction = Action
    AnyDeal = Deal
    AnyEvent = Event
    AnyOutcome = Outcome
    AnyView = View
else:
    AnyAction, AnyDeal, AnyEvent, AnyOutcome, AnyView = (
        reduce(operator.or_, base.__subclasses__()) for base in (Action, Deal, Event, Outcome, View)
    )
