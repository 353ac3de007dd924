"""Tools for those who translate the built-in words. Run `python -m translating --help`."""
