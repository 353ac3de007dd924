"""Each game's pages. The package named after a game offers them as `SCREENS`."""
