"""The dashboard card's side of Home Assistant."""
