"""A fake phone with the companion app."""

from homeassistant.components.notify import NotifyEntity, NotifyEntityFeature
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .device import Device, DeviceEntity, Signal


class _PhoneEntity(DeviceEntity, NotifyEntity):
    _attr_supported_features = NotifyEntityFeature.TITLE

    async def async_added_to_hass(self):
        self.hass.services.async_register("notify", self.fake.action, self._notify)
        self.async_on_remove(
            lambda: self.hass.services.async_remove("notify", self.fake.action)
        )

    async def async_send_message(self, message, title=None):
        await self.receive("send_message", message=message, title=title)
        self.fake.deliver({"message": message, "title": title})

    async def _notify(self, call):
        await self.receive("notify", **call.data)
        self.fake.deliver(dict(call.data))


class Phone(Device):
    """A phone, reached by the notify action `action` or by its notify entity.

    `received` lists the messages with their `at`; `showing` has those not replaced or
    cleared. `said` has the words that it was told to speak, once registered as Android.
    """

    domain = "notify"
    platform = "mobile_app"
    entity_class = _PhoneEntity

    def __init__(self, name="pixel", **common):
        super().__init__(name, area=None, **common)
        self.action = f"mobile_app_{name}"
        self.received = []
        self.showing = []
        self.said = []
        self.clears = 0
        self._app = None

    async def register(self, os_name):
        """Give it the entry that the app makes as it signs in."""
        data = {"device_name": self.name, "os_name": os_name}
        self._app = MockConfigEntry(domain=self.platform, title=self.name, data=data)
        self._app.add_to_hass(self.home.hass)
        await self.home.save_entries()
        return self

    async def add_sensor(self, key, state):
        """Turn on one of the registered app's sensors."""
        sensor = Signal(f"sensor.{self.name}_{key}", state, area=None)
        await self.home.add(sensor)
        er.async_get(self.home.hass).async_update_entity(
            sensor.entity_id, config_entry_id=self._app.entry_id
        )
        return sensor

    @property
    def messages(self):
        return [notification["message"] for notification in self.received]

    def deliver(self, notification):
        is_android = self._app and self._app.data["os_name"] == "Android"
        if is_android and notification["message"] == "TTS":
            self.said.append(notification["data"]["tts_text"])
            return
        self.clears += notification["message"] == "clear_notification"
        if tag := notification.get("data", {}).get("tag"):
            self.showing = [
                old for old in self.showing if old.get("data", {}).get("tag") != tag
            ]
        if notification["message"] != "clear_notification":
            notification["at"] = self.clock.elapsed
            self.received.append(notification)
            self.showing.append(notification)

    async def tap(self, button, notification=None, user_id=None):
        """Tap the button with this index, by default on the latest notification."""
        action = (notification or self.received[-1])["data"]["actions"][button][
            "action"
        ]
        self.home.hass.bus.async_fire(
            "mobile_app_notification_action",
            {"action": action},
            context=Context(user_id=user_id),
        )
        await self.clock.settle()
