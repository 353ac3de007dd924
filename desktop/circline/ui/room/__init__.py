"""The screens of a room, and the parts that every game's pages are made of."""
