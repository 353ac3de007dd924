"""The board that a player draws on, its tools and its count."""
