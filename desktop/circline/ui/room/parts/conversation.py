"""A chain in its reveal."""

import math

from circline.present.parts.chain import Conversation
from circline.ui.kit.conversation import ConversationView
from circline.ui.room.context import PageContext, Shows


class ConversationWidget(Shows[Conversation], ConversationView):
    def __init__(self, context: PageContext, part: Conversation) -> None:
        ConversationView.__init__(
            self, lambda board: context.ink(board).history, lambda bubble: context.perform(bubble.action)
        )
        self.begin(context, part)

    def refresh(self, before: Conversation | None) -> None:
        self.show_conversation(self.part, moving=math.isfinite(self.context.speed))
