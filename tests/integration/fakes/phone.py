"""A fake phone with the companion app."""

from homeassistant.components.notify import NotifyEntity, NotifyEntityFeature
from homeassistant.core import Context

from .device import Device, DeviceEntity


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
    cleared.
    """

    domain = "notify"
    platform = "mobile_app"
    entity_class = _PhoneEntity

    def __init__(self, name="pixel", **common):
        super().__init__(name, area=None, **common)
        self.action = f"mobile_app_{name}"
        self.received = []
        self.showing = []

    @property
    def messages(self):
        return [notification["message"] for notification in self.received]

    def deliver(self, notification):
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
