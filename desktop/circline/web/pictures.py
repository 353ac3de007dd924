"""The evening's drawings, for a browser to show and save."""

import re
from collections.abc import Iterable, Iterator

from circline.i18n import Language
from circline.present.names import room_name, with_translated_names
from circline.room.model.archive import Archive
from circline.room.model.room_state import Match, RoomState
from circline.room.model.scoresheet import Scoresheet
from circline.web.messages import Picture, Pictures
from circline.words.spelling import tidy

_MOST_SHAPES = 40_000
"""About 2 MB. The latest drawings come first, so a very long evening loses its earliest."""


class EveningPictures:
    """All sessions share one, as every guest is shown the same finished rounds."""

    def __init__(self) -> None:
        self.archive = Archive()
        self._made: dict[Language, tuple[list[Match], Pictures]] = {}

    def of(self, room_state: RoomState, language: Language) -> Pictures:
        games = self.archive.earlier_games(room_state.games, room_state.match)
        games += [self.archive.get(room_state.match)] if room_state.match else []
        matches = [game.match for game in games]
        if language not in self._made or self._made[language][0] != matches:
            self._made[language] = matches, _pictures(games, room_name(room_state, language), language)
        return self._made[language][1]


def _pictures(games: Iterable[Scoresheet], room: str, language: Language) -> Pictures:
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
            board, artist, word = round_.board(result.board), game.player(result.seat), tidy(language.word(result.word))
            if board.count:
                objects = language.ntr("{n} object", "{n} objects", board.count)
                caption = language.tr("{objects} by {name}", objects=objects, name=artist.name)
                yield Picture(word, artist.public(), caption, board.shapes, _file_name(f"{word} {artist.name}"))


def _file_name(title: str) -> str:
    return "-".join(["circline", *re.findall(r"\w+", title)])[:80]
