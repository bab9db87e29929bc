"""Sit Reminders: from signals to a reminder at the right moment."""
