"""Serve the dashboard card and have every browser load it."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from .resource import async_keep_resource

_WWW = Path(__file__).parent.parent / "www"
BUNDLE = _WWW / "respite-card.js"
# Every page loads this, and it loads the bundle where that is wanted.
LOADER = _WWW / "respite.js"
_WORKER = _WWW / "respite-worker.js"


def _fingerprint() -> str:
    return sha256(BUNDLE.read_bytes() + LOADER.read_bytes()).hexdigest()[:12]


async def async_register_card(hass: HomeAssistant) -> None:
    """Add the card to the frontend, where there is one."""
    if frontend.DOMAIN not in hass.config.components:
        return
    # Browsers keep the file for a month, so its address changes with its content.
    version = await hass.async_add_executor_job(_fingerprint)
    card, loader = (
        StaticPathConfig(f"/respite/{version}/{file.name}", str(file))
        for file in (BUNDLE, LOADER)
    )
    # A service worker is known by its address, and renews itself.
    worker = StaticPathConfig(f"/respite/worker/{_WORKER.name}", str(_WORKER))
    await hass.http.async_register_static_paths([card, loader, worker])
    frontend.add_extra_js_url(hass, loader.url_path)
    # A notification opens the card here, as it may be on no dashboard.
    await panel_custom.async_register_panel(
        hass, DOMAIN, "respite-panel", module_url=card.url_path
    )
    await async_keep_resource(hass, BUNDLE, version)
