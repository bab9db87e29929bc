"""Respite's rules, as pure functions: no Home Assistant, no I/O and no clock."""
