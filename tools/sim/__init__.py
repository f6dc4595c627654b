"""Runs the unmodified firmware on a simulated board: frames out, inputs in."""
