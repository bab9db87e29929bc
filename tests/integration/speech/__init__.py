"""Speaking, on each kind of speaker."""
