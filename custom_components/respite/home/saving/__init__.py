"""What outlasts a restart, and how often it is written."""
