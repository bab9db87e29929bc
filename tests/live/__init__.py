"""Tests that run Home Assistant as a process."""
