"""The silent channel: the person's phone, else a persistent notification."""

import asyncio
from collections.abc import Callable
from functools import partial
import logging
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...core.effects import Notify, NotifyOutcome, Purpose
from ...core.lines import LINES, Fallback
from ...core.phrasebook import Line, Phrasebook
from ...core.rest.after import TOKEN
from ...core.settings import AUTO_LANGUAGE, OPTIONS, Settings
from .. import issues
from ..errors import contained
from ..languages import async_phrasebooks
from ..text import as_markdown, for_companion_app
from ..unstable.push import raising_if_push_refused
from ..unstable.recorder import async_call_unrecorded, async_keep_some_out_of_recorder
from .app_data import EVENT_BUTTON, app_data, speech_data
from .apps import APP, action_of, async_can_speak

_LOGGER = logging.getLogger(__name__)

_EVENT_SWIPED = "mobile_app_notification_cleared"

# A group sends no tag on, so only the words tell such a notification from others.
_PRIVATE_WORDS: HassKey[set[str]] = HassKey(f"{DOMAIN}_private_words")
_CALL_TIMEOUT = 15
# Each is a push of its own, and a long run leaves many announcements to clear.
_MOST_CLEARED = 20
# Apple refuses a tag of over 64 bytes, and an entry id may have 32.
_RUN_IN_TAG = 10
_PRIVATE = tuple(p for p, kind in LINES.items() if kind.fallback is Fallback.PRIVATELY)


def _tag(entry_id: str, purpose: Purpose, run: str = "") -> str:
    """Name a notification, so that the next of its kind replaces it."""
    return "_".join(filter(None, (DOMAIN, entry_id, purpose, run[-_RUN_IN_TAG:])))


@callback
def async_guard_swipes(hass: HomeAssistant) -> None:
    """Record no swipe or tap that a phone reports of a private notification."""
    words = hass.data[_PRIVATE_WORDS] = set()

    def is_private(event: Event) -> bool:
        tag = str(event.data.get("tag"))
        is_ours = tag.startswith(DOMAIN) and tag.endswith(_PRIVATE)
        # iOS sends no tag with a tap.
        action = str(event.data.get("action"))
        is_answer = action.startswith(DOMAIN) and action.endswith(f"_{TOKEN}")
        return is_ours or is_answer or str(event.data.get("message")) in words

    for event_type in (_EVENT_SWIPED, EVENT_BUTTON):
        async_keep_some_out_of_recorder(hass, event_type, is_private)


class Phone:
    """Sends one person's notifications, in order, and knows where each one shows."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._sent_to: dict[tuple[str, Purpose], str | None] = {}
        self._in_order = asyncio.Lock()

    @callback
    def async_notify(
        self, notice: Notify, on_outcome: Callable[[NotifyOutcome], None]
    ) -> None:
        """Show a notification, and tell what became of a private one."""
        stacks = LINES[notice.purpose].stacks
        tag = _tag(self._entry.entry_id, notice.purpose, notice.run if stacks else "")
        target = (notice.phone or self._target) if notice.to_phone else None
        self._sent_to[tag, notice.purpose] = target
        if (stacks or not target) and notice.purpose not in _PRIVATE:
            self._async_show_at_home(notice, tag)
        if target:
            self._hass.async_create_background_task(
                self._async_push(target, notice, tag, on_outcome),
                "respite notification",
            )

    @callback
    def async_say(self, lines: tuple[Line, ...]) -> None:
        """Have the Android app speak. It finishes one push before it says the next.

        It has one voice, so a line's second language is left out.
        """
        text = " ".join(one.text for one in lines if one.language == lines[0].language)

        async def say() -> None:
            async with self._in_order:
                action = self._async_action(self._target) if self._target else None
                if action and async_can_speak(self._hass, action):
                    data = {"message": "TTS", "data": speech_data(text)}
                    await self._async_call(action, data, private=False)

        # With no text, the app speaks an error.
        if text:
            self._hass.async_create_background_task(say(), "respite speech")

    @callback
    def async_note_shown_elsewhere(self, purpose: Purpose) -> None:
        """Take away what a newer one replaces, and know that none is left to clear."""
        tag = _tag(self._entry.entry_id, purpose)
        self._sent_to.setdefault((tag, purpose), None)
        self.async_dismiss(purpose)

    @callback
    def async_dismiss(self, purpose: Purpose, phone: str | None = None) -> None:
        """Take a notification away. It may have been sent before a restart."""
        tag = _tag(self._entry.entry_id, purpose)
        target = self._sent_to.get((tag, purpose), phone or self._target)
        self._async_clear(tag, purpose, target)
        self._sent_to[tag, purpose] = None

    @callback
    def async_dismiss_all(self) -> None:
        """Leave nothing showing."""
        for purpose, kind in LINES.items():
            if kind.title and not (kind.stacks or purpose in _PRIVATE):
                self.async_dismiss(purpose)
        pushes = 0
        while self._sent_to:
            notice, target = self._sent_to.popitem()
            pushes += target is not None
            self._async_clear(*notice, target if pushes <= _MOST_CLEARED else None)

    @property
    def _target(self) -> str | None:
        return next(iter(OPTIONS["phone"].read(self._entry.options.get("phone"))), None)

    async def _async_push(
        self,
        target: str,
        notice: Notify,
        tag: str,
        on_outcome: Callable[[NotifyOutcome], None],
    ) -> None:
        call = self._async_push_call(target, notice, tag, await self._async_book())
        if private := notice.purpose in _PRIVATE:
            self._hass.data[_PRIVATE_WORDS].add(notice.message)
        async with self._in_order:
            sent = call is not None and await self._async_call(*call, private=private)
            if private:
                on_outcome(NotifyOutcome(notice, sent))
            elif LINES[notice.purpose].stacks:
                return
            elif sent:
                persistent_notification.async_dismiss(self._hass, tag)
            else:
                self._async_show_at_home(notice, tag)

    async def _async_book(self) -> Phrasebook:
        """Return their own language, not a request's: each would add its channels."""
        books = await async_phrasebooks(self._hass)
        chosen = Settings.from_options(self._entry.options, books).language
        follows_home = chosen == AUTO_LANGUAGE
        return books.nearest(self._hass.config.language if follows_home else chosen)

    def _async_push_call(
        self, target: str, notice: Notify, tag: str, book: Phrasebook
    ) -> tuple[str, dict[str, Any]] | None:
        """Return the notify action and its data, if the phone can be reached."""
        hass, entry = self._hass, self._entry
        # Any target may be a group that passes the message on to the app.
        message = for_companion_app(notice.message)
        data: dict[str, Any] = {"title": notice.title, "message": message}
        # A repair that comes or goes with a private line would tell of it.
        may_tell = notice.purpose not in _PRIVATE
        if (action := self._async_action(target)) is None:
            if (state := hass.states.get(target)) is None and may_tell:
                issues.async_raise(hass, "phone_missing", entry, phone=target)
            if state is None or state.state == STATE_UNAVAILABLE:
                return None
            action, data[ATTR_ENTITY_ID] = "send_message", target
        elif action.startswith(APP):
            data["data"] = app_data(entry.entry_id, notice, tag, book)
        if may_tell:
            issues.async_clear(hass, "phone_missing", entry)
        return action, data

    def _async_clear(self, tag: str, purpose: Purpose, target: str | None) -> None:
        async def clear() -> None:
            async with self._in_order:
                persistent_notification.async_dismiss(self._hass, tag)
                action = self._async_action(target) if target else None
                # Any other service would show these words as a message.
                if action and action.startswith(APP):
                    data = {"message": "clear_notification", "data": {"tag": tag}}
                    await self._async_call(action, data, private=purpose in _PRIVATE)

        self._hass.async_create_background_task(clear(), "respite dismissal")

    async def _async_call(
        self, action: str, data: dict[str, Any], *, private: bool
    ) -> bool:
        hass = self._hass
        call = (
            partial(async_call_unrecorded, hass)
            if private
            else partial(hass.services.async_call, blocking=True)
        )
        try:
            async with contained(_CALL_TIMEOUT):
                with raising_if_push_refused():
                    await call(Platform.NOTIFY, action, data)
        except Exception as err:  # noqa: BLE001 - a notifier may raise anything
            _LOGGER.warning("Could not notify %s: %s", action, type(err).__name__)
            return False
        return True

    def _async_action(self, target: str) -> str | None:
        """Return the notify action. Only that, not the app's entity, takes buttons."""
        hass, name = self._hass, target.removeprefix(f"{Platform.NOTIFY}.")
        entity = er.async_get(hass).async_get(target)
        if entity and entity.platform == APP and entity.config_entry_id:
            app = hass.config_entries.async_get_entry(entity.config_entry_id)
            name = action_of(app) if app else name
        elif hass.states.get(target):
            return None
        return name if hass.services.has_service(Platform.NOTIFY, name) else None

    def _async_show_at_home(self, notice: Notify, tag: str) -> None:
        title = f"{self._entry.title}: {notice.title}"
        persistent_notification.async_create(
            self._hass, as_markdown(notice.message), title, tag
        )
