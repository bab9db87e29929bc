"""Sick Day. It is called rest, because Home Assistant stores and logs our names."""
