"""One entity as the ledger sees it, and the calls that change it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from homeassistant.const import STATE_OFF, STATE_ON, Platform
from homeassistant.core import HomeAssistant, State, callback, split_entity_id

from ...core.holds.account import Aspect, LastSeen, ShownValue
from ...core.holds.device import HeldDevice, MovePlayer, Order, SetValue, ShownDevice
from ...core.holds.pause import PlayerMove
from ..entities import async_call, number_within
from ..groups import async_is_group
from ..speakers import controls, links, mirrors
from ..speakers.players import Players
from . import talkback
from .adaptive_lighting import AdaptiveLighting

_GONE = ShownValue(LastSeen.GONE)


class DeviceDriver:
    """Reads and changes one light, switch or player."""

    def __init__(
        self,
        hass: HomeAssistant,
        entity_id: str,
        speech: Players,
        adaptive: AdaptiveLighting,
        told: Callable[[list[str]], Awaitable[None]],
    ) -> None:
        self._hass = hass
        self._players = speech
        self._adaptive = adaptive
        self._async_told = told
        self.entity_id = entity_id
        self._domain = split_entity_id(entity_id)[0]
        # No state shows the speech rate, so it is as it was last asked for.
        self._speech_rate = _GONE

    @callback
    def async_view(self, device: HeldDevice) -> ShownDevice:
        """Return what it shows now."""
        hass, entity_id = self._hass, self.entity_id
        if self._domain != Platform.MEDIA_PLAYER:
            # A hub's group shows what it is only once it is available.
            if async_is_group(hass, entity_id):
                return ShownDevice({})
            view = _view_of_switchable(hass.states.get(entity_id))
            return self._async_attributed(view, device)
        volume = self._players.async_volume(
            entity_id, device.accounts.get(Aspect.VOLUME)
        )
        return ShownDevice(
            {Aspect.VOLUME: volume, Aspect.SPEECH_RATE: self._speech_rate},
            self._players.async_sight(entity_id),
        )

    @callback
    def async_follow(self, device: HeldDevice) -> None:
        """Hear of new books, which may have no more need of what was borrowed."""
        book = device.accounts.get(Aspect.BRIGHTNESS)
        if not (book and (book.holds or book.is_on_its_way_back)):
            self._adaptive.async_hand_back_groups(self.entity_id)

    async def async_ask_speech_rate(self, *, only_with_talkback: bool) -> None:
        """Ask the device for its speech rate."""
        rate = None
        try:
            hass, entity_id = self._hass, self.entity_id
            if not only_with_talkback or await talkback.async_is_on(hass, entity_id):
                rate = await talkback.async_get_rate(hass, entity_id)
        finally:
            self._speech_rate = _GONE if rate is None else ShownValue(LastSeen.ON, rate)

    async def async_send(self, order: Order) -> None:
        """Carry out an order."""
        hass, entity_id = self._hass, self.entity_id
        if isinstance(order, MovePlayer):
            own = links.async_own_entity(hass, entity_id)
            if own != entity_id and order.move is PlayerMove.PLAY:
                # The speaker's volume goes back before a front's music does.
                await self._async_told([own])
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

    def _async_attributed(self, view: ShownDevice, device: HeldDevice) -> ShownDevice:
        book = device.accounts.get(Aspect.BRIGHTNESS)
        lit = view.values.get(Aspect.BRIGHTNESS, _GONE)
        if not book or lit.value in (None, book.track.told):
            return view
        lit = replace(lit, automatic=self._adaptive.async_has_set(self.entity_id))
        return ShownDevice({**view.values, Aspect.BRIGHTNESS: lit})

    async def _async_set_brightness(self, order: SetValue) -> None:
        if order.value != order.original:
            await self._adaptive.async_borrow_groups(self.entity_id)
        context = self._adaptive.async_borrow(self.entity_id, order.original)
        data = {"brightness": round(order.value), "context": context}
        await async_call(self._hass, "turn_on", self.entity_id, **data)
        if order.value == order.original:
            await self._adaptive.async_hand_back(self.entity_id)


@callback
def async_is_dimmable(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether a light has a brightness."""
    state = hass.states.get(entity_id)
    if state is None or state.domain != Platform.LIGHT:
        return False
    return set(state.attributes.get("supported_color_modes") or ()) != {"onoff"}


def _view_of_switchable(state: State | None) -> ShownDevice:
    if state is None or state.state not in (STATE_ON, STATE_OFF):
        return ShownDevice({})
    if state.state == STATE_OFF:
        off = ShownValue(LastSeen.OFF, in_use=False)
        return ShownDevice(
            {Aspect.POWER: ShownValue(LastSeen.ON, 0), Aspect.BRIGHTNESS: off}
        )
    brightness = number_within(state.attributes.get("brightness"))
    lit = ShownValue(LastSeen.ON, brightness) if brightness else _GONE
    return ShownDevice(
        {Aspect.POWER: ShownValue(LastSeen.ON, 1), Aspect.BRIGHTNESS: lit}
    )
