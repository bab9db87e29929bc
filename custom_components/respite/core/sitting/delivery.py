"""Getting a sit reminder to the person."""

from dataclasses import replace

from .. import lines
from ..effects import Dismiss, FireEvent, Purpose, SayOutcome
from ..phrasebook import as_text
from ..times import whole_minutes
from ..turn import Turn
from ..vocabulary import Category, Channel, EventType, Level, Status
from . import ladder, sits, wording
from .moment import Circumstances, Moment
from .sits import Desk


def send(around: Circumstances, moment: Moment, turn: Turn) -> Desk:
    """Word the reminder and send it."""
    sit, rhythm, now = around.sit, around.rhythm, turn.now
    # One that a breakpoint releases early keeps the level that it would have had.
    early = moment.occasion is not Category.BEFORE_MEETING
    level = ladder.level_at(sit, rhythm, max(now, around.due) if early else now)
    rotation = around.desk.rotation
    if moment.occasion and level is not Level.FIRM:
        category = moment.occasion
    else:
        rotation, category = wording.next_category(
            rotation, level, rhythm, around.state, turn.settings
        )
    minutes = whole_minutes(now - sit.since)
    rotation, words = wording.next_lines(rotation, category, minutes, turn)

    in_meeting = around.status is Status.MEETING
    desk = ladder.climb(around.desk, sit, level, now, in_meeting=in_meeting)
    desk = replace(desk, rotation=rotation)
    say = lines.say(Purpose.REMINDER, turn.settings.speaker, words, turn, token(desk))
    details: dict[str, str | int] = {"level": level.value, "category": category.value}
    say = replace(say, details=details | {"sitting_minutes": minutes})
    if moment.silent or desk.controls.call(turn) or not say.speaker:
        return conclude(desk, SayOutcome(say, heard=False), turn)
    turn.emit(say)
    return desk


def conclude(desk: Desk, outcome: SayOutcome, turn: Turn) -> Desk:
    """Tell of a reminder, and write it down unless hearing it was enough."""
    say, sit = outcome.say, desk.sit
    assert sit
    channel = turn.settings.reminder_channel if outcome.heard else Channel.SILENT
    written = lines.follow_up(outcome, turn)
    if sit.notified and not written:
        # The one that still shows is out of date, and its buttons with it.
        turn.emit(Dismiss(Purpose.REMINDER))
    sent = {"message": as_text(say.lines), "channel": channel.value}
    turn.emit(FireEvent(EventType.REMINDER, {**say.details, **sent}))
    desk = replace(desk, sit=replace(sit, notified=written))
    return sits.assume_break(desk, turn) if turn.settings.assumes_breaks else desk


def token(desk: Desk) -> str:
    """Name the latest reminder of this sit, so that older ones can be told apart."""
    if (
        desk.sit
        and (desk.sit.sent or desk.sit.assumed or desk.sit.notified)
        and desk.last_reminder
    ):
        return str(int(desk.last_reminder.timestamp()))
    return ""
