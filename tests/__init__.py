"""The tests of Respite."""
