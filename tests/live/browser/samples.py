"""States of the card that would take hours to reach, as the integration sends them."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

LANGUAGES = Path(__file__).parents[3] / "custom_components/respite/languages"
NOW = datetime(2026, 11, 3, 15, 47, tzinfo=UTC)

FIGURES = ("sitting_minutes", "standing_minutes", "breaks", "longest_sit_minutes")
UNRECORDED = (None, None, None, None)
PAST_DAYS = (
    (372, 65, 7, 74),
    (648, 0, 12, 135),
    (245, 110, 6, 52),
    (0, 0, 0, 0),
    UNRECORDED,
    (410, 40, 8, 61),
)


def language_file(language):
    return yaml.safe_load((LANGUAGES / f"{language}.yaml").read_text(encoding="utf-8"))


def at(time):
    """Return the instant of "HH:MM" on the sample day."""
    hour, minute = map(int, time.split(":"))
    return NOW.replace(hour=hour, minute=minute).isoformat()


def after(seconds):
    return (NOW + timedelta(seconds=seconds)).isoformat()


def working_day():
    spans = [
        ("sitting", "09:05", "09:57"),
        ("sitting", "10:06", "11:32"),
        ("meeting", "10:30", "11:30"),
        ("sitting", "11:40", "12:20"),
        ("sitting", "13:15", "14:08"),
        ("sitting", "14:16", "15:04"),
        ("meeting", "14:30", "15:00"),
        ("sitting", "15:15", None),
    ]
    marks = {
        "reminder": ["09:55", "11:31", "14:05"],
        "break": ["09:57", "11:32", "12:20", "14:08", "15:04"],
    }
    return {
        "sitting_minutes": 311,
        "breaks": 5,
        "longest_sit_minutes": 86,
        "spans": [
            {"kind": kind, "start": at(start), "end": end and at(end)}
            for kind, start, end in spans
        ],
        "marks": [
            {"kind": kind, "at": at(time)}
            for kind, times in marks.items()
            for time in times
        ],
    }


def signal(name):
    return {"entity_id": "binary_sensor.sample", "name": name}


def week(past=PAST_DAYS, *, has_recorder=True):
    days = [*past, (311, 0, 5, 86)]
    return {
        "has_recorder": has_recorder,
        "days": [
            {"date": (NOW - timedelta(days=6 - index)).date().isoformat()}
            | dict(zip(FIGURES, day, strict=True))
            for index, day in enumerate(days)
        ],
    }


def desk(**changes):
    return {
        "available": True,
        "config_entry_id": "sample",
        "name": "Alex",
        "now": NOW.isoformat(),
        "can_control": True,
        "status": "counting",
        "presence": "present",
        "work_state": "auto",
        "current_work_state": "normal",
        "profile": "balanced",
        "routines": [],
        "sitting_assumed": False,
        "has_work_hours": False,
        "call_until": None,
        "reminder": None,
        "after_rest": False,
        "rest_only": False,
        "rooms": [],
        "looked_after": [],
        "timer_ends": None,
        "sitting_since": at("15:15"),
        "next_reminder": at("16:05"),
        "reminder_due": False,
        "snoozed_until": None,
        "missing": [],
        "status_until": None,
        "decided_by": signal("Chair"),
        "stuck": None,
        "today": working_day(),
        "stretch": None,
        "rest": None,
    } | changes


def stretching(cue="reach", language="en"):
    cues = language_file(language)["cues"]
    index = list(cues).index(cue) % 7
    elapsed = 17 + 45 * index
    return desk(
        status="stretching",
        stretch={
            "routine": "seated" if cue.startswith("seated") else "standing",
            "index": index,
            "count": 7,
            "message": cues[cue],
            "note": None,
            "language": language,
            "figure": cue,
            "cue_started": after(-17),
            "paused_at": None,
            "cue_ends": after(min(28, 300 - elapsed)),
            "started": after(-elapsed),
            "ends": after(300 - elapsed),
        },
    )


def resting(language="en", *, open_ended=False):
    lines = language_file(language)["lines"]
    return desk(
        status="quiet",
        rest={
            "ends": after(14 * 86400) if open_ended else at("23:30"),
            "open_ended": open_ended,
            "asleep_until": None,
            "rooms": [],
            "carer": None,
            "next_sip": at("17:30"),
            "recap": [
                lines["recap_lights_other"].format(count=4, percent=25),
                lines["recap_players_other"].format(count=2),
                lines["recap_cap"].format(percent=20),
            ],
        },
    )


def looked_after(language="en"):
    view = resting(language)
    carer = {"phone": "mobile_app_pixel", "gets_sips": True}
    more = {"asleep_until": at("18:30"), "rooms": ["Mia's room"], "carer": carer}
    return view | {"name": "Mia", "rest_only": True, "rest": view["rest"] | more}
