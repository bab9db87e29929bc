"""What sensors and calendars say of a person."""
