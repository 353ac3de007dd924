"""Checks that ruff and mypy cannot make."""
