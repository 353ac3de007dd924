"""The names that Circline makes up, for rooms and for computer players, in the reader's language.

They are stored and sent in English, as the command line prints them and as release 1.0 lists them.
"""

import random
from collections.abc import Mapping
from unicodedata import bidirectional

from msgspec.structs import replace

from circline.games.registry import DEFAULT_GAME
from circline.i18n import Language, translatable
from circline.room.model.players import Player, clean_name
from circline.room.model.room_state import RoomState
from circline.room.model.scoresheet import Scoresheet
from circline.room.protocol.messages import RoomInfo
from circline.words.spelling import tidy

_NAMED_ROOM, _UNNAMED_ROOM = translatable("{name}’s room"), translatable("Circline room")
COMPUTER_NAMES = (
    translatable("Compass"),
    translatable("Ruler"),
    translatable("Stencil"),
    translatable("Chalk"),
    translatable("Crayon"),
    translatable("Quill"),
    translatable("Pastel"),
    translatable("Marker"),
    translatable("Easel"),
    translatable("Palette"),
    translatable("Charcoal"),
    translatable("Protractor"),
    translatable("Pencil"),
    translatable("Brush"),
    translatable("Roller"),
    translatable("Canvas"),
    translatable("Inkwell"),
    translatable("Nib"),
    translatable("Sponge"),
    translatable("Scissors"),
    translatable("Template"),
    translatable("Graphite"),
    translatable("Sketchbook"),
    translatable("Sharpener"),
)


def room_named_after(
    host: str, rng: random.Random, *, game: str = DEFAULT_GAME, options: Mapping[str, int] | None = None
) -> RoomState:
    founder = clean_name(host) if host.strip() else ""
    # The mark keeps the phrase running left to right, although it begins with a name that does not.
    mark = "\N{LEFT-TO-RIGHT MARK}" if founder and bidirectional(founder[0]) in ("R", "AL") else ""
    name = mark + _NAMED_ROOM.format(name=founder) if founder else _UNNAMED_ROOM
    return replace(RoomState.create(name, rng, game=game, options=options), founder=founder)


def room_name(room: RoomState | RoomInfo, language: Language) -> str:
    if founder := tidy(room.founder):
        return language.tr(_NAMED_ROOM, name=founder)
    return language.tr(_UNNAMED_ROOM) if room.name == _UNNAMED_ROOM else tidy(room.name)


def player_name(player: Player, language: Language) -> str:
    return language.tr(player.name) if player.computer is not None and player.name in COMPUTER_NAMES else player.name


def with_translated_name(player: Player, language: Language) -> Player:
    return replace(player, name=player_name(player, language))


def with_translated_names(scoresheet: Scoresheet, language: Language) -> Scoresheet:
    return replace(scoresheet, players=tuple(with_translated_name(player, language) for player in scoresheet.players))
