"""The lobby: the invitation and the seats on the left, and the choice of game on the right."""

from PySide6.QtWidgets import QWidget

from circline.present.parts.controls import Button, Entry
from circline.present.parts.page import LobbyBody
from circline.ui.kit.box import SPRING, Column, Row, in_rows
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.room.bodies.simple import ToolbarWidget
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.form import SettingWidget
from circline.ui.room.parts.controls import ButtonWidget
from circline.ui.room.parts.game_button import GameButton
from circline.ui.room.parts.invitation import InvitationWidget
from circline.ui.room.parts.seats import SeatsWidget
from circline.ui.room.slot import Slot, stretched


class LobbyWidget(Shows[LobbyBody], Row):
    def __init__(self, context: PageContext, part: LobbyBody) -> None:
        Row.__init__(self)
        self._invitation, self.seats = Slot(context, InvitationWidget), SeatsWidget(context, part.seats)
        self._naming, self._name = Label("", 15, theme.MUTED), Slot(context, NameField, arrange=stretched)
        self._seat_buttons = Slot(context, ButtonWidget)
        self._room_buttons = ToolbarWidget(context, part.room_buttons)
        self.games = {card.key: GameButton(card, 230, context.perform) for card in part.games}
        self._settings, self._words = Slot(context, SettingWidget, down=True, gap=4), SettingWidget(context, part.words)
        self._extras, self._go = Slot(context, ButtonWidget), Slot(context, _go_button)
        below_seats = Row(self._naming, (self._name, 1), self._seat_buttons)
        people = Column(self.seats, SPRING, below_seats, pad=12, fill=theme.PANEL)
        games = in_rows(list(self.games.values()), len(self.games), gap=8)
        choice = Column(
            *games, self._settings, self._words, SPRING, Row(self._extras, SPRING, self._go), pad=12, fill=theme.PANEL
        )
        self.add((Column(self._invitation, (people, 1), self._room_buttons), 1), choice.fixed(660))
        self.begin(context, part)

    def refresh(self, before: LobbyBody | None) -> None:
        part = self.part
        self._invitation.show_parts([part.invitation])
        self.seats.show_part(part.seats)
        # The field's caption gives way to a second button.
        self._naming.set_text(part.name.purpose if part.name else "")
        self._naming.setVisible(part.name is not None and len(part.seat_buttons) < 2)
        self._name.show_parts([part.name])
        self._seat_buttons.show_parts(part.seat_buttons)
        self._room_buttons.show_part(part.room_buttons)
        for card in part.games:
            self.games[card.key].show_card(card)
        self._settings.show_parts(part.settings)
        self._words.show_part(part.words)
        self._extras.show_parts([part.explain, part.party_words])
        self._go.show_parts([part.go])


class NameField(Shows[Entry], Field):
    """What was typed is sent as soon as the player does anything else."""

    def __init__(self, context: PageContext, part: Entry) -> None:
        Field.__init__(self, part.purpose, longest=part.longest)
        self.editingFinished.connect(self._send)
        context.acting.connect(self._send)
        self.begin(context, part)

    def refresh(self, before: Entry | None) -> None:
        self.set_purpose(self.part.purpose)
        if not self.isModified():
            self.setText(self.part.text)

    def _send(self) -> None:
        if self.isModified():
            typed = self.take_text()
            self.setText(self.part.text)
            self.context.perform(self.part.action, typed)


def _go_button(context: PageContext, part: Button) -> QWidget:
    return ButtonWidget(context, part, size=20).fixed(250, 56)
