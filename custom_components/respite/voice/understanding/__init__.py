"""From text to a request. Like the core, it knows nothing of Home Assistant."""
