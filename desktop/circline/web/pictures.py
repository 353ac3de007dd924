"""The evening's drawings, for a browser to show and save."""

import re
from collections.abc import Iterable, Iterator

from circline.i18n import Language
from circline.present.names import with_translated_names
from circline.room.model.scoresheet import Scoresheet
from circline.web.messages import Picture, Pictures
from circline.words.spelling import tidy

_MOST_SHAPES = 40_000
"""About 2 MB. The latest drawings come first, so a very long evening loses its earliest."""


def pictures(games: Iterable[Scoresheet], room: str, language: Language) -> Pictures:
    kept, shapes = [], 0
    for picture in (each for game in reversed(list(games)) for each in _pictures_of(game, language)):
        if (shapes := shapes + len(picture.shapes)) > _MOST_SHAPES:
            break
        kept.append(picture)
    return Pictures(room, _file_name(room), tuple(kept))


def _pictures_of(game: Scoresheet, language: Language) -> Iterator[Picture]:
    game = with_translated_names(game, language)
    for round_ in reversed(game.finished_rounds):
        for result in round_.board_results(game.match.rules):
            board, artist, word = round_.board(result.seat), game.player(result.seat), tidy(language.word(result.word))
            if board.count:
                objects = language.ntr("{n} object", "{n} objects", board.count)
                caption = language.tr("{objects} by {name}", objects=objects, name=artist.name)
                yield Picture(word, artist.public(), caption, board.shapes, _file_name(f"{word} {artist.name}"))


def _file_name(title: str) -> str:
    return "-".join(["circline", *re.findall(r"\w+", title)])[:80]
