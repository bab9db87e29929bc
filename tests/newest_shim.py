"""A pytest plugin that lets Home Assistant's own load on a release newer than its pin.

scripts/test names it with -p, which loads it before any installed plugin.
"""

# The order of these imports is their purpose.
# ruff: noqa: F401, I001

# It aliases httpx, which works only before anything has imported that.
import homeassistant

# These must patch Home Assistant before any of its components is imported.
from pytest_homeassistant_custom_component import patch_json, patch_recorder, patch_time

from homeassistant.components import logger
from homeassistant.components.logger.helpers import _clear_logger_overwrites

# The plugin imports it from here, where it is no longer exported.
logger._clear_logger_overwrites = _clear_logger_overwrites  # noqa: SLF001
