"""One laptop's session in a room. The laptop is always a guest, and at times also the host."""
