"""Checks that what one laptop has stored only ever grows. It reads the files as plain JSON, with none of Circline."""

import json
import os
import re
from collections import Counter
from typing import NamedTuple

_ROUND = re.compile(rb'\{"type":"chapter","id":"(\w+)"')


class Round(NamedTuple):
    points: dict | None
    edits: int


class Game(NamedTuple):
    rounds: dict
    is_finished: bool
    players: set


class DiskAuditor:
    def __init__(self, home, clock):
        self._home, self._clock = home, clock
        self.games = {}
        """The most that the gallery has held of each game, by the game's id."""
        self.rounds = set()
        """The ids of the rounds in any file: saved games, journals and tickets."""
        self.bests = {}
        self.written_at = {}
        """When each file was last written, in virtual time."""
        self._files, self._damaged = {}, {}

    def check(self):
        files = {entry.path: self._read(entry) for entry in self._entries()}
        if files == self._files:
            return
        for path, (_, content, _) in files.items():
            if self._files.get(path) is not files[path] and content not in self._damaged.values():
                self._check_content(path, content)
        self._files = files
        gone = [id_ for id_ in self.games if not any(path.endswith(f"{id_}.circline-game") for path in files)]
        assert not gone, f"{self._home.name} has lost the saved games {gone}"
        rounds = {id_ for _, _, ids in files.values() for id_ in ids}
        assert rounds >= self.rounds, f"{self._home.name} no longer has the rounds {self.rounds - rounds} in any file"
        self.rounds = rounds
        lost = self._damaged.keys() - {
            name for name, bad in self._damaged.items() for _, content, _ in files.values() if content.startswith(bad)
        }
        assert not lost, f"{self._home.name} did not keep the damaged files {lost}"

    def damage(self, path, position, byte):
        """Change one byte. Only the round on that line may be lost by it, or those that the first line names."""
        self.check()
        content = bytearray(path.read_bytes())
        # If it is still damaged from before, that content is gone by no fault of the app.
        self._damaged = {name: bad for name, bad in self._damaged.items() if not content.startswith(bad)}
        line = content[content.rfind(b"\n", 0, position) + 1 :]
        is_newline, content[position] = content[position] == ord("\n"), byte
        with path.open("r+b") as file:
            file.write(content)
        self._damaged[f"{path.name} at {position}"] = bytes(content)
        if game := self.games.get(id_ := path.stem.rpartition("-")[2]):
            hit = _ROUND.match(line)
            rounds = {
                key: each for key, each in game.rounds.items() if hit and not is_newline and key != hit[1].decode()
            }
            self.games[id_] = Game(rounds, game.is_finished and bool(rounds), set())
        if path.name == "memory.json":
            self.bests = {}
        self._start_again(path)

    def forget(self):
        """The folder has been deleted."""
        self.games, self.rounds, self.bests, self._files, self._damaged = {}, set(), {}, {}, {}

    def was_damaged(self, path):
        """As of the last check."""
        return str(path) in self._files and self._files[str(path)][1] in self._damaged.values()

    def _start_again(self, path):
        at, self.rounds = self.written_at[str(path)], set()
        del self._files[str(path)]
        self.check()
        self.written_at[str(path)] = at

    def _entries(self):
        for folder in ("", "games", "rooms", "rooms/earlier"):
            try:
                with os.scandir(f"{self._home}/{folder}".rstrip("/")) as entries:
                    yield from [each for each in entries if each.is_file() and not each.name.endswith(".lock")]
            except FileNotFoundError:
                continue

    def _read(self, entry):
        status = entry.stat()
        stamp = status.st_ino, status.st_size, status.st_ctime_ns
        if (known := self._files.get(entry.path)) and known[0] == stamp:
            return known
        with open(entry.path, "rb") as file:  # noqa: PTH123
            content = file.read()
        if not known or known[0][:2] != stamp[:2] or known[1] != content:
            self.written_at[entry.path] = self._clock.time()
        return stamp, content, frozenset(map(bytes.decode, _ROUND.findall(content)))

    def _check_content(self, path, content):
        if ".unreadable" in path:
            return
        if path.endswith(".circline-game"):
            self._check_game(*map(json.loads, content.splitlines()))
        elif path.endswith("memory.json"):
            bests = {best["word"][0]: best["shapes"] for best in json.loads(content)["bests"]}
            assert all(word in bests and len(bests[word]) <= len(shapes) for word, shapes in self.bests.items())
            self.bests = bests

    def _check_game(self, summary, *finished_rounds):
        match = summary["match"]
        where = f"{self._home.name}'s saved game {match['id']}"
        assert Counter(match["rounds"]) == Counter({round_["id"] for round_ in finished_rounds}), (
            f"{where} does not add up"
        )
        rounds = {
            each["id"]: Round(each["outcome"] and each["outcome"]["points"], sum(map(len, each["boards"].values())))
            for each in finished_rounds
        }
        now = Game(rounds, match["over"], {player["id"] for player in summary["players"]})
        if before := self.games.get(match["id"]):
            assert rounds.keys() >= before.rounds.keys(), (
                f"{where} went from {len(before.rounds)} rounds to {len(rounds)}"
            )
            assert now.is_finished or not before.is_finished, f"{where} is no longer finished"
            assert now.players >= before.players, f"{where} has lost a player"
            for id_, old in before.rounds.items():
                assert old.points in (None, rounds[id_].points), f"{where} has other points for round {id_}"
                assert old.edits <= rounds[id_].edits, f"{where} has lost strokes of round {id_}"
        self.games[match["id"]] = now
