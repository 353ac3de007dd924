"""A chain as a conversation, for a game's reveal and for the gallery."""

from collections.abc import Callable

from circline.games.chains import Chain, ChainStep
from circline.games.rules import SeatId
from circline.i18n import Language
from circline.present.parts.chain import Bubble, Conversation
from circline.present.parts.controls import BoardRef
from circline.room.model.players import Player
from circline.words.spelling import tidy


def conversation(
    language: Language, round_id: str, chain: Chain, player: Callable[[SeatId], Player], *, has_ended: bool
) -> Conversation:
    def bubble(step: ChainStep, remark: str, *, is_good: bool) -> Bubble:
        author = player(step.seat)
        if step.text is None:
            board = BoardRef(round_id, step.seat, step.board_number)
            return Bubble(author, language.tr("{name}’s drawing", name=author.name), "", board, remark, is_good)
        text = tidy(language.word(step.text))
        return Bubble(author, language.tr("{name}: {text}", name=author.name, text=text), text, None, remark, is_good)

    bubbles = tuple(bubble(step, _remark(language, step), is_good=True) for step in chain)
    first, *later = (step for step in chain if step.text)
    if not (has_ended and later):
        return Conversation(bubbles, has_ended)
    ends = (
        bubble(first, language.tr("It began as"), is_good=False),
        bubble(later[-1], language.tr("It ended as"), is_good=False),
    )
    return Conversation(bubbles, has_ended, ends)


def _remark(language: Language, step: ChainStep) -> str:
    match = language.tr("A match!") if step.matches else ""
    votes = language.ntr("{n} vote", "{n} votes", len(step.voters)) if step.voters else ""
    return " · ".join(filter(None, (match, votes)))
