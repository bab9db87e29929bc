"""Measurements. They are run by scripts/benchmark, and are no tests."""

# Outside pytest, nothing else lets the simulated clock reach Home Assistant's.
from pytest_homeassistant_custom_component import patch_time  # noqa: F401
