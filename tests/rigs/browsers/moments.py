"""What a browser is sent at each moment of a game that looks different. The game is played in virtual time."""

from msgspec import json

from circline.games.registry import GAMES
from circline.present.parts.boards import CardWord, FeedLine, MyBoard, Slide, Tile
from circline.present.parts.chain import Bubble
from circline.present.parts.controls import Button, ChooseBoard, Dialog, Entry, FinalButton, Open, Place, ShowDialog
from circline.present.parts.page import Reaction, Stack
from circline.present.parts.scores import GuessCard
from circline.room.client.guest import InProcessGuest
from circline.room.model.avatar import avatar_of
from circline.room.model.room_state import Strength
from circline.room.ports import Address, join_in_memory
from circline.room.protocol.commands import BackToLobby, Pause
from circline.room.protocol.messages import SetAvatar
from circline.web.messages import Hello, Remember, Seating, ShowPage, Tap
from circline.web.pictures import EveningPictures
from circline.web.preview_budget import PreviewBudget
from circline.web.renderer import BrowserRenderer
from tests.rigs.page_player import ONLINE, PagePlayer, parts_in
from tests.rigs.virtual_game import VirtualGame
from tests.rigs.window_player import HOUSE

_ADDRESS = Address("192.168.177.101", 47_815)
_LONGEST_GAME = 3000


def moments(game, names, computers=0, language="en", **room):
    """Each is JSON, under a name that says what is on the page."""
    strengths = [Strength.KEEN] * computers
    virtual_game = VirtualGame(game, len(names), names=names, computers=strengths, round_limit=2, browsers=True, **room)
    players, seen = PagePlayer.all_of(virtual_game), {}
    watcher = InProcessGuest(virtual_game.clock, lambda _: None)
    join_in_memory(virtual_game.clock, watcher, virtual_game.host.accept_inside(owner=False))
    virtual_game.wait(0)
    first, *others = (person.guest for person in virtual_game.people[:3])

    def look(guest, *action, label="", seating=Seating.PLAYER):
        messages = _sent_to(guest, virtual_game.clock, action, seating, language)
        page = next(each.page for each in reversed(messages) if isinstance(each, ShowPage))
        label = label or _name_of(page)
        if guest is watcher and label in seen and label != "lobby":
            return page
        seen[f"{label}-watcher" if guest is watcher else label] = json.encode(messages).decode()
        return page

    first.say(SetAvatar(avatar_of(HOUSE)))
    virtual_game.command(Pause(True))
    look(first, label="pause")
    virtual_game.command(Pause(False))
    for turn in range(_LONGEST_GAME):
        page, *_ = (look(guest) for guest in (first, *others, watcher))
        if page.key.startswith("podium"):
            break
        if tile := next((each for each in parts_in(page, Tile) if _is_choice(each)), None):
            look(first, *tile.action)
        if any(each.key == "standings" for each in parts_in(page, Button)):
            look(first, ShowDialog(Dialog.STANDINGS), label="standings-dialog")
        for n, (player, person) in enumerate(zip(players, virtual_game.people, strict=True)):
            if (turn + n) % 2:
                _move(player, person)
        virtual_game.wait(2 if virtual_game.is_in_round else 0.7)
    look(first, Open(Place.DRAWINGS), label="pictures")
    virtual_game.command(BackToLobby())
    look(first)
    look(watcher)
    look(watcher, label="big-lobby", seating=Seating.BIG_SCREEN)
    look(first, ShowDialog(Dialog.AVATAR))
    look(first, ShowDialog(Dialog.MY_WORDS), label="my-words")
    look(first, ShowDialog(Dialog.STANDINGS), label="evening")
    look(first, ShowDialog(Dialog.MENU), label="menu")
    look(first, ShowDialog(Dialog.HOW_TO_PLAY), label="how-to-play")
    return seen


def _sent_to(guest, clock, action, seating, language):
    evening = EveningPictures()
    if Open(Place.DRAWINGS) in action:
        evening.archive.add(guest.replica.scoresheet)
    messages, renderer = [], BrowserRenderer(guest, clock, evening, PreviewBudget(clock), guest.say)
    hello = Hello("0" * 32, seating=seating, explained=tuple(GAMES), language=language)
    renderer.attach(messages.extend, _ADDRESS, hello)
    renderer.show_room(ONLINE)
    renderer.take(Tap(1, action), is_backlog=False)
    if (page := renderer._controller.page).key.startswith("standings"):
        messages.append(Reaction("feeling-laugh", "Bartholomew", page.body.main[0].after[0].player))
    # With that, the page would join the room that serves it.
    return [each for each in messages if not isinstance(each, Remember)]


def _name_of(page):
    body = page.body
    tiles, buttons = list(parts_in(body, Tile)), {each.key for each in parts_in(body, Button)}
    facts = {
        page.key.split()[0]: True,
        type(body.main[0]).__name__ if isinstance(body, Stack) else "": page.key.startswith("reveal"),
        "typing": any(parts_in(body, Entry)) and not page.key.startswith("lobby"),
        f"{len(list(parts_in(body, Bubble)))}": page.key.startswith("chain"),
        "slides": any(parts_in(body, Slide)),
        "feed": any(parts_in(body, FeedLine)),
        "lit": any(tile.lit for tile in tiles),
        "said": any(tile.said for tile in tiles),
        "turned": any(card.word for card in parts_in(body, GuessCard)),
        "locked": any(board.locked for board in parts_in(body, MyBoard)),
        "asked": bool(buttons & {"ready", "right"}),
    }
    return "-".join(name for name, holds in facts.items() if holds and name)


def _is_choice(tile):
    return any(isinstance(intent, ChooseBoard) for intent in tile.action)


def _move(player, person):
    board = next(iter(player.parts(MyBoard)), None)
    usable = {each.key: each for each in player.parts(Button) if each.enabled}
    tiles = [tile for tile in player.parts(Tile) if _is_choice(tile)]
    if key := next((key for key in ("ready", "easy", "offer 0", "next", "no-vote") if key in usable), None):
        player.tap(key)
    elif board and not board.locked and not person.snapshot.board(board.board.id).count:
        person.draw(*HOUSE[:3])
    elif board and not board.locked and tiles:
        player.do(tiles[0].action)
        player.do(next(word.action for word in player.parts(CardWord) if len(word.action) > 1))
    elif done := next((each.button for each in player.parts(FinalButton) if each.button.enabled), None):
        player.do(done.action)
    elif any(each.enabled for each in player.parts(Entry)):
        player.type("a tall lighthouse")
