"""The whole evening: its scoreboard, and what goes on its poster."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from circline.games.boards import board_id
from circline.games.registry import GAMES
from circline.games.rules import BoardResult
from circline.geometry.shapes import Shape
from circline.i18n import Language
from circline.present.awards import award_title
from circline.present.game import presenter_of
from circline.present.names import room_name, with_translated_name, with_translated_names
from circline.present.parts.scores import Ranking, Standing
from circline.present.viewer import Viewer
from circline.room.model.awards import awards
from circline.room.model.evening import evening_scores
from circline.room.model.players import Player
from circline.room.model.room_state import GameResult
from circline.room.model.scoresheet import FinishedRound, Scoresheet

_WINNERS_NAMED = 3
_PICTURES_OF_A_GAME = 12


class PosterPicture(Struct, frozen=True):
    shapes: tuple[Shape, ...]
    word: str
    drawer: Player
    award: str


class PosterGame(Struct, frozen=True):
    title: str
    colour: str
    verdict: str
    pictures: tuple[PosterPicture, ...]


class EveningPoster(Struct, frozen=True):
    title: str
    verdict: str
    standings: tuple[Standing, ...]
    games: tuple[PosterGame, ...]


def evening_ranking(viewer: Viewer) -> Ranking:
    """With what the last game changed."""
    note = viewer.tr("Each game gives a point for every player you beat.")
    return Ranking(viewer.tr("The whole evening"), evening_standings(viewer, -1), evening_standings(viewer), note)


def evening_standings(viewer: Viewer, games: int | None = None) -> tuple[Standing, ...]:
    return tuple(
        Standing(
            with_translated_name(player, viewer.language),
            points,
            place,
            player.id == viewer.me,
            viewer.left_note(player.id),
            wins,
        )
        for player, place, points, wins in evening_scores(viewer.room_state, games)
    )


def who_won(language: Language, winners: list[Player]) -> str:
    match [player.name for player in winners]:
        case []:
            return ""
        case [name]:
            return language.tr("{name} wins!", name=name)
        case names if len(names) <= _WINNERS_NAMED:
            return language.tr("{names} share the win!", names=language.listed(names))
        case names:
            return language.ntr("{n} player shares the win!", "{n} players share the win!", len(names))


def evening_poster(viewer: Viewer, saved: Callable[[GameResult], Scoresheet | None]) -> EveningPoster:
    """A game that is not saved on this device is listed without its pictures."""
    language, standings, games = viewer.language, evening_standings(viewer), []
    for result in viewer.room_state.results:
        if result.game in GAMES:
            winners = [each.player for each in standings if result.places.get(each.player.id) == 1]
            pictures = _pictures(language, scoresheet) if (scoresheet := saved(result)) else ()
            title, colour = language.tr(GAMES[result.game].title), presenter_of(result.game).colour
            games.append(PosterGame(title, colour, who_won(language, winners), pictures))
    verdict = who_won(language, [each.player for each in standings if each.place == 1]) or viewer.tr(
        "Thanks for playing!"
    )
    standings = tuple(replace(each, is_me=False, note="") for each in standings)
    return EveningPoster(room_name(viewer.room_state, language), verdict, standings, tuple(games))


def _pictures(language: Language, scoresheet: Scoresheet) -> tuple[PosterPicture, ...]:
    """Those with awards, then everyone's most guessed, and only then anyone's second."""
    scoresheet = with_translated_names(scoresheet, language)
    titles = {
        (each.drawn_in.id, board_id(each.seat, each.board_number)): award_title(language, each)
        for each in awards(scoresheet)
        if each.drawn_in
    }

    def picture(round_: FinishedRound, result: BoardResult) -> PosterPicture:
        drawer, award = scoresheet.player(result.seat), titles.get((round_.id, result.board), "")
        return PosterPicture(round_.board(result.board).shapes, language.word(result.word), drawer, award)

    results = [
        (each, result) for each in scoresheet.finished_rounds for result in each.board_results(scoresheet.match.rules)
    ]
    results.sort(key=lambda each: -len(each[1].guessed_by))
    drawn = sorted((each for pair in results if (each := picture(*pair)).shapes), key=lambda each: not each.award)
    turns = [sum(other.drawer == each.drawer for other in drawn[:n]) for n, each in enumerate(drawn)]
    return tuple(drawn[n] for n in sorted(range(len(drawn)), key=turns.__getitem__)[:_PICTURES_OF_A_GAME])
