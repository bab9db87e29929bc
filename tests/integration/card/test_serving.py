"""The card's file is served, and every page is told to load it."""

from urllib.parse import urljoin

from homeassistant.components.frontend import (
    DATA_EXTRA_MODULE_URL,
    DATA_PANELS,
    async_remove_panel,
)
from homeassistant.setup import async_setup_component

from custom_components.respite.card import serving as card


async def test_the_bundle_is_served_where_pages_look_for_it(
    hass, hass_client_no_auth, caplog
):
    # The access log cannot work out the time zone of a simulated clock.
    caplog.set_level("WARNING", "aiohttp.access")
    assert await async_setup_component(hass, "frontend", {})
    assert await async_setup_component(hass, "respite", {})
    client = await hass_client_no_auth()

    [address] = hass.data[DATA_EXTRA_MODULE_URL].urls
    assert len(await (await client.get(address)).read()) < 10_000
    address = urljoin(address, card.BUNDLE.name)
    response = await client.get(address)

    assert await response.read() == card.BUNDLE.read_bytes()
    assert "max-age" in response.headers["Cache-Control"]
    page = hass.data[DATA_PANELS]["respite"].to_response()
    assert (page["title"], page["config"]["_panel_custom"]["module_url"]) == (
        None,
        address,
    )


async def test_another_bundle_has_another_address(hass, monkeypatch, tmp_path):
    assert await async_setup_component(hass, "frontend", {})
    monkeypatch.setattr(card, "BUNDLE", tmp_path / "respite-card.js")
    for version in ("one", "two"):
        card.BUNDLE.write_text(version)
        await card.async_register_card(hass)
        async_remove_panel(hass, "respite")

    assert len(hass.data[DATA_EXTRA_MODULE_URL].urls) == 2


async def test_respite_runs_without_a_frontend(hass):
    assert await async_setup_component(hass, "respite", {})
    assert "frontend" not in hass.config.components
