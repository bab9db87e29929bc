"""Respite in a small built-in home."""
