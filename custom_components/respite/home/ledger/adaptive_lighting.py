"""Handing a light back to the Adaptive Lighting integration.

It takes a brightness sent to a lit light for manual control, and leaves that light
alone until it is next switched off. That suits a routine, but would outlast it. It
forgets all this at a restart, so nothing here is saved either.
"""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
import logging
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

_LOGGER = logging.getLogger(__name__)

_DOMAIN = "adaptive_lighting"
_MANUAL = "manual_control"
# Its switches list a light as manual only when they are next polled.
_LISTING_LAG = timedelta(seconds=35)


@dataclass(slots=True)
class _Loan:
    """A light that was not under manual control when we first changed it."""

    original: float | None
    context: Context = field(default_factory=Context)
    # The switch that let go of the light because of us, if one has.
    switch: str | None = None


class AdaptiveLighting:
    """Knows which lights have stopped adapting only because of us."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Listen for lights that come under manual control."""
        self._hass = hass
        self._loans: dict[str, _Loan] = {}
        self._manual_at: dict[str, datetime] = {}
        hass.bus.async_listen(f"{_DOMAIN}.{_MANUAL}", self._async_became_manual)

    @callback
    def async_borrow(self, light: str, original: float | None) -> Context | None:
        """Return the context in which to send a brightness."""
        if not self._hass.services.has_service(_DOMAIN, "set_manual_control"):
            return None
        loan = self._loans.get(light)
        # Another original means that someone has set the light since.
        if loan is None or loan.original != original:
            self._loans.pop(light, None)
            if self._async_is_manual(light):
                return None
            loan = self._loans[light] = _Loan(original)
        return loan.context

    async def async_hand_back(self, light: str) -> None:
        """Let a light that has been put back adapt again, if it did before."""
        if (loan := self._loans.pop(light, None)) is None or loan.switch is None:
            return
        self._manual_at.pop(light, None)
        data = {ATTR_ENTITY_ID: loan.switch, "lights": [light], _MANUAL: False}
        try:
            await self._hass.services.async_call(
                _DOMAIN, "set_manual_control", data, blocking=True
            )
        except Exception as err:  # noqa: BLE001 - another integration may raise anything
            _LOGGER.warning("Adaptive Lighting did not take %s back: %s", light, err)

    @callback
    def _async_became_manual(self, event: Event[dict[str, Any]]) -> None:
        light = str(event.data.get(ATTR_ENTITY_ID))
        self._manual_at[light] = dt_util.utcnow()
        if (loan := self._loans.get(light)) and loan.context.id == event.context.id:
            loan.switch = event.data.get(Platform.SWITCH)
        else:
            self._loans.pop(light, None)

    def _async_is_manual(self, light: str) -> bool:
        since = self._manual_at.get(light)
        if since and dt_util.utcnow() - since < _LISTING_LAG:
            return True
        registry = er.async_get(self._hass)
        return any(
            light in (state.attributes.get(_MANUAL) or ())
            for entry in self._hass.config_entries.async_entries(_DOMAIN)
            for entity in er.async_entries_for_config_entry(registry, entry.entry_id)
            if (state := self._hass.states.get(entity.entity_id))
        )
