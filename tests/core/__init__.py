"""Tests of the rules, with no Home Assistant running."""
