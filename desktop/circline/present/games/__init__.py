"""One package for each game, which offers `PRESENTER`."""
