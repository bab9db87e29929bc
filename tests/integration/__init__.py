"""Tests inside a Home Assistant with fake devices and a simulated clock."""
