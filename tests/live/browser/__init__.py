"""Chromium in front of a real Home Assistant, for the tests and the README picture."""
