"""Stretch Break, to the second."""
