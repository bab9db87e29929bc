"""List the card among the dashboards' resources, for as long as anyone is set up.

The frontend learns of extra modules only as a page is served. So with
`add_extra_js_url` alone, a page that was opened while Home Assistant started would show
an error in place of the card until it was reloaded. The resource points at a copy in
`www`, the only folder that is served so early.
"""

import asyncio
from contextlib import suppress
import logging
from pathlib import Path

from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import voluptuous as vol

from ..const import DOMAIN
from ..home.unstable.dashboards import async_list_resource

_LOGGER = logging.getLogger(__name__)

_IN_WWW = "respite/respite-card.js"
_ADDRESS = f"/local/{_IN_WWW}"


async def async_keep_resource(hass: HomeAssistant, bundle: Path, version: str) -> None:
    """Add or renew the resource, and take it away with the last person."""
    # Home Assistant serves `www` only if it was there at the start.
    await hass.http.async_register_static_paths(
        [StaticPathConfig(_ADDRESS, str(bundle))]
    )
    copy = Path(hass.config.path("www", _IN_WWW))
    one_at_a_time = asyncio.Lock()
    was_wanted: bool | None = None

    async def update() -> None:
        nonlocal was_wanted
        async with one_at_a_time:
            is_wanted = bool(hass.config_entries.async_entries(DOMAIN))
            if is_wanted == was_wanted:
                return
            was_wanted = is_wanted
            try:
                if is_wanted:
                    await async_list_resource(hass, _ADDRESS, f"{_ADDRESS}?v={version}")
                    await hass.async_add_executor_job(_write, bundle, copy)
                else:
                    await async_list_resource(hass, _ADDRESS, None)
                    await hass.async_add_executor_job(_remove, copy)
            # The resources are no public API, and the card works without them.
            except (OSError, AttributeError, KeyError, TypeError, vol.Invalid) as err:
                _LOGGER.warning("The card may need a page reload to appear: %r", err)

    @callback
    def changed(_change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            hass.async_create_task(update())

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, changed)
    await update()


def _write(bundle: Path, copy: Path) -> None:
    content = bundle.read_bytes()
    if not copy.exists() or copy.read_bytes() != content:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)


def _remove(copy: Path) -> None:
    copy.unlink(missing_ok=True)
    with suppress(OSError):
        copy.parent.rmdir()
