"""A guest's copy of the room, and its connection to a host."""
