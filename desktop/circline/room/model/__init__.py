"""The room's state, its finished rounds and their scores. Host and guests hold the same values."""
