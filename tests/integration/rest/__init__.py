"""Sick Day and quiet hours, to the second."""
