"""Real peers, for Home Assistant's own integrations to talk to."""
