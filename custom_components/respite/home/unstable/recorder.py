"""Keeping events and action calls out of the database."""
# ruff: noqa: PLC0415

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.singleton import singleton

from . import API_CHANGED


def _unrecorded_events(hass: HomeAssistant) -> set[Any] | None:
    with suppress(*API_CHANGED, KeyError):
        from homeassistant.helpers.recorder import DATA_INSTANCE

        if isinstance(types := hass.data[DATA_INSTANCE].exclude_event_types, set):
            return types
    return None if "recorder" in hass.config.components else set()


@callback
def async_keep_out_of_recorder(hass: HomeAssistant, event_type: str) -> bool:
    """Keep an event out of the database. Return whether that is certain."""
    if (unrecorded := _unrecorded_events(hass)) is not None:
        unrecorded.add(event_type)
    return unrecorded is not None


@callback
def async_keep_some_out_of_recorder(
    hass: HomeAssistant, event_type: str, is_private: Callable[[Event], bool]
) -> None:
    """Keep some events of a type out of the database.

    The recorder hears of each event after those who listen for its type, and leaves
    out whole types only. So a type is left out for just as long as it takes.
    """
    hidden_in: list[set[Any]] = []

    def record_again() -> None:
        while hidden_in:
            hidden_in.pop().discard(event_type)

    @callback
    def choose(event: Event) -> None:
        record_again()
        unrecorded = _unrecorded_events(hass) if is_private(event) else None
        if unrecorded is not None and event_type not in unrecorded:
            unrecorded.add(event_type)
            hidden_in.append(unrecorded)
            hass.loop.call_soon(record_again)

    hass.bus.async_listen(event_type, choose)


@singleton("respite_private_calls")
def async_private_calls(hass: HomeAssistant) -> list[str]:
    """Return the actions, and the messages, whose calls are not recorded. Add to it."""
    private: list[str] = []

    def is_private(event: Event) -> bool:
        action = f"{event.data.get('domain')}.{event.data.get('service')}"
        message = event.data.get("service_data", {}).get("message")
        return action in private or message in private

    async_keep_some_out_of_recorder(hass, EVENT_CALL_SERVICE, is_private)
    return private


async def async_call_unrecorded(
    hass: HomeAssistant, domain: str, action: str, data: dict[str, Any]
) -> None:
    """Send a message with no row in the database, even if a group passes it on."""
    if _unrecorded_events(hass) is None:
        raise AttributeError("The words could not be kept out of the recorder")
    # An event that is fired while another is being handed out would wait its turn.
    await asyncio.sleep(0)
    async_private_calls(hass).append(data["message"])
    try:
        await hass.services.async_call(domain, action, data, blocking=True)
    finally:
        async_private_calls(hass).remove(data["message"])
