"""Players and satellites: what each is doing, and what it can do."""
