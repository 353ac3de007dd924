"""Circline. The command line and the file formats are public; these modules are not."""

__version__ = "2.0.0"
