"""The limits that a room enforces. Every figure is far above real play."""

MAX_WATCHERS = 12
MAX_NAME_LENGTH = 20
MAX_PIN_LENGTH = 12

MAX_GUEST_MESSAGE = 2_000_000
"""A guest may have to send a round in which each of 24 players has filled several boards."""
MAX_BROWSER_MESSAGE = 32_000
MAX_HOST_MESSAGE = 32_000_000
"""A host may have to send a whole custom deck and every scored round at once."""
MAX_NESTING = 32

MESSAGES_PER_SECOND = 120
MESSAGE_BURST = 1000
BROWSER_BURST = 10_000
"""A phone that comes back sends all that was drawn on it meanwhile, as pointer events."""
BYTES_PER_MESSAGE = 400
"""A longer message counts as several, and so does one that adds several objects."""
ROUNDS_BURST = 40_000
"""Scored rounds have an allowance of their own, since a guest sends at once all those that a new host lacks."""

MAX_STRANGERS = 72
"""The most connections that may be waiting to be let in. A whole room calls a new host at once."""
MAX_STRANGERS_PER_ADDRESS = 36
HANDSHAKE_SECONDS = 10

PIN_TRIES_PER_ADDRESS = 5
PIN_TRIES_IN_ALL = 30
PIN_WINDOW_SECONDS = 60

MAX_CHANGES_PER_BOARD = 5000
"""Objects added to or removed from one board in one round."""
PREVIEW_INTERVAL = 0.03
"""On average. Clients send 20 previews a second at most."""
PREVIEW_BUNCH_SECONDS = 1
"""The previews of this long a time may arrive at once."""

REACTION_SECONDS = 0.7
"""A reaction that follows the same guest's last one sooner than this is dropped."""

TAKEOVER_SECONDS = 30
