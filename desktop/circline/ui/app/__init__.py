"""The whole app: starting it, its home screen, and the ways into a room."""
