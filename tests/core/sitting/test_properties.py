"""What holds for any sequence of signals, commands and restarts.

The checks read the room, never the core's own conclusions about it. For a longer run,
set RESPITE_EXAMPLES.
"""

from datetime import timedelta
import os

from hypothesis import HealthCheck, given, seed, settings, strategies as st

from custom_components.respite.core import commands as ask
from custom_components.respite.core.vocabulary import Profile, WorkState

from .office import APP, CALL, CHAIR, FOCUS, LOCK, RADAR, Office, minutes

MOTION, PERSON = "binary_sensor.motion", "person.aki"
SAFEGUARD = 120  # The latest of any profile, in minutes.
COOLDOWN = 15
# After a meeting or a return, a reminder waits this long at most.
GRACE = 2

lengths = st.sampled_from([0, 0.05, 0.5, 1, 1.9, 2, 5, 10, 15, 24, 45, 50, 99, 130])
durations = st.none() | lengths.filter(bool).map(lambda n: timedelta(minutes=n))
flags = st.sampled_from(["on", "off", "unavailable"])
signals = st.one_of(
    st.tuples(st.sampled_from([CHAIR, RADAR, MOTION]), flags),
    st.tuples(st.sampled_from([CALL, CALL, FOCUS, LOCK]), flags),
    st.tuples(st.just(PERSON), st.sampled_from(["home", "not_home"])),
)
commands = st.one_of(
    st.builds(ask.SetWorkState, st.sampled_from(WorkState), durations),
    st.builds(ask.SetProfile, st.sampled_from(Profile)),
    st.builds(ask.Snooze, durations),
    st.builds(ask.PauseReminders, durations),
    st.builds(ask.StartQuietHours, durations.filter(bool)),
    st.builds(ask.SwitchReminders, st.booleans()),
    st.sampled_from(
        [
            *(ask.ResumeReminders(), ask.DayOff(), ask.LogBreak()),
            *(ask.StartStretch(), ask.StopStretch(), ask.MarkBreakpoint()),
        ]
    ),
)
steps = st.one_of(
    st.tuples(st.just("signal"), signals),
    st.tuples(st.just("command"), commands),
    st.tuples(st.just("state in a call"), st.sampled_from(WorkState)),
    st.tuples(st.just("flap"), st.sampled_from([0.05, 0.5, 1.9])),
    st.tuples(st.just("book"), st.tuples(lengths, lengths)),
    st.tuples(st.just("restart"), st.tuples(lengths, st.booleans())),
)
homes = st.fixed_dictionaries(
    {
        "seat": st.sampled_from([[CHAIR], []]),
        "presence": st.sampled_from([[RADAR], [MOTION], [RADAR, MOTION]]),
        "breakpoints": st.sampled_from([[], [APP]]),
        "reminder_channel": st.sampled_from(["speech", "silent", "both"]),
        "voice_delay": st.sampled_from([0, 6]),
    }
)


class WatchedOffice(Office):
    """Checks each reminder as it arrives, and each stretch of time that had none."""

    def __init__(self, **options):
        self.last_reminder = None
        self.snoozed = False
        self.stated_meeting_until = 0
        self.off_until = dict.fromkeys(("pause", "switch", "day", "snooze", "quiet"), 0)
        self.stretching_until = 0
        self.reachable_since = self.sitting_since = 0
        self.unanswered = 0
        self.has_called_since_leaving = False
        on = dict.fromkeys((CHAIR, RADAR, MOTION), "on")
        super().__init__(states=on, person=PERSON, **options)

    @property
    def minute(self):
        return self.minute_of(self.now)

    def state(self, entity_id):
        return getattr(self.samples.get(entity_id), "state", "unavailable")

    @property
    def is_seen(self):
        """Whether any signal says that they are there, and no empty chair denies it."""
        if self.settings.seat and self.state(CHAIR) == "off":
            return False
        seeing = (CALL, *self.settings.seat, *self.settings.presence)
        return "on" in map(self.state, seeing)

    @property
    def seated(self):
        """True or False where the signals leave no doubt, else None."""
        left = self.state(PERSON) == "not_home"
        is_old = left and self.now - self.samples[PERSON].last_changed >= minutes(30)
        if is_old and not self.has_called_since_leaving:
            return False
        sure = (*self.settings.seat, *self.settings.presence)
        states = [self.state(each) for each in sure if each != MOTION]
        if left or self.state(LOCK) == "on" or "off" in states:
            return None if self.is_seen else False
        return True if self.is_seen else None

    def on_event(self, event):
        super().on_event(event)
        if event["type"] != "reminder":
            return
        now, spoken = self.minute, event["channel"] != "silent"
        assert self.seated is not False, "sent to an empty chair"
        assert self.is_seen or not spoken, "spoken to a chair that may be empty"
        in_call = self.state(CALL) == "on" or now < self.stated_meeting_until
        assert not (spoken and in_call), "spoken into a call"
        switches = [until for key, until in self.off_until.items() if key != "snooze"]
        assert now >= max(switches), "sent while switched off"
        if self.last_reminder is not None and not self.snoozed:
            slack = self.voice_delay / timedelta(minutes=1) + 0.001
            assert now - self.last_reminder >= COOLDOWN - slack, "inside the cooldown"
        self.last_reminder, self.snoozed = now, False
        self.unanswered += 1

    def wait(self, length):
        self.until(self.minute + length)
        if not self.seated:
            self.sitting_since = self.reachable_since = None
            return
        start = max(self.sitting_since, self.stretching_until)
        free = max(
            self.reachable_since, self.stretching_until, *self.off_until.values()
        )
        owed_at = max(start + SAFEGUARD, free + GRACE)
        if self.minute > owed_at + 0.2 and self.unanswered < 6:
            assert (self.last_reminder or 0) > start, "a long sit had no reminder"
            # Even in a meeting, the safeguard comes back hourly.
            latest = max(self.last_reminder + 60, owed_at)
            assert self.minute <= latest + 0.2, "the safeguard did not come"

    def signal(self, entity_id, state):
        kind = {"device_class": "motion"} if entity_id == MOTION else {}
        was_seated = self.seated
        if entity_id == PERSON and state != self.state(PERSON):
            self.has_called_since_leaving = self.state(CALL) == "on"
        self.has_called_since_leaving |= (entity_id, state) == (CALL, "on")
        self.set(entity_id, state, **kind)
        if self.seated and not was_seated:
            self.sitting_since = self.reachable_since = self.minute
        if entity_id == CALL:
            self.reachable_since = self.minute

    def flap(self, length):
        """Get up for less than a break. The sit goes on."""
        since, lock = self.sitting_since if self.seated else None, self.state(LOCK)
        steady = self.minute - (self.reachable_since or 0) > 0
        self.signal(LOCK, "on")
        self.wait(length)
        self.signal(LOCK, lock)
        if since is not None and steady:
            self.sitting_since = since

    def command(self, command):
        self.note(command)
        if not isinstance(command, ask.MarkBreakpoint | ask.StartQuietHours):
            self.unanswered = 0
        self.reachable_since = self.minute
        self.do(command)

    def note(self, command):
        now, off = self.minute, self.off_until
        length = getattr(command, "duration", None)
        length = length and length / timedelta(minutes=1)
        match command:
            case ask.SetWorkState(state):
                meeting = state is WorkState.MEETING
                self.stated_meeting_until = now + (length or 60) if meeting else 0
            case ask.Snooze():
                self.snoozed, off["snooze"] = True, now + (length or 10)
            case ask.PauseReminders():
                off["pause"] = round(now + (length or 1e9), 4)
            case ask.StartQuietHours():
                off["quiet"] = round(now + length, 4)
            case ask.SwitchReminders(on):
                off["switch"] = min(off["switch"], now) if on else 1e9
            case ask.DayOff():
                off["day"] = now + 1440 - (now + 300) % 1440
            case ask.ResumeReminders():
                off.update(pause=now, switch=now, day=now, snooze=now)
            case ask.LogBreak():
                self.sitting_since = now
            case ask.StartStretch():
                self.stretching_until = now + 5

    def stop(self, down, clean):
        self.reachable_since = self.minute + down
        if down > 10 or not clean:
            self.sitting_since = self.minute + down
        self.restart(down, clean=clean)


@seed(4)
@settings(
    max_examples=int(os.environ.get("RESPITE_EXAMPLES", "150")),
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(homes, st.lists(st.tuples(lengths, steps), min_size=5, max_size=25))
def test_the_promises_hold(options, day):
    office = WatchedOffice(**options)
    for length, (kind, detail) in day:
        office.wait(length)
        match kind:
            case "signal":
                office.signal(*detail)
            case "command":
                office.command(detail)
            case "state in a call":
                office.signal(CALL, "on")
                office.command(ask.SetWorkState(detail))
            case "flap":
                office.flap(detail)
            case "book":
                start = office.minute + detail[0]
                office.book(start, start + detail[1])
            case "restart":
                office.stop(*detail)
    office.wait(SAFEGUARD + 10)
