"""What format version 1 left on disk must always open."""
