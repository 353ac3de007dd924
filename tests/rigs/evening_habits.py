"""What the people of a simulated evening do when they look at their screens."""

from circline.games.registry import GAMES
from circline.room.client.snapshot import ConnectionState
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, BackToLobby, Configure, Start
from circline.room.protocol.messages import RejectReason
from circline.room.protocol.scene import Hold


class Habits:
    def __init__(self, people, rng, games, options):
        self._people, self._rng, self._games, self._options = people, rng, games, options
        self._party, self._auditor = people.party, people.auditor
        self._fewest = min(GAMES[name].players_needed(options) for name in games)
        self.games_left = rng.choice([2, 2, 3])

    def glance(self):
        self.let_ended_apps_go()
        for person in [each for each, at in self._people.away.items() if at and at <= self._people.now]:
            self._get_back(person)
        for person in self._people.running():
            if person.status.may_take_over and self._rng.random() < 0.25:
                self._take_over(person)
            elif person.is_hosting and person.is_online:
                self._look_after_room(person)

    def _take_over(self, person):
        self._people.note("takeovers", person)
        deck = person.session.guest.replica.room_state.deck
        person.session.take_over()
        if person.is_hosting and person not in self._auditor.wiped:
            assert person.session.host.ledger.room_state.deck == deck, f"{person} took over without the party's deck"

    def _look_after_room(self, host):
        is_short = len(host.scene.present) < self._fewest
        if is_short and len(self._people.hosts()) == 1 and all(each.is_online for each in self._people.running()):
            if not any(self._people.away.values()) and (
                host.scene.hold is Hold.TOO_FEW or not host.room_state.is_playing
            ):
                host.session.guest.say(AddComputer(Strength.RANDOM))
        elif not (is_short or host.room_state.is_playing) and (self.games_left or not host.room_state.match):
            self.start_game(host)

    def start_game(self, host):
        self.games_left, say = max(self.games_left - 1, 0), host.session.guest.say
        self._people.say(f"{host.join_request.name} starts a game")
        if self._rng.random() < 0.5:
            say(BackToLobby())
        games = [name for name in self._games if GAMES[name].players_needed(self._options) <= len(host.scene.present)]
        say(Configure(self._rng.choice(games), self._options, self._rng.choice([2, 3, 3, 4])))
        say(Start())

    def let_ended_apps_go(self):
        for person in self._party.people:
            if person not in self._people.away and person.status.connection is ConnectionState.ENDED:
                self._people.say(f"{person.join_request.name} is out of the room: {person.reason}")
                self._people.quit(person, None if person.reason is RejectReason.REMOVED else 5)

    def _get_back(self, person):
        hosts = self._people.hosts()
        self._people.launch(person)
        prefers_to_join = hosts and self._rng.random() < 0.2
        if person.come_back():
            self._people.say(f"{person.join_request.name} comes back by its ticket")
        elif not prefers_to_join and self.resume(person):
            self._people.say(f"{person.join_request.name} resumes")
        elif hosts:
            self._people.say(f"{person.join_request.name} joins {(host := self._rng.choice(hosts)).join_request.name}")
            person.session.join(host.address)
            self._auditor.forget_window(person)
        else:
            self._people.quit(person, 10)

    def resume(self, person):
        warned = len(person.warnings)
        if room := person.resume():
            self._auditor.check_resume(person, room, person.warnings[warned:])
        self._auditor.disks[person].check()
        return room
