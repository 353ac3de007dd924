"""Scores as they are written in every language."""


def plain(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return plain(number) if number < 0 else f"+{number}"
