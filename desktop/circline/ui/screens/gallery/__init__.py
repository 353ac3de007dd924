"""Saved games and personal bests: browsing, replaying and exporting them."""
