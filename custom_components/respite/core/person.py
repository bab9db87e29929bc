"""One person's whole state, and the rules between their routines."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from . import announcing, commands as ask, effects as do, lines, quiet, stretch
from .effects import NotifyOutcome, Outcome, Purpose
from .lines import Bystander
from .quiet import QuietHours
from .rest import day as rest
from .rest.day import Rest
from .sensing import whereabouts
from .sensing.calls import Call
from .sitting import controls, delivery, ladder, nudges, reminders, sits, today
from .sitting.reminders import DeskStatus, OtherRoutines
from .sitting.sits import Desk
from .sitting.today import Today
from .specs import RefusedError, with_length
from .stretch import Stretch
from .times import MINUTE, Span
from .turn import Turn
from .vocabulary import Button, EndReason, Presence, WorkState

_BUTTONS: dict[Button, ask.Command] = {
    Button.STRETCH: ask.StartStretch(),
    Button.SNOOZE: ask.Snooze(),
    Button.DONE: ask.LogBreak(),
    Button.SKIP: ask.SkipCue(),
    Button.STOP: ask.StopStretch(),
}


@dataclass(frozen=True, slots=True)
class SavedPerson:
    """What is kept in the config entry. `stopped_at` is set only by a clean stop.

    `calls` are those that sensors last showed, and `groups` the members that each
    group in `never_touch` last listed.
    """

    desk: Desk | None = None
    quiet: QuietHours = field(default_factory=QuietHours)
    stopped_at: datetime | None = None
    calls: Mapping[str, Span] = field(default_factory=dict)
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    position_is_stuck: bool = False


@dataclass(frozen=True, slots=True)
class Routines:
    """What is kept in the Store, and only while it runs."""

    stretch: Stretch | None = None
    rest: Rest | None = None


@dataclass(slots=True)
class Person:
    """The state. A turn changes a copy, never the one that it was given."""

    desk: Desk
    quiet: QuietHours
    stretch: Stretch | None
    rest: Rest | None
    desk_status: DeskStatus = field(default_factory=DeskStatus)
    # Their own quiet hours, and then those or a sick day's.
    in_quiet_hours: bool = False
    is_quiet: bool | None = None
    call: Call | None = None
    announced: announcing.Recent = ()
    at_home: bool = True
    # A meeting is on, and nothing shows that they are not at the desk.
    in_meeting: bool = False
    seen_despite_position: datetime | None = None
    # Ends that are times of day and not lengths, and so stay if the clock is set back.
    named_ends: tuple[datetime, ...] = ()
    # The clock has jumped forward from this moment, since the last turn.
    down_since: datetime | None = None

    @property
    def ends(self) -> tuple[datetime, ...]:
        """When each thing that they asked for ends."""
        said, resting = self.desk.controls, self.rest.ends if self.rest else None
        pauses = (said.paused_until, said.snoozed_until, said.day_off_until)
        stated = said.stated.until if said.stated else None
        return tuple(filter(None, (*pauses, stated, self.quiet.until, resting)))

    def today_so_far(self, now: datetime) -> Today:
        """Return today's figures, with the sit and the stand that are under way."""
        day, sit, stood = self.desk.today, self.desk.sit, self.desk.standing_since
        day = day.with_sit(sit.since, now) if sit else day
        return day.with_standing(stood, now) if stood else day

    @property
    def would_mind(self) -> Bystander:
        """Why another's line should not be spoken in their room."""
        reasons = {
            Bystander.CALL: self.call and self.call.at_home,
            Bystander.MEETING: self.in_meeting,
            Bystander.QUIET: self.in_quiet_hours,
            Bystander.RESTING: self.rest,
        }
        return Bystander(sum(why.value for why, holds in reasons.items() if holds))

    @property
    def quiet_until(self) -> datetime | None:
        """The end of the quiet that they asked for, as such or as a sick day."""
        resting = self.rest.ends if self.rest and self.rest.quiet else None
        return max(filter(None, (self.quiet.until, resting)), default=None)


def restore(memory: SavedPerson, routines: Routines, turn: Turn) -> Person:
    """Pick up after a start or a reload."""
    desk = sits.resume(memory.desk or Desk(), memory.stopped_at, turn)
    desk = replace(desk, today=today.in_zone(desk.today, turn))
    call, running, resting = desk.controls.call(turn), routines.stretch, routines.rest
    person = Person(desk, memory.quiet, None, resting, call=call)
    person.named_ends = person.ends
    person.seen_despite_position = turn.now if memory.position_is_stuck else None
    if resting and not resting.fits(turn.phrasebooks):
        rest.stop(resting, None, turn)
        person.rest = None
    elif resting and turn.now < resting.over_at:
        turn.emit(replace(rest.holds_of(resting, turn.settings), resumed=True))
    if running:
        person.stretch = stretch.resume(running, turn, on_call=call is not None)
        # Only a call that began after the stretch was asked for is news, and ends it.
        # A restart makes every sensor look new, and a silent stretch disturbs no call.
        if call and call.began and call.began > running.started and not running.silent:
            person.call = None
    return advance(person, None, turn)


def before_stopping(person: Person, now: datetime) -> Person:
    """Put the meeting under way on today's timeline, as only that is saved."""
    if (since := person.desk_status.meetings.since) is None:
        return person
    day = person.desk.today.with_meeting(since, now)
    return replace(person, desk=replace(person.desk, today=day))


def rezone(person: Person, turn: Turn) -> Person:
    """Follow a change of the home's time zone."""
    desk = replace(person.desk, today=today.in_zone(person.desk.today, turn))
    return advance(replace(person, desk=desk), None, turn)


def advance(before: Person, event: ask.Command | Outcome | None, turn: Turn) -> Person:
    """Take a command, an outcome or just the time and the signals into account."""
    person = replace(before)
    seen = whereabouts.seen_despite_position(before.seen_despite_position, turn)
    person.seen_despite_position, turn.signals.position_is_stuck = seen, bool(seen)
    person.at_home = whereabouts.is_home(turn)
    if since := before.down_since:
        person = _after_downtime(person, since, turn)
    _catch_up(person, turn)
    if event is not None:
        if isinstance(event, ask.Command):
            _obey(person, with_length(event, turn.now), turn)
            named = (*person.named_ends, getattr(event, "until", None))
            person.named_ends = tuple(end for end in person.ends if end in named)
        else:
            _conclude(person, event, turn)
        _catch_up(person, turn)
    others = OtherRoutines(
        quiet=bool(person.is_quiet),
        time_off=bool(person.rest or person.quiet.until),
        stretching=person.stretch is not None,
        on_break=bool(person.stretch and person.stretch.counted_as_break),
        breakpoint=isinstance(event, ask.MarkBreakpoint),
    )
    person.desk, person.desk_status = reminders.advance(
        person.desk, person.desk_status, others, turn
    )
    is_meeting = person.desk_status.state is WorkState.MEETING
    person.in_meeting = is_meeting and _may_be_at_desk(person, turn)
    return person


def _may_be_at_desk(person: Person, turn: Turn) -> bool:
    desk, decided = (
        person.desk,
        person.desk_status.reading and person.desk_status.reading.decided,
    )
    if desk.sit or desk.standing_since or whereabouts.desk_is_in_use(turn):
        return True
    return person.at_home and not (decided and decided.says is Presence.AWAY)


def _after_downtime(before: Person, since: datetime, turn: Turn) -> Person:
    """Go on as if Home Assistant had been stopped."""
    running, on_call = before.stretch, before.call is not None
    return replace(
        before,
        desk=sits.resume(before_stopping(before, since).desk, since, turn),
        stretch=running and stretch.resume(running, turn, on_call=on_call),
        desk_status=DeskStatus(),
        down_since=None,
    )


def _catch_up(person: Person, turn: Turn) -> None:
    """Bring every routine up to now. Doing so twice changes nothing more."""
    desk = person.desk
    day, said = today.current(desk.today, turn), controls.expire(desk.controls, turn)
    if day is not desk.today or said is not desk.controls:
        person.desk = replace(desk, today=day, controls=said)

    was_on_call, person.call = person.call, said.call(turn)
    if person.stretch:
        person.stretch = _count_as_break(person, person.stretch, turn)
    if person.call and not was_on_call:
        turn.emit(*map(do.CancelSpeech, lines.UNASKED))
        stretch.interrupt(person.stretch, EndReason.CALL, turn)
        person.stretch = None
    if running := person.stretch:
        person.stretch = stretch.advance(running, turn)
        not_done = running.started_during_call or running.is_mostly_skipped
        if not (person.stretch or running.counted_as_break or not_done):
            person.desk = replace(person.desk, today=person.desk.today.with_stretch())

    person.quiet, person.in_quiet_hours = quiet.advance(person.quiet, turn)
    if person.rest:
        leave_alone = bool(person.call or person.quiet.scheduled)
        person.rest = rest.advance(person.rest, turn, leave_alone=leave_alone)
    is_quiet = person.in_quiet_hours or bool(person.rest and person.rest.quiet)
    if is_quiet is not person.is_quiet:
        person.is_quiet = is_quiet
        if is_quiet:
            turn.emit(
                do.TakeHolds(purpose=Purpose.QUIET),
                do.CancelSpeech(Purpose.ANNOUNCEMENT),
            )
        else:
            turn.emit(do.ReleaseHolds(purpose=Purpose.QUIET))


def _count_as_break(person: Person, running: Stretch, turn: Turn) -> Stretch:
    counts_at = running.started + turn.settings.break_minutes * MINUTE
    if (
        running.counted_as_break
        or running.started_during_call
        or counts_at > running.ends
    ):
        return running
    if turn.now < counts_at:
        turn.wake_at(counts_at)
        return running
    # Where a sensor has seen them leave, their absence has been counted already.
    reading = person.desk_status.reading
    seen_leaving = reading and reading.decided and reading.decided.entity_id
    if person.desk.sit or not (turn.settings.has_sensors or seen_leaving):
        person.desk = sits.take_break(person.desk, running.started, turn)
    person.desk = replace(person.desk, today=person.desk.today.with_stretch())
    return replace(running, counted_as_break=True)


def _obey(person: Person, command: ask.Command, turn: Turn) -> None:
    match command:
        case ask.TapButton(button, token):
            if token and token == delivery.token(person.desk):
                turn.emit(do.Dismiss(Purpose.REMINDER))
                _obey(person, _BUTTONS[button], turn)
            elif person.stretch and token == person.stretch.run:
                _obey(person, _BUTTONS[button], turn)
        case ask.Announce():
            person.announced = announcing.count(person.announced, command, turn)
            speaker = rest.speaker_of(person.rest, turn.settings)
            announcing.announce(command, speaker, turn, gated=_is_gated(person))
        case ask.MarkBreakpoint():
            pass
        case ask.StartStretch() | ask.StopStretch() | ask.SkipCue():
            person.desk = sits.acknowledge(person.desk)
            _obey_stretch(person, command, turn)
        case ask.StartRest() | ask.StopRest() | ask.ExtendRest() | ask.CheckOnMe():
            _obey_rest(person, command, turn)
        case ask.ExtendQuietHours(duration) if person.rest:
            _obey_rest(person, ask.ExtendRest(duration), turn)
        case ask.StartQuietHours() | ask.ExtendQuietHours() | ask.StopQuietHours():
            _obey_quiet(person, command, turn)
        case _:
            desk = sits.acknowledge(person.desk)
            person.desk = _obey_desk(desk, person.desk_status, command, turn)


def _obey_stretch(person: Person, command: ask.Command, turn: Turn) -> None:
    if isinstance(command, ask.StartStretch):
        person.stretch = stretch.start(
            person.stretch, command, turn, on_call=bool(person.call)
        )
    elif isinstance(command, ask.StopStretch):
        stretch.stop(person.stretch, command.voice, turn)
        person.stretch = None
    elif person.stretch:
        person.stretch = stretch.skip(person.stretch, turn)


def _obey_rest(person: Person, command: ask.Command, turn: Turn) -> None:
    if isinstance(command, ask.StartRest):
        renewed = person.rest is not None
        # Its ceilings come first, so that nothing rises as the stretch lets go.
        person.rest = rest.start(person.rest, command, turn)
        # The event is recorded, so its reason must not give the sick day away.
        stretch.interrupt(person.stretch, EndReason.STOPPED, turn)
        person.stretch = None
        rest.acknowledge(
            person.rest, command.voice, turn, renewed=renewed, on_call=bool(person.call)
        )
    elif isinstance(command, ask.StopRest):
        rest.stop(person.rest, command.voice, turn)
        person.rest = None
    elif person.rest is None:
        raise RefusedError("not_resting")
    elif isinstance(command, ask.ExtendRest):
        person.rest = rest.extend(person.rest, command, turn)
    else:
        person.rest = replace(person.rest, check_in=True)


def _obey_quiet(person: Person, command: ask.Command, turn: Turn) -> None:
    if isinstance(command, ask.StartQuietHours):
        person.quiet = quiet.start(person.quiet, command.duration, turn)
    elif isinstance(command, ask.ExtendQuietHours):
        person.quiet = quiet.extend(person.quiet, command.duration, turn)
    else:
        person.quiet = quiet.stop(person.quiet, turn)
        person.rest = person.rest and replace(person.rest, quiet=False)


def _obey_desk(desk: Desk, watch: DeskStatus, command: ask.Command, turn: Turn) -> Desk:
    match command:
        case ask.LogBreak():
            return sits.log_break(desk, turn)
        case ask.SetProfile(profile):
            turn.settings = replace(turn.settings, profile=profile)
            turn.emit(do.SaveProfile(profile))
            return desk
        case ask.Snooze(duration):
            desk = sits.doubt_break(desk, turn)
            if not duration:
                desk = ladder.put_off_first(desk, watch.next_reminder, turn.now)
    return replace(desk, controls=controls.apply(desk.controls, command, turn))


def _conclude(person: Person, outcome: Outcome, turn: Turn) -> None:
    if isinstance(outcome, NotifyOutcome):
        person.rest = person.rest and rest.conclude(person.rest, outcome, turn)
        return
    match outcome.say.purpose:
        case Purpose.REMINDER:
            person.desk = reminders.conclude(
                person.desk, person.desk_status, outcome, turn
            )
        case Purpose.NUDGE:
            if outcome.heard or person.desk_status.takes_nudges:
                nudges.conclude(outcome, turn)
        case Purpose.STRETCH:
            running = person.stretch
            person.stretch = running and stretch.conclude(running, outcome, turn)
        case Purpose.SIP if person.rest:
            person.rest = rest.conclude(person.rest, outcome, turn)
        case _:
            lines.follow_up(outcome, turn, gated=_is_gated(person))


def _is_gated(person: Person) -> bool:
    return bool(person.is_quiet or person.call or person.in_meeting)
