"""A fake of Adaptive Lighting 1.31, written from what it does to brightness."""

from datetime import timedelta
from itertools import count

from homeassistant.core import Context, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval
from pytest_homeassistant_custom_component.common import MockConfigEntry

DOMAIN = "adaptive_lighting"
SWITCH = "switch.adaptive_lighting_home"


class AdaptiveLighting:
    """Keeps one lit light or hub's group at `brightness`, unless it is manual.

    It adapts every 90 s. Its switch lists a manual light only when polled, every 30 s.
    A call that switches the light on gets its brightness in place of the caller's, or
    without `intercept` is followed by a call of its own. A light that comes on with no
    call is manual. It sees nothing of a group's members.
    """

    def __init__(
        self, home, light, brightness, *, take_over_control=True, intercept=True
    ):
        self.home = home
        self.light = light
        self.brightness = brightness
        self.take_over_control = take_over_control
        self.intercept = intercept
        self.broken = False
        self.requests = []
        self._calls = count()
        self._switched_on_in = None
        if intercept:
            self._intercept()

    def start(self):
        """Join the Home Assistant that runs now. Nothing is kept from the last."""
        hass = self.home.hass
        self.manual = False
        if not hass.config_entries.async_entries(DOMAIN):
            (entry := MockConfigEntry(domain=DOMAIN)).add_to_hass(hass)
            er.async_get(hass).async_get_or_create(
                "switch",
                DOMAIN,
                "home",
                config_entry=entry,
                suggested_object_id=SWITCH.partition(".")[2],
            )
        hass.services.async_register(DOMAIN, "set_manual_control", self._set_manual)
        hass.bus.async_listen("call_service", self._called)
        hass.bus.async_listen("state_changed", self._changed)
        async_track_time_interval(hass, self._list, timedelta(seconds=30))
        async_track_time_interval(hass, self.adapt, timedelta(seconds=90))
        self._list()
        return self

    async def adapt(self, _now=None):
        self._list()
        if self.light.on and not self.manual:
            data = {"entity_id": self.light.entity_id, "brightness": self.brightness}
            context = Context(id=f"0123456789:al:HOME:ntrv:{next(self._calls):02}")
            await self.home.hass.services.async_call(
                "light", "turn_on", data, blocking=True, context=context
            )

    async def forget(self):
        """End manual control, as a change of sleep mode or its timer does."""
        self.manual = False
        await self.adapt()
        await self.home.clock.settle()

    def _intercept(self):
        light, switch = self.light, self.light.switch

        def intercepted(on, brightness=None):
            switch(on, self.brightness if on and not light.on else brightness)

        light.switch = intercepted

    async def _set_manual(self, call):
        self.requests.append(dict(call.data))
        if self.broken or call.data["lights"] != [self.light.entity_id]:
            raise ValueError("No switch has that light")
        if call.data["manual_control"]:
            self._let_go(call.context)
        else:
            self.manual = False
            await self.adapt()

    def _let_go(self, context):
        self.manual = True
        self.home.hass.bus.async_fire(
            f"{DOMAIN}.manual_control",
            {"entity_id": self.light.entity_id, "switch": SWITCH},
            context=context,
        )

    @callback
    def _list(self, _now=None):
        manual = [self.light.entity_id] if self.manual else []
        self.home.hass.states.async_set(SWITCH, "on", {"manual_control": manual})

    @callback
    def _called(self, event):
        data = event.data["service_data"]
        if data.get("entity_id") != self.light.entity_id:
            return
        if event.data["service"] == "turn_off":
            self.manual = False
        elif not self.light.on:
            self._switched_on_in = event.context
        elif (
            self.take_over_control and ":al:" not in event.context.id and len(data) > 1
        ):
            self._let_go(event.context)

    async def _changed(self, event):
        old, new = event.data["old_state"], event.data["new_state"]
        if not (old and new and new.entity_id == self.light.entity_id):
            return
        if (old.state, new.state) == ("on", "off"):
            self.manual = False
        elif (old.state, new.state) == ("off", "on"):
            if event.context is not self._switched_on_in:
                self.manual = self.take_over_control
            if event.context is not self._switched_on_in or not self.intercept:
                await self.adapt()
