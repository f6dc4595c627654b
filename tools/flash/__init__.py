"""Talks to a real board: finds it, flashes it and examines it."""
