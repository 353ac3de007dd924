"""The big screen is a watcher's page for a sofa across the room. Nobody can reach it, so it has nothing to tap."""

from msgspec.structs import replace

from circline.present.game import Content
from circline.present.game_choice import game_card
from circline.present.invitation import invitation
from circline.present.parts.page import BigLobby, Menu, Page, Stack, Toolbar
from circline.present.seats import seats
from circline.present.viewer import Viewer


def big_lobby(viewer: Viewer) -> Content:
    game = game_card(viewer.language, viewer.room_state.rules, chosen=True)
    prompt = viewer.tr("Join in, and draw yourself while you wait!")
    return Content("lobby", BigLobby(invitation(viewer), game, seats(viewer)), prompt)


def without_controls(viewer: Viewer, page: Page) -> Page:
    """A browser keeps its menu, which is its only way out of the room. A window can be closed."""
    body, bar = page.body, page.bar
    if isinstance(body, Stack) and isinstance(footer := body.footer, Toolbar):
        status = footer.status and Toolbar(status=footer.status)
        body = replace(body, footer=status)
    if bar is not None:
        tools = tuple(each for each in bar.tools if each.key == "menu" and viewer.device.is_browser)
        bar = replace(bar, alerts=(), buttons=(), tools=tools)
    return replace(
        page, body=body, bar=bar, reactions=(), dialog=page.dialog if isinstance(page.dialog, Menu) else None
    )
