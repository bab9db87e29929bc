"""Putting things back: each device's value, derived from its original and its holds."""
