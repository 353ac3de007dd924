"""The games. To add one, write its package and its presenter, and add a line to `_REGISTERED`."""

import operator
from functools import reduce
from typing import TYPE_CHECKING

from circline.games.kontour.rules import Kontour
from circline.games.kontour.strategy import KontourStrategy
from circline.games.pictomania.rules import Pictomania
from circline.games.pictomania.strategy import PictomaniaStrategy
from circline.games.pikto.rules import Pikto
from circline.games.pikto.strategy import PiktoStrategy
from circline.games.rules import Action, AnyRules, Deal, Event, Outcome, View
from circline.games.strategy import Strategy
from circline.games.whispers.rules import Whispers
from circline.games.whispers.strategy import WhispersStrategy

_REGISTERED: tuple[tuple[AnyRules, type[Strategy]], ...] = (
    (Pictomania(), PictomaniaStrategy),
    (Pikto(), PiktoStrategy),
    (Kontour(), KontourStrategy),
    (Whispers(), WhispersStrategy),
)
GAMES = {rules.name: rules for rules, _ in _REGISTERED}
STRATEGIES = {rules.name: strategy for rules, strategy in _REGISTERED}
"""How a computer plays one round of each."""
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
