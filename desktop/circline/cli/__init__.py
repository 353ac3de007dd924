"""The commands. Each module has a `run` that takes the parsed arguments and returns the exit status."""
