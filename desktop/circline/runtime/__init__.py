"""Joins a laptop to real sockets, files and computer players, or to a simulation of them."""
