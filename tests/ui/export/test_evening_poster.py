from PySide6.QtGui import QImage

from circline.present.evening import evening_poster
from circline.room.model.players import Strength
from circline.steps import finished
from circline.storage.games import game_path, save_game, saved_game
from circline.ui.export.evening_poster import poster_png
from circline.ui.paint.text import transcript
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


def test_the_poster_shows_the_players_and_the_words_of_a_saved_game_and_survives_a_damaged_one(qapp, tmp_path):
    game = VirtualGame("pictomania", 0, computers=[Strength.RANDOM] * 3, round_limit=1)
    watcher = PagePlayer(game, game.owner)
    assert game.wait(1000, until=lambda: watcher.button("poster"))
    scoresheet = game.scoresheet
    words = {each.word.text for each in scoresheet.finished_rounds[0].board_results(scoresheet.match.rules)}

    def texts_on_poster():
        poster = evening_poster(watcher.controller.viewer, lambda result: saved_game(tmp_path, result))
        with transcript() as texts:
            assert QImage.fromData(finished(poster_png(poster))).width() == 2400
        return set(texts)

    save_game(path := game_path(tmp_path, scoresheet.match), scoresheet)
    assert texts_on_poster() >= {"Pictomania", "Compass", "Ruler", "Stencil", *words}
    path.write_bytes(b"damaged")
    assert texts_on_poster() & {"Pictomania", *words} == {"Pictomania"}
