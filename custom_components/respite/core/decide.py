"""The rules between a person's routines: from state, input and time to new state."""

from dataclasses import replace
from datetime import datetime

from . import (
    announcing,
    commands as ask,
    effects as do,
    lines,
    quiet,
    routines,
    stretch,
)
from .effects import NotifyOutcome, Outcome, Purpose
from .exercises import AVOIDABLE, EXERCISES
from .person import Person, Routines, SavedPerson
from .rest import after, day as rest
from .rest.after import AfterRest
from .sensing import whereabouts
from .sitting import controls, delivery, nudges, schedule, sits, timer, today
from .sitting.desk import Desk, DeskStatus
from .specs import RefusedError, with_length
from .stretch import Stretch
from .times import MINUTE
from .turn import Turn
from .vocabulary import Button, EndReason, Presence, WorkState

_BUTTONS: dict[Button, ask.Command] = {
    Button.STRETCH: ask.StartStretch(),
    Button.SNOOZE: ask.Snooze(),
    Button.DONE: ask.LogBreak(),
    Button.SKIP: ask.SkipCue(),
    Button.STOP: ask.StopStretch(),
    Button.PAUSE: ask.PauseStretch(),
    Button.RESUME: ask.ResumeStretch(),
    Button.YES: ask.StopRest(),
    Button.MORE: ask.StartRest(again=True),
}
_ABOUT_REST = (
    ask.StartRest,
    ask.StopRest,
    ask.ExtendRest,
    ask.CheckOnMe,
    ask.StopSips,
    ask.SendSips,
)
_ABOUT_QUIET = (
    ask.StartQuietHours,
    ask.ExtendQuietHours,
    ask.StopQuietHours,
    ask.StartNap,
    ask.StopNap,
)
_STEERING = (
    ask.SkipCue,
    ask.PauseStretch,
    ask.ResumeStretch,
    ask.RepeatCue,
    ask.AvoidExercise,
)


def restore(saved: SavedPerson, saved_routines: Routines, turn: Turn) -> Person:
    """Pick up after a start or a reload."""
    desk, (running, resting, last) = (saved.desk or Desk()).copy(), saved_routines
    sits.resume(desk, saved.stopped_at, turn)
    call = desk.controls.call(turn)
    person = Person(desk, saved.quiet, None, resting, last, call=call)
    person.named_ends = person.ends
    person.seen_despite_position = turn.now if saved.position_is_stuck else None
    if resting and not resting.fits(turn.phrasebooks):
        rest.stop(resting, None, turn)
        person.rest = None
    elif resting and turn.now < resting.over_at:
        turn.emit(rest.holds_of(resting, turn.settings)._replace(resumed=True))
    if running:
        person.stretch = stretch.resume(running, turn, on_call=call is not None)
        # Only a call that began after the stretch was asked for is news, and ends it.
        # A restart makes every sensor look new, and a silent stretch disturbs no call.
        if call and call.began and call.began > running.started and not running.silent:
            person.call = None
    return follow_time_zone(person, turn)


def before_stopping(before: Person, now: datetime) -> Person:
    """Put the meeting under way on today's timeline, as only that is saved."""
    person = before.copy()
    if since := person.desk_status.meetings.since:
        person.desk.today = person.desk.today.with_meeting(since, now)
    return person


def follow_time_zone(person: Person, turn: Turn) -> Person:
    """Take a turn in a home whose time zone may have changed."""
    desk = replace(person.desk, today=today.in_zone(person.desk.today, turn))
    return advance(replace(person, desk=desk), None, turn)


def advance(before: Person, event: ask.Command | Outcome | None, turn: Turn) -> Person:
    """Take a command, an outcome or just the time and the signals into account."""
    seen = whereabouts.seen_despite_position(before.seen_despite_position, turn)
    turn.signals.position_is_stuck = seen is not None
    if before.down_since:
        before = _after_downtime(before, before.down_since, turn)
    person = before.copy()
    person.seen_despite_position, person.at_home = seen, whereabouts.is_home(turn)
    _catch_up(person, turn)
    if isinstance(event, ask.Command):
        _carry_out(person, with_length(event, turn.now), turn)
        named = (*person.named_ends, getattr(event, "until", None))
        person.named_ends = tuple(end for end in person.ends if end in named)
    elif event:
        _note_outcome(person, event, turn)
    if event:
        _catch_up(person, turn)
    delivery.advance(person, turn, is_breakpoint=isinstance(event, ask.MarkBreakpoint))
    is_meeting = person.desk_status.state is WorkState.MEETING
    person.in_meeting = is_meeting and _may_be_at_desk(person, turn)
    return person


def _may_be_at_desk(person: Person, turn: Turn) -> bool:
    desk, reading = person.desk, person.desk_status.reading
    if desk.sit or desk.standing_since or whereabouts.desk_is_in_use(turn):
        return True
    is_away = reading and reading.decided and reading.presence is Presence.AWAY
    return person.at_home and not is_away


def _after_downtime(before: Person, since: datetime, turn: Turn) -> Person:
    """Go on as if Home Assistant had been stopped."""
    person = before_stopping(before, since)
    sits.resume(person.desk, since, turn)
    if person.stretch:
        person.stretch = stretch.resume(person.stretch, turn, on_call=bool(person.call))
    person.desk_status, person.down_since = DeskStatus(), None
    return person


def _catch_up(person: Person, turn: Turn) -> None:
    """Bring every routine up to now. Doing so twice changes nothing more."""
    desk = person.desk
    desk.today = today.current(desk.today, turn)
    desk.controls = controls.expire(desk.controls, turn)

    was_on_call, person.call = person.call, desk.controls.call(turn)
    if person.stretch:
        person.stretch = _count_as_break(person, person.stretch, turn)
    if person.call and not was_on_call:
        turn.emit(*map(do.CancelSpeech, lines.UNASKED))
        stretch.interrupt(person.stretch, EndReason.CALL, turn)
        person.stretch = None
    if running := person.stretch:
        person.stretch = stretch.advance(running, turn)
        if going := person.stretch:
            desk.exercised = routines.with_done(desk.exercised, going.cues[going.index])
        not_done = running.started_during_call or running.is_mostly_skipped
        if not (going or running.paused_at or running.counted_as_break or not_done):
            desk.today = desk.today.with_stretch()

    was_quiet = person.in_quiet_hours
    person.quiet, person.in_quiet_hours = quiet.advance(person.quiet, turn)
    if person.after_rest and person.in_quiet_hours and not was_quiet:
        after.keep_dim(person.after_rest, turn)
    _catch_up_rest(person, turn)
    is_quiet = person.in_quiet_hours or bool(person.rest and person.rest.quiet)
    timer.expire(desk, turn, is_quiet=is_quiet)
    if is_quiet is not person.is_quiet:
        person.is_quiet = is_quiet
        if is_quiet:
            turn.emit(
                do.TakeHolds(purpose=Purpose.QUIET),
                do.CancelSpeech(Purpose.ANNOUNCEMENT),
            )
        else:
            turn.emit(do.ReleaseHolds(purpose=Purpose.QUIET))


def _catch_up_rest(person: Person, turn: Turn) -> None:
    if resting := person.rest:
        person.rest = rest.advance(resting, turn, leave_alone=person.wants_no_sip)
        person.after_rest = None if person.rest else AfterRest(resting)
    if person.after_rest and not turn.is_before(person.after_rest.ends):
        person.note_back(turn)


def _count_as_break(person: Person, running: Stretch, turn: Turn) -> Stretch:
    counts_at = running.started + turn.settings.break_minutes * MINUTE
    can_count = not (
        running.counted_as_break or running.started_during_call or running.paused_at
    )
    if not can_count or counts_at > running.ends or turn.is_before(counts_at):
        return running
    # Where a sensor has seen them leave, their absence has been counted already.
    desk, reading = person.desk, person.desk_status.reading
    if desk.sit or not (turn.settings.has_sensors or (reading and reading.signal)):
        sits.take_break(desk, running.started, turn)
    desk.today = desk.today.with_stretch()
    return replace(running, counted_as_break=True)


def _carry_out(person: Person, command: ask.Command, turn: Turn) -> None:
    match command:
        case ask.TapButton(button, token):
            run = person.stretch and person.stretch.run
            back = person.after_rest and after.TOKEN
            if token and token in (delivery.token(person.desk), run, back):
                _tap(person, button, turn)
        case ask.SayReply(line, satellite):
            turn.emit(lines.say(Purpose.REPLY, satellite, (line,), turn))
        case ask.Announce():
            person.announced = announcing.count(person.announced, command, turn)
            speaker = rest.speaker_of(person.rest, turn.settings)
            announcing.announce(
                command, speaker, turn, wants_silence=person.wants_silence
            )
        case _ if isinstance(command, _ABOUT_REST):
            _change_rest(person, command, turn)
        case _ if isinstance(command, _ABOUT_QUIET):
            _change_quiet(person, command, turn)
        case _ if isinstance(command, _STEERING):
            person.stretch = person.stretch and _steer(person.stretch, command, turn)
        case _ if not isinstance(command, ask.MarkBreakpoint):
            _change_work(person, command, turn)


def _tap(person: Person, button: Button, turn: Turn) -> None:
    try:
        _carry_out(person, _BUTTONS[button], turn)
    except RefusedError as err:
        # A notification has no other way to tell.
        why = turn.fixed_lines(err.key, turn.language())
        notice = lines.notice_of(lines.say(Purpose.NUDGE, None, why, turn), turn)
        turn.emit(notice._replace(title=turn.text("stretch_title")))


def _change_rest(person: Person, command: ask.Command, turn: Turn) -> None:
    if isinstance(command, ask.StartRest):
        renewed = person.rest is not None
        # Its ceilings come first, so that nothing rises as the stretch lets go.
        last = person.after_rest.rest if person.after_rest else None
        person.rest = rest.start(person.rest, last, command, turn)
        person.note_back(turn)
        # The event is recorded, so its reason must not give the sick day away.
        stretch.interrupt(person.stretch, EndReason.STOPPED, turn)
        person.stretch = None
        if command.nap:
            person.quiet = quiet.start_nap(person.quiet, None, turn)
        # Someone who is looked after has not asked, and may be asleep.
        silent = bool(
            person.call or person.quiet.asleep_until or turn.settings.rest_only
        )
        rest.acknowledge(
            person.rest, command.voice, turn, renewed=renewed, silent=silent
        )
    elif isinstance(command, ask.StopRest):
        rest.stop(person.rest, command.voice, turn)
        person.rest, person.quiet = None, person.quiet._replace(asleep_until=None)
        person.note_back(turn)
    elif person.rest is None:
        raise RefusedError("not_resting")
    elif isinstance(command, ask.ExtendRest):
        person.rest = rest.extend(person.rest, command, turn)
    elif isinstance(command, ask.StopSips):
        person.rest = rest.send_sips(person.rest, person.rest.carer, turn, sips=False)
    elif isinstance(command, ask.SendSips):
        person.rest = rest.send_sips(person.rest, command.phone, turn, sips=True)
    else:
        person.rest = replace(person.rest, check_in=True)


def _change_quiet(person: Person, command: ask.Command, turn: Turn) -> None:
    match command:
        case ask.StartNap(duration):
            person.quiet = quiet.start_nap(person.quiet, duration, turn)
            turn.emit(*map(do.CancelSpeech, lines.UNASKED))
            stretch.interrupt(person.stretch, EndReason.STOPPED, turn)
            person.stretch = None
        case ask.StopNap():
            person.quiet = person.quiet._replace(asleep_until=None)
        case ask.ExtendQuietHours(duration, until) if person.rest:
            person.rest = rest.extend(
                person.rest, ask.ExtendRest(duration, until), turn
            )
        case ask.ExtendQuietHours(duration, None):
            person.quiet = quiet.extend(person.quiet, duration, turn)
        case ask.StartQuietHours(duration) | ask.ExtendQuietHours(duration):
            person.quiet = quiet.start(person.quiet, duration, turn)
        case _:
            person.quiet = quiet.stop(person.quiet, turn)
            person.rest = person.rest and replace(person.rest, quiet=False)


def _change_work(person: Person, command: ask.Command, turn: Turn) -> None:
    """Carry out a command about a stretch or about reminders."""
    desk = person.desk
    # It shows a real person behind a sensor that may have seemed stuck.
    desk.sit = desk.sit and desk.sit._replace(unanswered=0)
    if not isinstance(command, ask.SetProfile):
        delivery.take_away(person, turn)
    if _shows_them_back(command):
        person.note_back(turn)
    match command:
        case ask.StartStretch():
            if command.voice or command.in_browser:
                person.quiet = person.quiet._replace(asleep_until=None)
            # An automation's is as silent in a nap as in a call.
            on_call = bool(person.call or person.quiet.asleep_until)
            person.stretch = stretch.start(
                person.stretch, command, desk.exercised, turn, on_call=on_call
            )
        case ask.StopStretch(voice):
            stretch.stop(person.stretch, voice, turn)
            person.stretch = None
        case ask.DismissReminder():
            pass
        case ask.LogBreak():
            sits.log_break(desk, turn)
        case ask.SetProfile(profile):
            turn.settings = replace(turn.settings, profile=profile)
            turn.emit(do.SaveOption("profile", profile.value))
        case _:
            if isinstance(command, ask.Snooze) and desk.sit:
                due = None if command.duration else person.desk_status.next_reminder
                desk.sit = schedule.snoozed(desk.sit, due, turn.now)
            desk.controls = controls.apply(desk.controls, command, turn)


def _shows_them_back(command: ask.Command) -> bool:
    match command:
        case ask.SwitchReminders(on=True) | ask.SetWorkState(remind_at_end=True):
            return True
        case ask.SetWorkState(state=WorkState.NORMAL):
            return True
    return isinstance(command, ask.StartStretch | ask.ResumeReminders | ask.LogBreak)


def _steer(running: Stretch, command: ask.Command, turn: Turn) -> Stretch:
    match command:
        case ask.PauseStretch():
            return stretch.pause(running, turn)
        case ask.ResumeStretch():
            return stretch.unpause(running, turn)
        case ask.RepeatCue(voice):
            return stretch.repeat(running, voice, turn)
        case ask.AvoidExercise():
            if (key := running.cues[running.index].key) is None:
                raise RefusedError("not_an_exercise")
            avoided = {*turn.settings.stretch_avoid, EXERCISES[key].name}
            names = [str(each) for each in AVOIDABLE if each in avoided]
            turn.settings = replace(turn.settings, stretch_avoid=tuple(names))
            turn.emit(do.SaveOption("stretch_avoid", names))
    return stretch.skip(running, turn)


def _note_outcome(person: Person, outcome: Outcome, turn: Turn) -> None:
    if isinstance(outcome, NotifyOutcome) or outcome.say.purpose is Purpose.SIP:
        if person.rest:
            person.rest = rest.note_sip(
                person.rest, outcome, turn, leave_alone=person.wants_no_sip
            )
        return
    match outcome.say.purpose:
        case Purpose.REMINDER:
            delivery.note_outcome(person.desk, person.desk_status, outcome, turn)
        case Purpose.NUDGE:
            if outcome.heard or person.desk_status.takes_nudges:
                nudges.deliver(outcome, turn)
        case Purpose.STRETCH:
            running = person.stretch
            person.stretch = running and stretch.note_cue(running, outcome, turn)
        case _:
            lines.write_down(outcome, turn, wants_silence=person.wants_silence)
