"""The host's settings for the room itself: who may come in, and installers to hand out."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from circline.room.model.limits import MAX_PIN_LENGTH
from circline.room.protocol.commands import AllowBrowsers, SetAccess
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button
from circline.ui.kit.inputs import Field, Switch
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.paint.text import current_language, tr
from circline.ui.room.handle import RoomHandle
from circline.ui.system.desktop import open_path


class AccessSheet(Sheet):
    def __init__(self, room: RoomHandle) -> None:
        self._room, self._sharing = room, room.session.sharing
        room_state = room.snapshot.room_state
        self.lock = Switch(tr("Lock the room"), room_state.locked, lambda _: self._send_access())
        self.pin = Field(tr("PIN (optional)"), self.dismiss, longest=MAX_PIN_LENGTH).fixed(220, 44)
        self.pin.setText(room_state.pin)
        self.pin.textEdited.connect(self._send_access)
        self.browsers = Switch(tr("Let phones and tablets join"), room_state.browsers, self._allow_browsers)
        self.share = Switch(tr("Hand Circline to a friend"), bool(self._sharing.port), self._set_sharing)
        self.installers = Label("", 15, theme.MUTED).fixed(height=60)
        folder = Button(tr("Open the share folder"), self._open_folder, icon="folder", size=14)
        super().__init__(
            tr("Room settings"),
            _section(
                Row(self.lock, SPRING, self.pin),
                _hint(tr("Both stop only newcomers. Whoever drops out or leaves can come back.")),
            ),
            _section(
                Row(self.browsers, SPRING),
                _hint(tr("They play in a browser. Switching this off disconnects them.")),
            ),
            _section(Row(self.share, SPRING, folder), self.installers),
            width=760,
        )
        self._show_installers()

    def _send_access(self) -> None:
        self._room.session.say(SetAccess(self.lock.isChecked(), self.pin.text()[:MAX_PIN_LENGTH]))

    def _allow_browsers(self, allowed: bool) -> None:
        self._room.session.say(AllowBrowsers(allowed))
        self._room.app_window.settings.change(browsers=allowed)

    def _set_sharing(self, sharing: bool) -> None:
        self._room.share_installers(sharing)
        self.share.setChecked(bool(self._sharing.port))
        self._show_installers()

    def _show_installers(self) -> None:
        from circline.net.share import installers_in

        missing = [system for system, files in installers_in(self._sharing.folder).items() if not files]
        url = self._room.share_url()
        lines = [
            tr("Guests open {url} in a browser.", url=url)
            if url
            else tr("Guests without internet can download the installers that lie in your share folder."),
            tr("It has none for {systems}.", systems=current_language().listed(missing))
            if missing
            else tr("It has one for every system."),
        ]
        self.installers.set_text("\n".join(lines))

    def _open_folder(self) -> None:
        folder = self._sharing.folder
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not open_path(folder):
            self._room.app_window.notify(str(folder))


def _hint(text: str) -> Label:
    return Label(text, 15, theme.MUTED)


def _section(*parts: QWidget) -> Column:
    return Column(*parts, pad=12, fill=theme.NIGHT)
