"""Pictomania for those who are not drawing: reading the cards, and watching a round from outside."""

from msgspec.structs import replace

from circline.games.moves import Ready
from circline.games.pictomania import values
from circline.games.pictomania.values import RacingView, ReadingView, WatchingView
from circline.games.rules import Seats
from circline.present.game import Content
from circline.present.games.pictomania.race import public_tile, race
from circline.present.parts.boards import Cards, CardWord, ReadyCheck, Tile, Tiles
from circline.present.parts.controls import Tone
from circline.present.parts.page import Stack
from circline.present.rounds import PlayViewer

_TABLES_IN_FULL = 2


def play(viewer: PlayViewer) -> Content:
    match viewer.view:
        case ReadingView() as view:
            return _reading(viewer, view)
        case RacingView() as view:
            return race(viewer, view)
        case WatchingView() as view:
            return _watching(viewer, view)
    raise TypeError(viewer.view)


def _reading(viewer: PlayViewer, view: ReadingView) -> Content:
    tr, is_reading = viewer.tr, viewer.allows(Ready())

    def heading(number: int, table: Seats) -> str:
        if len(view.tables) == 1:
            return tr("Who is ready")
        return tr("Table {n}: yours", n=number) if viewer.me in table else tr("Table {n}", n=number)

    is_crowded = len(view.tables) > _TABLES_IN_FULL
    lists = tuple(
        replace(viewer.ready_list(table, heading(number, table)), brief=is_crowded and viewer.me not in table)
        for number, table in enumerate(view.tables, 1)
    )
    ready = replace(viewer.ready_button(tr("I’m ready") if is_reading else tr("Ready"), Ready()), icon="tick")
    body = Stack((_cards(viewer, view.cards),), footer=ReadyCheck(lists, ready if viewer.is_playing else None))
    prompt = tr("You’ll draw one of these words. Ask about any you don’t know.") if is_reading else viewer.waiting()
    return Content("reading", body, prompt, onward=tr("Start now"))


def _watching(viewer: PlayViewer, view: WatchingView) -> Content:
    tiles: list[Tile] = []
    for table in view.tables:
        for seat in table.seats:
            tile = public_tile(viewer, table, seat)
            if table.number and not tile.status:
                tile = replace(tile, status=viewer.tr("table {n}", n=table.number), tone=Tone.MUTED)
            tiles.append(tile)
    body = Stack((Tiles("all", tuple(tiles)),), header=_cards(viewer, view.cards))
    prompt = viewer.tr("Each is drawing one of these words, and guessing the others.")
    if viewer.is_playing:
        prompt = viewer.tr("Your table has finished. Watch this one until it has too.")
    return Content("watching", body, prompt)


def _cards(viewer: PlayViewer, cards: values.Cards) -> Cards:
    return Cards(tuple(tuple(CardWord(viewer.word(word)) for word in card) for card in cards))
