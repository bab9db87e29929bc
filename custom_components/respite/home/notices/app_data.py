"""What a notification holds for the companion app, and what a tap sends back."""

from datetime import datetime
from typing import Any

from homeassistant.util import dt as dt_util

from ...const import CARD_PAGE, DOMAIN
from ...core.commands import TapButton
from ...core.effects import Notify, Purpose, Step
from ...core.phrasebook import Phrasebook
from ...core.vocabulary import Button

EVENT_BUTTON = "mobile_app_notification_action"

# If Home Assistant goes away, a step does not stay on the phone for good.
_STEP_STAYS_SECONDS = 120
# Without a high priority, Android holds a push back while the phone is idle.
_AT_ONCE = {"ttl": 0, "priority": "high"}
_QUIETLY = {"push": {"sound": "none", "interruption-level": "passive"}}
# On Android the channel decides the sound. Their names tell of no sick day.
_CHANNELS = {
    Purpose.REMINDER: "reminder_channel_title",
    Purpose.NUDGE: "reminder_channel_title",
    Purpose.STRETCH: "stretch_channel_title",
    Purpose.URGENT: "urgent_channel_title",
    Purpose.BACK: "silent_channel_title",
}


def read_button(action: object, entry_id: str) -> TapButton | None:
    """Return what a tap means, if it was on one of this person's notifications."""
    for button in Button:
        prefix = _button(entry_id, button, "")
        if isinstance(action, str) and action.startswith(prefix):
            return TapButton(button, action.removeprefix(prefix))
    return None


def app_data(
    entry_id: str, notice: Notify, tag: str, book: Phrasebook
) -> dict[str, Any]:
    """Return what the companion app takes besides the words."""
    key = _CHANNELS.get(notice.purpose)
    channel = book.lines[key] if key else "Respite"
    data: dict[str, Any] = {"tag": tag, "channel": channel, **_AT_ONCE}
    if notice.purpose is Purpose.URGENT:
        data |= {"importance": "high", "push": {"interruption-level": "time-sensitive"}}
    if notice.purpose is Purpose.BACK:
        data |= {"importance": "low", **_QUIETLY}
    if notice.purpose in (Purpose.REMINDER, Purpose.STRETCH):
        data["clickAction"] = data["url"] = CARD_PAGE.format(entry_id)
    if notice.expires:
        # Android takes a timeout of 0 for none.
        data["timeout"] = max(1, _seconds_until(notice.expires))
    if notice.buttons:
        data["actions"] = [
            {"action": _button(entry_id, button, notice.run), "title": title}
            for button, title in notice.buttons.items()
        ]
    return data | (_step_data(notice.step) if notice.step else {})


def speech_data(text: str) -> dict[str, Any]:
    """Return what the Android app takes to say some words."""
    return {"tts_text": text, **_AT_ONCE}


def _button(entry_id: str, button: Button, token: str) -> str:
    # iOS returns nothing but this, so it names the person and the run.
    return f"{DOMAIN}_{entry_id}_{button}_{token}"


def _seconds_until(moment: datetime) -> int:
    return round((moment - dt_util.utcnow()).total_seconds())


def _step_data(step: Step) -> dict[str, Any]:
    android = {
        "alert_once": True,
        "sticky": True,
        "chronometer": True,
        "when": round(step.ends.timestamp()),
        "timeout": _seconds_until(step.ends) + _STEP_STAYS_SECONDS,
    }
    return android | ({} if step.is_first else _QUIETLY)
