"""Watching a person's sensors and calendars."""
