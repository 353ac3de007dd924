"""What a gesture came to, or would come to if it ended now."""

from msgspec import Struct

from circline.geometry.board import Edit


class Outcome(Struct, frozen=True):
    edit: Edit = Edit()
    refusal: str = ""
    advice: str = ""

    @property
    def cost(self) -> int:
        """The change in the count."""
        return len(self.edit.added) - len(self.edit.removed)
