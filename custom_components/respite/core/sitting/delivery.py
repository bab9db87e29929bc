"""Getting a sit reminder to the person."""

from dataclasses import replace

from ..effects import Dismiss, FireEvent, Notify, Purpose, Reminder, Say, SayOutcome
from ..phrasebook import as_text
from ..times import whole_minutes
from ..turn import Turn
from ..vocabulary import Button, Category, Channel, EventType, Level, Status
from . import ladder, wording
from .controls import call_began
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
            rotation, level, rhythm.profile, around.state, turn.settings.tone
        )
    minutes = whole_minutes(now - sit.since)
    rotation, lines = wording.next_lines(rotation, category, minutes, turn)

    in_meeting = around.status is Status.MEETING
    desk = ladder.climb(around.desk, sit, level, now, in_meeting=in_meeting)
    desk = replace(desk, rotation=rotation)
    say = Say(
        purpose=Purpose.REMINDER,
        run=token(desk),
        speaker=turn.settings.speaker,
        lines=lines,
        reminder=Reminder(level, category, minutes),
    )
    silent = turn.settings.reminder_channel is Channel.SILENT
    if silent or moment.silent or call_began(turn) or not say.speaker:
        return conclude(desk, SayOutcome(say, heard=False), turn)
    turn.emit(say)
    return desk


def conclude(desk: Desk, outcome: SayOutcome, turn: Turn) -> Desk:
    """Tell of a reminder, and write it down unless hearing it was enough."""
    say, sit = outcome.say, desk.sit
    assert sit
    assert say.reminder
    channel = turn.settings.reminder_channel if outcome.heard else Channel.SILENT
    message = as_text(say.lines)
    if written := channel is not Channel.SPEECH:
        turn.emit(
            Notify(
                purpose=Purpose.REMINDER,
                title=turn.text("reminder_title"),
                message=message,
                buttons={button: turn.text(f"button_{button}") for button in Button},
                token=say.run,
            )
        )
    elif sit.notified:
        # The one that still shows is out of date, and its buttons with it.
        turn.emit(Dismiss(Purpose.REMINDER))
    turn.emit(
        FireEvent(
            EventType.REMINDER,
            {
                "level": say.reminder.level.value,
                "category": say.reminder.category.value,
                "message": message,
                "channel": channel.value,
                "sitting_minutes": say.reminder.sitting_minutes,
            },
        )
    )
    return replace(desk, sit=replace(sit, notified=written))


def token(desk: Desk) -> str:
    """Name the latest reminder of this sit, so that older ones can be told apart."""
    if desk.sit and desk.sit.sent and desk.last_reminder:
        return str(int(desk.last_reminder.timestamp()))
    return ""
