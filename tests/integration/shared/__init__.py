"""A home with more than one person in it, for more than one day."""
