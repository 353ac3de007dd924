"""Snapping the pen to what is already drawn. Only `snaps` can be imported without numpy and Shapely."""
