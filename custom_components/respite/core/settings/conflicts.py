"""Settings that do not fit one another."""

from collections.abc import Collection, Iterator, Mapping
from datetime import time
from enum import Enum, auto
from typing import Any

from ..vocabulary import Channel, SipChannel
from . import Settings

_DAY_SECONDS = 86400


class Overlap(Enum):
    """How much of the work hours the daily quiet hours cover."""

    NONE = auto()
    PART = auto()
    ALL = auto()


def conflicts(settings: Settings) -> Iterator[tuple[str, str, str]]:
    """Yield each error, the setting to show it at, and the one that it does not fit."""
    for window in ("work", "lunch", "quiet"):
        start_key, end_key = f"{window}_start", f"{window}_end"
        start, end = getattr(settings, start_key), getattr(settings, end_key)
        if (start is None) != (end is None):
            keys = (start_key, end_key) if start is None else (end_key, start_key)
            yield "window_incomplete", *keys
        elif start is not None and start == end:
            yield "window_empty", end_key, start_key
    if settings.second_language == settings.language:
        yield "same_language", "second_language", "language"
    if settings.first_minutes >= settings.safeguard_minutes:
        yield "first_not_below_safeguard", "first_minutes", "safeguard_minutes"
    if settings.rest_volume_cap < settings.rest_volume:
        yield "cap_below_volume", "rest_volume_cap", "rest_volume"
    if (settings.desk_height is None) != (settings.standing_above is None):
        keys = "desk_height", "standing_above"
        yield "desk_incomplete", *(keys[::-1] if settings.desk_height else keys)
    if settings.stand_minutes and not settings.desk_height:
        yield "desk_needed", "stand_minutes", "desk_height"
    if set(settings.never_touch) & set(settings.stretch_lights_on):
        yield "light_never_touched", "never_touch", "stretch_lights_on"
        yield "light_never_touched", "stretch_lights_on", "never_touch"


def unused(settings: Settings) -> Iterator[tuple[str, str]]:
    """Yield each setting that would do nothing, after the error that says why."""
    if (
        settings.reminder_channel in (Channel.BOTH, Channel.ASK)
        and not settings.speaker
    ):
        yield "speaker_needed", "reminder_channel"
    if not _lunch_fits(settings):
        yield "lunch_outside_work", "lunch_start"
        yield "lunch_outside_work", "lunch_end"
    if settings.assume_breaks and settings.has_sensors:
        yield "sensor_knows", "assume_breaks"
    if not settings.calendars:
        for key in ("calendar_ignore", "calendar_focus", "calendar_day_off"):
            yield "calendar_needed", key
    if settings.hydration_channel is SipChannel.PHONE and not settings.phone:
        yield "phone_needed", "hydration_channel"
    if settings.hydration_channel is SipChannel.OFF:
        yield "sips_off", "hydration_hours"
    if settings.rest_open_ended:
        yield "open_ended", "rest_hours"
    if settings.rest_areas:
        yield "rooms_fixed", "rest_room"


def without_dependents(
    options: Mapping[str, Any], earlier: Mapping[str, Any], languages: Collection[str]
) -> dict[str, Any]:
    """Return the options, less those that do not fit since others were taken out."""
    found = conflicts(Settings.from_options(options, languages))
    gone = earlier.keys() - options.keys()
    unfit = {key for _, *pair in found if gone.intersection(pair) for key in pair}
    kept = {key: value for key, value in options.items() if key not in unfit}
    return kept if kept == options else without_dependents(kept, earlier, languages)


def quiet_at_work(settings: Settings) -> Overlap:
    """Return how much of the work hours can have no reminder."""
    work, quiet = settings.work_start, settings.quiet_start
    if not (work and quiet and settings.work_end and settings.quiet_end):
        return Overlap.NONE
    work_length = _seconds(work, settings.work_end)
    quiet_left = _seconds(quiet, settings.quiet_end) - _seconds(quiet, work)
    if quiet_left >= work_length:
        return Overlap.ALL
    overlaps = quiet_left > 0 or _seconds(work, quiet) < work_length
    return Overlap.PART if overlaps else Overlap.NONE


def _lunch_fits(settings: Settings) -> bool:
    """Whether lunch is within the work hours, as it is not with AM for PM."""
    start, end = settings.lunch_start, settings.lunch_end
    if not (start and end):
        return True
    work = settings.work_start or start
    longest = (
        _seconds(work, settings.work_end) if settings.work_end else _DAY_SECONDS / 2
    )
    return _seconds(work, start) + _seconds(start, end) <= longest


def _seconds(start: time, end: time) -> int:
    """Return how long it is from one time of day to the next of another."""
    minutes = (end.hour - start.hour) * 60 + end.minute - start.minute
    return (minutes * 60 + end.second - start.second) % _DAY_SECONDS
