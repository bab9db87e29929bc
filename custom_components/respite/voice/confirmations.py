"""The reply to a request that was obeyed. It says what was really set."""

from dataclasses import dataclass
from datetime import datetime

from ..core import commands, promises
from ..core.person import Person
from ..core.turn import Turn
from ..core.vocabulary import Status
from .replies import ReplyWriter
from .understanding.requests import Ask, Request

_WHY_NONE = {
    **dict.fromkeys((Status.OFF, Status.PAUSED, Status.DAY_OFF), "snooze_while_off"),
    Status.QUIET: "snooze_while_quiet",
    Status.OFF_HOURS: "snooze_off_hours",
}


@dataclass(frozen=True, slots=True)
class Done:
    """A command that was given `at` some moment, and the person around it."""

    request: Request
    command: commands.Command
    before: Person
    after: Person
    turn: Turn
    at: datetime


def confirmation(done: Done, line: str | None, replies: ReplyWriter) -> str:
    """Return the reply. `line` is what the routine itself would say first."""
    request, end = done.request, promises.end_set_by(done.command, done.after)
    match request.ask:
        case Ask.CHECK_ON_ME:
            at = promises.check_in_at(done.after, done.turn)
            return (
                replies.say("check_on_me", time=replies.moment(at))
                if at
                else replies.say("no_check_in")
            )
        case Ask.SNOOZE if end:
            return _of_snooze(done, end, replies)
        case Ask.EXTEND_REST | Ask.EXTEND_QUIET:
            return _of_extension(done, end, replies)
        case Ask.PAUSE_REMINDERS if end:
            return _lasting("pause_reminders", done, end, replies)
        case Ask.START_QUIET_HOURS if end:
            return _lasting("quiet", done, end, replies)
    start = _of_start(request, line, replies)
    subject = "quiet" if request.plain_ask is Ask.START_REST else "lasting"
    return (
        replies.joined(start, _lasting(subject, done, end, replies)) if end else start
    )


def _of_start(request: Request, line: str | None, replies: ReplyWriter) -> str:
    if request.area:
        key = "rest_in_open_ended" if request.open_ended else "rest_in"
        return replies.say(key, area=request.area.name)
    if request.open_ended:
        return replies.say("rest_open_ended")
    if profile := request.choices.get("profile"):
        return replies.say(request.ask, profile=replies.profile(profile))
    return line or replies.say(request.ask)


def _lasting(key: str, done: Done, end: datetime, replies: ReplyWriter) -> str:
    """Give an end as it was asked for: a time for a time, and else a length."""
    if done.request.until:
        return replies.say(f"{key}_until", time=replies.moment(end))
    return replies.say(f"{key}_for", duration=replies.duration(end - done.at))


def _of_extension(done: Done, end: datetime | None, replies: ReplyWriter) -> str:
    if end is None:
        return replies.say("rest_open_ended")
    if done.request.until or not (rest := done.before.rest):
        return replies.say("quiet_until", time=replies.moment(end))
    return replies.say("extend_rest_for", duration=replies.duration(end - rest.ends))


def _of_snooze(done: Done, end: datetime, replies: ReplyWriter) -> str:
    if done.after.desk_status.next_reminder == end:
        return _lasting("snooze", done, end, replies)
    if why := _WHY_NONE.get(done.after.desk_status.status):
        return replies.say(why)
    return _lasting("no_reminder", done, end, replies)
