"""Sit Reminders, in a simulated home."""
