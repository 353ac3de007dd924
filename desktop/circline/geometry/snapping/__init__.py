"""Catching the pen on what is already drawn. Only `snaps` is light enough to import without numpy and Shapely."""
