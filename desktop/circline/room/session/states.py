"""The states of a laptop's session in a room, and the events that lead from one to another.

Joining. The laptop dials the address that its user gave (JOINING). A host greets it, the laptop sends its token
(ENTERING), and the host's welcome makes it a guest (CONNECTED). If nothing answers, the session ends.

When the host vanishes. The guest keeps its copy of the room, and looks for any host of that room: at the old address,
at the other players' addresses, and by broadcast (SEARCHING). It sends its token only to a host that proves that it
knows the room's key (REENTERING). After `TAKEOVER_SECONDS` without one, its player may take over: the guest's copy of
the room becomes a ledger, the open round is dealt again, and the other guests find the new host by the same search.
A restarted app returns through SEARCHING too, with the copy in its ticket.

Hosting. A laptop is always a guest, even of its own host. It starts a host (OPENING) for a new room, a journal,
a takeover or a hand-over, and joins it through memory (HOSTING).

Two hosts. While a player is missing, a host searches too. If it finds a host of its room with a higher rank, it asks
to be let in there (STEPPING_DOWN). Meanwhile it lets nobody in, so two hosts cannot both give way. It stops hosting
only when the welcome arrives, and then gives the other host the rounds that it lacks.
"""

from enum import Enum, auto

from circline.room.client.snapshot import ConnectionState


class State(Enum):
    NEW = auto()
    JOINING = auto()
    ENTERING = auto()
    CONNECTED = auto()
    SEARCHING = auto()
    REENTERING = auto()
    OPENING = auto()
    HOSTING = auto()
    STEPPING_DOWN = auto()
    ENDED = auto()


class Event(Enum):
    JOIN = auto()
    COME_BACK = auto()
    HOST_STARTED = auto()
    OWN_HOST_ANSWERED = auto()
    TOKEN_SENT = auto()
    ENTRY_FAILED = auto()
    WELCOMED = auto()
    HOST_LOST = auto()
    END = auto()
    """The user has left, or a host has turned the laptop away for good. Every state but ENDED allows it."""


TRANSITIONS: dict[State, dict[Event, State]] = {
    State.NEW: {Event.JOIN: State.JOINING, Event.COME_BACK: State.SEARCHING, Event.HOST_STARTED: State.OPENING},
    State.JOINING: {Event.TOKEN_SENT: State.ENTERING},
    State.ENTERING: {Event.WELCOMED: State.CONNECTED, Event.ENTRY_FAILED: State.JOINING},
    State.CONNECTED: {Event.HOST_LOST: State.SEARCHING, Event.HOST_STARTED: State.OPENING},
    State.SEARCHING: {Event.TOKEN_SENT: State.REENTERING, Event.HOST_STARTED: State.OPENING},
    State.REENTERING: {
        Event.WELCOMED: State.CONNECTED,
        Event.ENTRY_FAILED: State.SEARCHING,
        Event.HOST_STARTED: State.OPENING,
    },
    State.OPENING: {Event.OWN_HOST_ANSWERED: State.HOSTING},
    State.HOSTING: {Event.TOKEN_SENT: State.STEPPING_DOWN},
    State.STEPPING_DOWN: {Event.WELCOMED: State.CONNECTED, Event.ENTRY_FAILED: State.HOSTING},
    State.ENDED: {},
}

SHOWN_AS = {
    State.NEW: ConnectionState.JOINING,
    State.JOINING: ConnectionState.JOINING,
    State.ENTERING: ConnectionState.JOINING,
    State.OPENING: ConnectionState.JOINING,
    State.CONNECTED: ConnectionState.ONLINE,
    State.HOSTING: ConnectionState.ONLINE,
    State.STEPPING_DOWN: ConnectionState.ONLINE,
    State.SEARCHING: ConnectionState.OFFLINE,
    State.REENTERING: ConnectionState.OFFLINE,
    State.ENDED: ConnectionState.ENDED,
}
"""A screen needs fewer distinctions."""


def allows(state: State, event: Event) -> bool:
    return state is not State.ENDED if event is Event.END else event in TRANSITIONS[state]


def after(state: State, event: Event) -> State:
    if not allows(state, event):
        raise RuntimeError(f"{event.name} cannot happen in the state {state.name}.")
    return State.ENDED if event is Event.END else TRANSITIONS[state][event]
