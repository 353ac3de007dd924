"""The room's one authority: it admits guests, runs games, and tells each guest what it may know."""
