"""Putting things back, in the simulated home."""
