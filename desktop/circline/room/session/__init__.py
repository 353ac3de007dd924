"""One laptop's stay in a room. It is always a guest, and at times also the host."""
