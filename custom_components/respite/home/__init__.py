"""The edge that reads the home and carries out what the core decides."""
