"""The rules of Sit Reminders."""
