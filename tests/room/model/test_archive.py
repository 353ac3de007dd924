from msgspec.structs import replace

from circline.room.model.archive import Archive
from circline.room.model.room_state import MAX_GAMES
from tests.rigs.saved_games import played


class Disk:
    def __init__(self):
        self.games, self.read = {}, []

    def store_game(self, scoresheet):
        self.games[scoresheet.match.id] = scoresheet

    def stored_game(self, match):
        self.read.append(match.id)
        return self.games.get(match.id)


def test_only_the_games_that_are_still_offered_stay_in_memory():
    game = played("pikto", 3, 1)
    *earlier, current = games = [replace(game, match=replace(game.match, id=f"{n:016x}")) for n in range(30)]
    archive = Archive(disk := Disk())
    for each in games:
        archive.add(each)
    disk.read.clear()
    assert archive.earlier_games([each.match for each in games[-MAX_GAMES:]], current.match) == earlier[-24:]
    assert disk.read == []
    assert archive.get(games[4].match) == games[4]
    assert disk.read == [games[4].match.id]
