"""How friends get in: a join code for laptops, and a QR code for phones."""

from circline.present.parts.lobby import Invitation, PhoneInvitation
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.room.context import TONE_COLOURS, PageContext, Shows
from circline.ui.room.phone_code import QrCode
from circline.ui.room.slot import Slot

_CODE_SIDE = 124


class InvitationWidget(Shows[Invitation], Row):
    def __init__(self, context: PageContext, part: Invitation) -> None:
        Row.__init__(self, gap=12, pad=8, fill=theme.PANEL)
        self._caption, self.details = Label(size=14, colour=theme.MUTED), Label(size=14)
        self.code = Label(size=28, colour=theme.ACCENT, bold=True)
        self._phones = Slot(context, PhoneInvitationWidget)
        laptops = Column(self._caption, self.code, (self.details, 1), gap=0)
        self.add(self._phones, (laptops, 1)).fixed(height=_CODE_SIDE + 16)
        self.begin(context, part)

    def refresh(self, before: Invitation | None) -> None:
        self._phones.show_parts([self.part.phones])
        self._caption.set_text(self.part.caption)
        self.code.set_text(self.part.code)
        self.details.set_text("\n".join(self.part.lines), TONE_COLOURS[self.part.tone])


class PhoneInvitationWidget(Shows[PhoneInvitation], Row):
    def __init__(self, context: PageContext, part: PhoneInvitation) -> None:
        Row.__init__(self, gap=12)
        self.code = QrCode(lambda: context.perform(self.part.action)).fixed(_CODE_SIDE, _CODE_SIDE)
        self._caption, self._advice = Label(size=14, colour=theme.MUTED), Label(size=14, wrap=True)
        self._address = Label(size=17, colour=theme.ACCENT, bold=True)
        self.add(self.code, Column(self._caption, self._address, SPRING, self._advice, gap=4).fixed(190))
        self.begin(context, part)

    def refresh(self, before: PhoneInvitation | None) -> None:
        self.code.show_rows(self.part.rows)
        self._caption.set_text(self.part.caption)
        self._address.set_text(self.part.address)
        self._advice.set_text(self.part.advice)
