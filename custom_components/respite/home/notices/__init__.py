"""What is written instead of spoken."""
