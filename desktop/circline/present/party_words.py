"""The party's words. Each guest sees their own and how many there are. The host sees the rest only on asking."""

from circline.present.parts.controls import Ask, Button, Dialog, Entry, Intent, Send, ShowDialog, Weight
from circline.present.parts.page import WordList
from circline.present.viewer import Viewer, sentences
from circline.room.client.snapshot import ConnectionState
from circline.room.model.party_words import MAX_WORDS_EACH
from circline.room.protocol.commands import RemoveWords
from circline.room.protocol.messages import AddWord, TakeWordBack
from circline.room.protocol.scene import Lobby, PartyWordsView
from circline.words.deck import MAX_WORD_LENGTH

_LONGEST_TYPED = 2 * MAX_WORD_LENGTH
"""The field accepts more than a word may have, so that a long phrase gets a note instead of being cut short."""


def party_words_button(viewer: Viewer) -> Button | None:
    if (view := _view(viewer)) is None or viewer.device.is_big_screen:
        return None
    label, action = viewer.tr("Add secret words"), (ShowDialog(Dialog.MY_WORDS),)
    if view.count and viewer.room_state.needs_computer_words:
        detail = viewer.tr("not with computers")
    else:
        detail = viewer.ntr("{n} so far", "{n} so far", view.count) if view.count else ""
    return Button("party-words", label, action, detail, "plus", Weight.MINOR)


def my_words(viewer: Viewer) -> WordList | None:
    if (view := _view(viewer)) is None:
        return None
    tr, ntr, left = viewer.tr, viewer.ntr, MAX_WORDS_EACH - len(view.mine)
    purpose = ntr("Your word ({n} more)", "Your word ({n} more)", left)
    entry = Entry(
        "party-word",
        purpose if left > 0 else tr("Take one back to add another"),
        _LONGEST_TYPED,
        (Send(AddWord()),),
        tr("Add"),
        enabled=_is_online(viewer),
    )
    secrecy = (
        tr("Nobody else can see yours.") if viewer.is_host else tr("Only the host can look at yours, and remove one.")
    )
    look = _minor("look", tr("Look at everyone’s"), "eye", ShowDialog(Dialog.EVERYONES_WORDS), enabled=view.count > 0)
    return WordList(
        tr("The party’s words"),
        sentences(tr("Add in-jokes, names or anything else that you would like to see drawn tonight."), secrecy),
        _warning(viewer),
        entry,
        tuple(_word(viewer, text, Send(TakeWordBack(text))) for text in view.mine),
        sentences(_count(viewer, view), tr("Tap one of yours to take it back.") if view.mine else ""),
        (*([look] if viewer.is_host else []), _close(viewer)),
    )


def everyones_words(viewer: Viewer) -> WordList | None:
    if (view := _view(viewer)) is None or not viewer.is_host:
        return None
    tr = viewer.tr
    remove_all = Button("remove", tr("Remove all"), (Send(RemoveWords(view.everyones)),))
    answers = remove_all, Button("keep", tr("Keep them"), (ShowDialog(Dialog.EVERYONES_WORDS),))
    ask = Ask(tr("Remove all the party’s words?"), tr("Everyone can then add new ones."), answers)
    return WordList(
        tr("Everyone’s words"),
        tr("Tap a word to remove it. Its writer can then add another."),
        _warning(viewer),
        None,
        tuple(_word(viewer, text, Send(RemoveWords((text,)))) for text in view.everyones),
        _count(viewer, view),
        (
            _minor("remove-all", tr("Remove all"), "bin", ask, enabled=view.count > 0),
            _minor("look", tr("Stop looking"), "eye-shut", ShowDialog(Dialog.MY_WORDS)),
            _close(viewer),
        ),
    )


def _view(viewer: Viewer) -> PartyWordsView | None:
    return stage.party_words if isinstance(stage := viewer.scene.stage, Lobby) else None


def _is_online(viewer: Viewer) -> bool:
    return viewer.status.connection is ConnectionState.ONLINE


def _warning(viewer: Viewer) -> str:
    if not _is_online(viewer):
        return viewer.tr("You are offline, so your words can’t change until you are back.")
    if viewer.room_state.needs_computer_words:
        return viewer.tr("Computers can’t draw or guess these words, so none is dealt while a computer has a seat.")
    return ""


def _count(viewer: Viewer, view: PartyWordsView) -> str:
    if not view.count:
        return viewer.tr("Nobody has added a word yet.")
    return viewer.ntr("The party has added {n} word.", "The party has added {n} words.", view.count)


def _word(viewer: Viewer, text: str, remove: Send) -> Button:
    return _minor(f"word {text}", text, "close", remove, enabled=_is_online(viewer))


def _minor(key: str, label: str, icon: str, intent: Intent, *, enabled: bool = True) -> Button:
    return Button(key, label, (intent,), icon=icon, weight=Weight.MINOR, enabled=enabled)


def _close(viewer: Viewer) -> Button:
    return Button("close", viewer.tr("Done"), (ShowDialog(),))
