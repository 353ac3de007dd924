"""Finds the widgets of whatever page a room's screen is showing."""

from circline.present.parts.controls import Role
from circline.ui.room.bar import BarWidget
from circline.ui.room.bodies.big_lobby import BigInvitationWidget
from circline.ui.room.bodies.lobby import InvitationWidget, NameField
from circline.ui.room.form import SettingWidget
from circline.ui.room.parts.controls import (
    ButtonWidget,
    EntryWidget,
    FinalButtonWidget,
    PlayerChoiceWidget,
    SecretWidget,
    TextWidget,
)
from circline.ui.room.parts.conversation import ConversationWidget
from circline.ui.room.parts.lists import FeedWidget
from circline.ui.room.parts.tiles import TilesWidget


class ShownPage:
    """A button is an attribute named after its key, and is None while the page has no such button."""

    def __init__(self, screen):
        self.screen, self.room, self._widget = screen, screen.room, screen.page_widget

    def __getattr__(self, key):
        buttons = self._all(ButtonWidget) + self._all(FinalButtonWidget)
        return next((each for each in buttons if each.objectName() == key.replace("_", "-")), None)

    @property
    def value(self):
        return self.screen.controller.page

    @property
    def kind(self):
        return self.value.key.split()[0]

    @property
    def view(self):
        return getattr(self.room.snapshot.scene.stage, "view", None)

    @property
    def body(self):
        return self._widget.body

    @property
    def overlay(self):
        return self._widget.pause

    @property
    def bar(self):
        return self._one(BarWidget)

    @property
    def guard(self):
        return self.screen.context.guard

    @property
    def my_board(self):
        return self.screen.context.my_board

    @property
    def may_draw(self):
        return self.my_board is not None and not self.my_board.part.locked

    @property
    def tiles(self):
        """By seat."""
        grid = max(self._all(TilesWidget), key=lambda each: len(each.tiles))
        return {board.seat: tile for board, tile in grid.tiles.items()}

    @property
    def chosen(self):
        return next((seat for seat, tile in self.tiles.items() if tile.part.lit), None)

    @property
    def secret(self):
        return self._one(SecretWidget)

    @property
    def bubbles(self):
        return self._one(ConversationWidget).bubbles

    @property
    def answer(self):
        return (entry := self._one(EntryWidget)) and entry.field

    @property
    def feed(self):
        return [line.text for line in self._one(FeedWidget).part.lines]

    @property
    def callers(self):
        choice = self._one(PlayerChoiceWidget)
        return {button.player.id: button for button in choice.buttons} if choice else {}

    @property
    def totals(self):
        (results,) = self.value.body.main
        return {standing.player.id: standing.points for standing in results.game.standings}

    @property
    def seats(self):
        return self.body.seats.tiles

    @property
    def seated(self):
        return [(tile.part.player.name, tile.part.status) for tile in self.seats if tile.part]

    @property
    def games(self):
        return self.body.games

    @property
    def name(self):
        return self._one(NameField)

    @property
    def invitation(self):
        return self._one(InvitationWidget) or self._one(BigInvitationWidget)

    def setting(self, key):
        return next(each for each in self._all(SettingWidget) if each.part.key == key)

    def choice(self, key, label):
        return next(each for each in self.setting(key).findChildren(ButtonWidget) if each.caption == label)

    def text(self, role):
        return next(each.text for each in self._all(TextWidget) if each.part.role is Role(role))

    def _one(self, kind):
        return next(iter(self._all(kind)), None)

    def _all(self, kind):
        return [each for each in self._widget.findChildren(kind) if each.isVisibleTo(self._widget)]
