"""The set-up program and the portable zip."""
