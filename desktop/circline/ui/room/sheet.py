"""A sheet over a room, which goes on underneath it."""

from circline.ui.kit.sheet import Sheet


class RoomSheet(Sheet):
    def refresh(self) -> None:
        """Show the room's latest snapshot."""
