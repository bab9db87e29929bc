"""One entity as the ledger sees it, and the calls that change it."""

from collections.abc import Awaitable, Callable

from homeassistant.const import STATE_OFF, STATE_ON, Platform
from homeassistant.core import HomeAssistant, callback

from ...core.holds.device import (
    Aspect,
    DeviceReport,
    HeldDevice,
    MovePlayer,
    Order,
    SetValue,
)
from ...core.holds.observing import OFF, UNAVAILABLE, ValueReport
from ...core.holds.pause import PlayerMove
from ..entities import async_call, number_within
from ..groups import async_is_group
from ..speakers import controls, links, mirrors
from ..speakers.players import Players
from . import talkback
from .adaptive_lighting import AdaptiveLighting


class DeviceDriver:
    """Reads and changes one light, switch or player."""

    def __init__(
        self,
        hass: HomeAssistant,
        entity_id: str,
        players: Players,
        adaptive: AdaptiveLighting,
        wait_for_calls: Callable[[list[str]], Awaitable[None]],
    ) -> None:
        self.hass = hass
        self.entity_id = entity_id
        self._players = players
        self._adaptive = adaptive
        self._async_wait_for_calls = wait_for_calls
        # No state has the speech rate, so it is as it was last asked for.
        self._speech_rate = UNAVAILABLE

    @callback
    def async_report(self, device: HeldDevice) -> DeviceReport:
        """Return what it reports now."""
        entity_id, players = self.entity_id, self._players
        if not entity_id.startswith(Platform.MEDIA_PLAYER):
            return DeviceReport(self._async_power_and_brightness(device))
        held = device.values.get(Aspect.VOLUME)
        volume = players.async_volume(entity_id, held.track.assumed if held else None)
        values = {Aspect.VOLUME: volume, Aspect.SPEECH_RATE: self._speech_rate}
        return DeviceReport(values, players.async_report(entity_id))

    @callback
    def async_follow(self, device: HeldDevice) -> None:
        """Let a light's groups adapt again once nothing more is sent to it."""
        held = device.values.get(Aspect.BRIGHTNESS)
        is_stuck = held and (held.is_away or held.track.missed)
        if not (held and (held.holds or (held.is_changed and not is_stuck))):
            self._adaptive.async_hand_back_groups(self.entity_id)

    async def async_ask_speech_rate(self, *, only_with_talkback: bool) -> None:
        """Ask the device for its speech rate."""
        hass, entity_id, rate = self.hass, self.entity_id, None
        try:
            if not only_with_talkback or await talkback.async_is_on(hass, entity_id):
                rate = await talkback.async_get_rate(hass, entity_id)
        finally:
            self._speech_rate = ValueReport(rate)

    async def async_send(self, order: Order) -> None:
        """Carry out an order."""
        hass, entity_id = self.hass, self.entity_id
        if isinstance(order, MovePlayer):
            own = links.async_own_entity(hass, entity_id)
            if own != entity_id and order.move is PlayerMove.PLAY:
                # The speaker's volume goes back before a wrapper's music does.
                await self._async_wait_for_calls([own])
            await self._players.async_operate(entity_id, order)
        elif order.aspect is Aspect.VOLUME:
            mirrors.async_watch(hass, entity_id, order.value)
            await controls.async_set_volume(hass, entity_id, order.value)
        elif order.aspect is Aspect.SPEECH_RATE:
            await talkback.async_set_rate(hass, entity_id, order.value)
        elif order.aspect is Aspect.BRIGHTNESS:
            await self._async_set_brightness(order)
        else:
            action = "turn_on" if order.value else "turn_off"
            lit = {"brightness": round(order.brightness)} if order.brightness else {}
            await async_call(hass, action, entity_id, **lit)

    def _async_power_and_brightness(
        self, device: HeldDevice
    ) -> dict[Aspect, ValueReport]:
        state = self.hass.states.get(self.entity_id)
        is_known = state and state.state in (STATE_ON, STATE_OFF)
        # A hub's group gives itself away only once it is available.
        if not (state and is_known) or async_is_group(self.hass, self.entity_id):
            return {}
        if state.state == STATE_OFF:
            return {Aspect.POWER: ValueReport(0), Aspect.BRIGHTNESS: OFF}
        level = number_within(state.attributes.get("brightness")) or None
        held = device.values.get(Aspect.BRIGHTNESS)
        is_news = held is not None and level not in (None, held.track.last_sent)
        automatic = is_news and self._adaptive.async_has_set(self.entity_id)
        lit = ValueReport(level, automatic=automatic)
        return {Aspect.POWER: ValueReport(1), Aspect.BRIGHTNESS: lit}

    async def _async_set_brightness(self, order: SetValue) -> None:
        if order.value != order.original:
            await self._adaptive.async_borrow_groups(self.entity_id)
        context = self._adaptive.async_borrow(self.entity_id, order.original)
        data = {"brightness": round(order.value), "context": context}
        await async_call(self.hass, "turn_on", self.entity_id, **data)
        if order.value == order.original:
            await self._adaptive.async_hand_back(self.entity_id)
