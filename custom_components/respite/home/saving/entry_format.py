"""What a person's config entry holds in its data, at version 1.1.

A new key whose field has a default needs no migration. A changed default does.
"""

from collections.abc import Mapping
from typing import Any

from ...core.person import SavedPerson
from ...core.quiet import QuietHours
from ...core.sensing.browser import KnownBrowser
from ...core.sitting.controls import Controls, StatedWork
from ...core.sitting.desk import Desk, Sit
from ...core.sitting.today import Today
from ...core.sitting.wording import Rotation
from ...core.times import Span
from .codec import Codec, record

FORMAT = Codec(
    {
        SavedPerson: record(
            "desk quiet stopped_at calls groups position_is_stuck browser",
            in_parts=True,
        ),
        KnownBrowser: record("day detects_idle"),
        Desk: record(
            "today sit standing_since raised last_reminder controls rotation exercised",
            in_parts=True,
        ),
        Today: record(
            "day sitting_seconds longest_seconds standing_seconds break_count"
            " reminder_count followed_count stretch_count"
            " sits breaks reminders meetings"
        ),
        Sit: record(
            "since sent unanswered safeguard_sent sent_in_meeting notified assumed"
            " put_off_until"
        ),
        Controls: record(
            "enabled paused paused_until day_off_until works_until snoozed_until"
            " stated timer_ends",
            in_parts=True,
        ),
        StatedWork: record("state until overrules"),
        Rotation: record("place used was_own", in_parts=True),
        QuietHours: record(
            "until window_lifted_until scheduled schedule_lifted asleep_until",
            in_parts=True,
        ),
        Span: record("start end"),
    }
)


def encode_person(saved: SavedPerson) -> dict[str, Any]:
    """Return a config entry's data."""
    return dict(FORMAT.write(saved))


def decode_person(data: Mapping[str, Any]) -> tuple[SavedPerson, bool]:
    """Read every part of a config entry's data that can be, and say if that was all."""
    return FORMAT.read(SavedPerson, data)


def migrate(saved: SavedPerson) -> None:
    """Count today's reminders, of which the first release kept only the times."""
    if (desk := saved.desk) and not desk.today.reminder_count:
        desk.today = desk.today._replace(reminder_count=len(desk.today.reminders))
