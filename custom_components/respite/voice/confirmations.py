"""The reply to a command. It says what was really set, and promises no more."""

from datetime import datetime
from typing import NamedTuple

from ..core import commands
from ..core.person import Person
from ..core.rest import day
from ..core.turn import Turn
from ..core.vocabulary import SipChannel, Status, WorkState
from .replies import ReplyWriter
from .understanding.requests import Ask, Request

_WHY_NO_REMINDER = {
    **dict.fromkeys((Status.OFF, Status.PAUSED, Status.DAY_OFF), "snooze_while_off"),
    Status.QUIET: "snooze_while_quiet",
    Status.OFF_HOURS: "snooze_off_hours",
}


class Done(NamedTuple):
    """A command that was given `at` some moment, and the person around it."""

    request: Request
    command: commands.Command
    before: Person
    after: Person
    turn: Turn
    at: datetime


def confirmation(done: Done, line: str | None, replies: ReplyWriter) -> str:
    """Return the reply. `line` is what the routine itself would say first."""
    rest, controls = done.after.rest, done.after.desk.controls
    state_ends = controls.stated.until if controls.stated else None
    match done.command:
        case commands.StartStretch() if running := done.before.stretch:
            return line or replies.say(
                "okay" if running.paused_at else "already_stretching"
            )
        case commands.SetWorkState(remind_at_end=True):
            return _of_timer(done, controls.timer_ends, replies)
        case commands.CheckOnMe():
            return _of_check_in(done, replies)
        case commands.Snooze() if controls.snoozed_until:
            return _of_snooze(done, controls.snoozed_until, replies)
        case commands.ExtendRest() | commands.ExtendQuietHours():
            return _of_extension(done, replies)
        case commands.PauseReminders() if controls.paused_until:
            return _lasting("pause_reminders", done, controls.paused_until, replies)
        case commands.StartQuietHours() | commands.StartNap():
            return _of_quiet(done, replies)
        case commands.StartRest(duration, until) if rest and (duration or until):
            more = [_lasting("quiet", done, rest.ends, replies)]
        case commands.SetWorkState(state, duration, until) if state_ends and (
            duration or until or state is WorkState.MEETING
        ):
            more = [_lasting("lasting", done, state_ends, replies)]
        case _:
            more = []
    return replies.joined(_of_start(done.request, line, replies), *more)


def _of_start(request: Request, line: str | None, replies: ReplyWriter) -> str:
    if request.area:
        key = "rest_in_open_ended" if request.open_ended else "rest_in"
        return replies.say(key, area=request.area.name)
    if request.open_ended:
        return replies.say("rest_open_ended")
    if profile := request.choices.get("profile"):
        return replies.say(request.ask, profile=replies.words["profiles"][profile])
    is_plain = request.ask in (Ask.RESUME_STRETCH, Ask.DISMISS_REMINDER, Ask.STOP_NAP)
    return line or replies.say("okay" if is_plain else request.ask)


def _lasting(key: str, done: Done, end: datetime, replies: ReplyWriter) -> str:
    """Give an end as it was asked for: a time for a time, and else a length."""
    if done.request.until:
        return replies.say(f"{key}_until", time=replies.moment(end))
    return replies.say(f"{key}_for", duration=replies.duration(end - done.at))


def _of_check_in(done: Done, replies: ReplyWriter) -> str:
    settings, rest = done.turn.settings, done.after.rest
    by_phone = settings.hydration_channel is SipChannel.PHONE
    is_spoken = not by_phone and day.speaker_of(rest, settings)
    at = rest and day.sip_ahead(rest, done.turn, done.after.quiet.asleep_until)
    if rest and at and (is_spoken or settings.phone or rest.carer):
        return replies.say("check_on_me", time=replies.moment(at))
    return replies.say("no_check_in")


def _of_extension(done: Done, replies: ReplyWriter) -> str:
    before, rest = done.before.rest, done.after.rest
    end = rest.ends if rest else done.after.quiet.until
    if end is None or (rest and rest.open_ended):
        return replies.say("rest_open_ended")
    if done.request.until or not before:
        return replies.say("quiet_until", time=replies.moment(end))
    return replies.say("extend_rest_for", duration=replies.duration(end - before.ends))


def _of_quiet(done: Done, replies: ReplyWriter) -> str:
    quiet = done.after.quiet
    if isinstance(done.command, commands.StartNap) and quiet.asleep_until:
        return replies.say("quiet_until", time=replies.moment(quiet.asleep_until))
    return _lasting("quiet", done, quiet.until or done.at, replies)


def _of_timer(done: Done, end: datetime | None, replies: ReplyWriter) -> str:
    if end is None:
        return replies.say("snooze_while_quiet")
    return _lasting("snooze", done, end, replies)


def _of_snooze(done: Done, end: datetime, replies: ReplyWriter) -> str:
    if done.after.desk_status.next_reminder == end:
        return _lasting("snooze", done, end, replies)
    if why := _WHY_NO_REMINDER.get(done.after.desk_status.status):
        return replies.say(why)
    return _lasting("no_reminder", done, end, replies)
