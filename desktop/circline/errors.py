class CirclineError(Exception):
    """A failure that the user can act on. Its text is one plain sentence that names the cause."""
