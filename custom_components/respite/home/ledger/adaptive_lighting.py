"""Borrowing lights from the Adaptive Lighting integration, and handing them back.

It takes a brightness sent to a lit light for manual control, and leaves that light
alone until it is next switched off. That suits a routine, but would outlast it. If it
drives a hub's group, it notices no call to a member and needs telling. It forgets all
this at a restart, so nothing here is saved either.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
import logging
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..groups import async_hub_groups
from .adaptations import Adaptations

_LOGGER = logging.getLogger(__name__)

_DOMAIN = "adaptive_lighting"
_MANUAL = "manual_control"
_SET_MANUAL = "set_manual_control"
# Its switches list a light as manual only when they are next polled.
_LISTING_LAG = timedelta(seconds=35)


@dataclass(eq=False, repr=False)
class _Loan:
    """A light or group that was not under manual control when we first needed it."""

    original: float | None = None
    # For a group, the members for whose sake it is borrowed.
    members: set[str] = field(default_factory=set)
    context: Context = field(default_factory=Context)
    # The switch that let go of it because of us, if one has.
    switch: str | None = None


class AdaptiveLighting:
    """Knows which lights have stopped adapting only because of us."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Listen for lights that come under manual control."""
        self._hass = hass
        self._adaptations = Adaptations(hass)
        self._loans: dict[str, _Loan] = {}
        self._manual_at: dict[str, datetime] = {}
        hass.bus.async_listen(f"{_DOMAIN}.{_MANUAL}", self._async_became_manual)

    @callback
    def async_has_set(self, light: str) -> bool:
        """Whether a light shows its brightness, and it may be made to let go."""
        return self._is_there and any(
            self._adaptations.async_explains(target, light)
            and ((loan := self._loans.get(target)) is None or loan.switch is not None)
            for target in (light, *self._async_groups(light))
        )

    @callback
    def async_borrow(self, light: str, original: float | None) -> Context | None:
        """Return the context in which to send a brightness."""
        if not self._is_there:
            return None
        loan = self._loans.get(light)
        # Another original means that someone has set the light since.
        if loan is None or loan.original != original:
            self._loans.pop(light, None)
            if self._async_is_manual(light):
                return None
            loan = self._loans[light] = _Loan(original)
        return loan.context

    async def async_borrow_groups(self, light: str) -> None:
        """Stop it from adapting a light by way of a hub's group."""
        if not self._is_there:
            return
        groups = self._async_groups(light)
        setters = {
            target
            for target in (light, *groups)
            if self._adaptations.async_explains(target, light)
        }
        if setters:
            self._adaptations.async_answer(light)
        for group, is_likely in groups.items():
            loan = self._loans.get(group)
            if not (is_likely or group in setters or (loan and light in loan.members)):
                continue
            if loan is None and self._async_is_manual(group):
                continue
            loan = self._loans.setdefault(group, _Loan())
            loan.members.add(light)
            # Nothing shows which lights it drives. It refuses those that it does not.
            with suppress(Exception):
                await self._async_set_manual(group, loan.context, manual=True)

    async def async_hand_back(self, light: str) -> None:
        """Let a light that has been put back adapt again, if it did before."""
        if (loan := self._loans.pop(light, None)) is None or loan.switch is None:
            return
        self._manual_at.pop(light, None)
        try:
            await self._async_set_manual(light, manual=False, entity_id=loan.switch)
        except Exception as err:  # noqa: BLE001 - another integration may raise anything
            _LOGGER.warning("Adaptive Lighting did not take %s back: %s", light, err)

    @callback
    def async_hand_back_groups(self, light: str) -> None:
        """Let the groups adapt again that no other light needs held."""
        for group, loan in list(self._loans.items()):
            if light in loan.members:
                loan.members.remove(light)
                if not loan.members:
                    self._hass.async_create_background_task(
                        self.async_hand_back(group), f"respite hand back {group}"
                    )

    @property
    def _is_there(self) -> bool:
        return self._hass.services.has_service(_DOMAIN, _SET_MANUAL)

    def _async_groups(self, light: str) -> dict[str, bool]:
        """Return the groups that it would call whole, and not member by member."""
        return {
            group: is_likely
            for group, is_likely in async_hub_groups(self._hass, light).items()
            if (state := self._hass.states.get(group))
            and (
                ATTR_ENTITY_ID not in state.attributes
                or state.attributes.get("is_hue_group")
            )
        }

    async def _async_set_manual(
        self, light: str, context: Context | None = None, *, manual: bool, **switch: str
    ) -> None:
        data = {**switch, "lights": [light], _MANUAL: manual}
        await self._hass.services.async_call(
            _DOMAIN, _SET_MANUAL, data, blocking=True, context=context
        )

    @callback
    def _async_became_manual(self, event: Event[dict[str, Any]]) -> None:
        light = str(event.data.get(ATTR_ENTITY_ID))
        self._manual_at[light] = dt_util.utcnow()
        if (loan := self._loans.get(light)) and loan.context.id == event.context.id:
            loan.switch = event.data.get(Platform.SWITCH)
        else:
            self._loans.pop(light, None)

    def _async_is_manual(self, light: str) -> bool:
        """Whether it has said so since the light was last switched on or adapted."""
        registry = er.async_get(self._hass)
        said_at = [
            state.last_reported
            for entry in self._hass.config_entries.async_entries(_DOMAIN)
            for entity in er.async_entries_for_config_entry(registry, entry.entry_id)
            if (state := self._hass.states.get(entity.entity_id))
            and light in (state.attributes.get(_MANUAL) or ())
        ]
        since = self._manual_at.get(light)
        if since and dt_util.utcnow() - since < _LISTING_LAG:
            said_at.append(since)
        ended_at = [sent.at] if (sent := self._adaptations.async_last(light)) else []
        if state := self._hass.states.get(light):
            ended_at.append(state.last_changed)
        return any(all(end <= said for end in ended_at) for said in said_at)
