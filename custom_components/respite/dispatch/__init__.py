"""From a request to a command: whom it means, its fields, and who may give it."""
