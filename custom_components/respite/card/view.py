"""A person as the card shows them."""

from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant, callback

from ..coach import Coach
from ..core.person import Person
from ..core.report import quiet_ends, signals_of_note, stated_call_until, status_until
from ..core.sensing.browser import BROWSER
from ..core.sensing.states import timestamp
from ..core.sitting import delivery, timer
from ..core.specs import Permission
from ..core.stretch import Stretch, cue_lines, note
from ..core.turn import Turn
from ..core.vocabulary import Status
from ..dispatch.access import Caller
from ..home.speech.trial import async_lack
from .rest import async_looked_after, async_resting, async_rooms_to_rest_in


@callback
def async_view(coach: Coach, viewer: Caller, language: str | None) -> dict[str, Any]:
    """Return all that this user may see, with the recap in their language."""
    person, report, turn = coach.person, coach.report, coach.async_turn()
    may_know = viewer.may(Permission.KNOW_OF_REST, coach)
    rest = person.rest if may_know else None
    language = turn.phrasebooks.match(language or "") or turn.language()
    controls = person.desk.controls
    decided_by, stuck = signals_of_note(person)
    can_control = viewer.may(Permission.CONTROL, coach)
    is_shown = delivery.awaits_answer(person)
    return {
        "available": True,
        "config_entry_id": coach.entry.entry_id,
        "name": coach.entry.title,
        "now": turn.now,
        "can_control": can_control,
        "status": report.status,
        "presence": report.presence,
        "work_state": report.work_state,
        "current_work_state": report.current_work_state,
        "profile": report.profile,
        "routines": [saved.name for saved in coach.settings.routines if can_control],
        "sitting_assumed": not coach.settings.has_sensors,
        "sitting_since": report.sitting_since,
        "next_reminder": report.next_reminder,
        "reminder_due": person.desk_status.overdue,
        "snoozed_until": None if person.is_quiet else controls.snoozed_until,
        "call_until": None if person.is_quiet else stated_call_until(person),
        "reminder": {"message": person.desk_status.reminder_text} if is_shown else None,
        "timer_ends": timer.rings_at(person.desk),
        "has_work_hours": coach.settings.has_work_hours,
        "missing": [] if coach.settings.rest_only else _missing(coach, turn),
        "status_until": _until(coach, turn, may_know=may_know),
        "decided_by": _signal(coach.hass, decided_by),
        "stuck": _signal(coach.hass, stuck),
        "today": _today(person, turn.now),
        "stretch": person.stretch and _stretch(person.stretch, turn),
        "rest": rest and async_resting(coach, rest, viewer, language, turn),
        "after_rest": may_know and person.after_rest is not None,
        "rest_only": coach.settings.rest_only,
        "rooms": async_rooms_to_rest_in(coach, turn) if can_control else [],
        "looked_after": async_looked_after(coach, viewer),
    }


def without_running_time(view: dict[str, Any]) -> dict[str, Any]:
    """Return a view without what the card counts on by itself."""
    today = view.get("today", {}) | {"sitting_minutes": 0, "longest_sit_minutes": 0}
    return view | {"now": None, "today": today}


def _until(coach: Coach, turn: Turn, *, may_know: bool) -> datetime | None:
    if coach.report.status is not Status.QUIET:
        return status_until(coach.person)
    # If others saw ends, quiet hours with none would give a sick day away.
    if not may_know:
        return None
    schedule = coach.hass.states.get(coach.settings.quiet_schedule or "")
    turns = timestamp(str(schedule.attributes.get("next_event"))) if schedule else None
    return quiet_ends(coach.person, turns, turn)


def _missing(coach: Coach, turn: Turn) -> list[str]:
    """Return what set-up has left undone."""
    settings = coach.settings
    has_browser = coach.browsers.async_leading(turn.now) is not None
    lacks = {
        "signal": not (settings.can_count or has_browser),
        "speaker": not (settings.speaker or settings.phone or has_browser),
        "voice": async_lack(coach.hass, turn.phrasebooks, settings) is not None,
    }
    return [name for name, is_lacking in lacks.items() if is_lacking]


def _signal(hass: HomeAssistant, entity_id: str | None) -> dict[str, Any] | None:
    if entity_id == BROWSER:
        # The card has a name for it in the viewer's language.
        return {"entity_id": None, "name": None}
    state = hass.states.get(entity_id or "")
    return {"entity_id": state.entity_id, "name": state.name} if state else None


def _today(person: Person, now: datetime) -> dict[str, Any]:
    today, sit = person.desk.today, person.desk.sit
    so_far = person.today_so_far(now)
    spans: list[dict[str, Any]] = []
    for kind, finished, since in (
        ("sitting", today.sits, sit.since if sit else None),
        ("meeting", today.meetings, person.desk_status.meetings.since),
    ):
        spans += [{"kind": kind, "start": s.start, "end": s.end} for s in finished]
        if since:
            spans.append(
                {"kind": kind, "start": max(since, today.day.start), "end": None}
            )
    return {
        "sitting_minutes": so_far.sitting_seconds / 60,
        "breaks": today.break_count,
        "longest_sit_minutes": so_far.longest_seconds / 60,
        "spans": spans,
        "marks": [
            *({"kind": "break", "at": at} for at in today.breaks),
            *({"kind": "reminder", "at": at} for at in today.reminders),
        ],
    }


def _stretch(stretch: Stretch, turn: Turn) -> dict[str, Any]:
    index = stretch.index
    return {
        "routine": stretch.routine,
        "index": index,
        "count": len(stretch.cues),
        "message": cue_lines(stretch, index, turn)[0].text,
        "note": note(stretch, turn),
        "language": stretch.language,
        "figure": stretch.cues[index].key,
        "cue_started": stretch.cue_starts(index),
        "cue_ends": stretch.cue_starts(index + 1),
        "paused_at": stretch.paused_at,
        "started": stretch.started,
        "ends": stretch.ends,
    }
