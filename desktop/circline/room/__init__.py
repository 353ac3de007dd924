"""Seats, the host's authority and a guest's model of it. Links, clocks and files are passed in."""
