"""One person at a desk, run on the pure core. Times are minutes from the start."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from custom_components.respite.core import decide as rules
from custom_components.respite.core.effects import (
    CancelSpeech,
    FireEvent,
    Purpose,
    Say,
    SayOutcome,
)
from custom_components.respite.core.person import Routines, SavedPerson
from custom_components.respite.core.report import plan, report
from custom_components.respite.core.sensing.agenda import Agenda
from custom_components.respite.core.sensing.history import History
from custom_components.respite.core.sensing.signals import read_signals
from custom_components.respite.core.settings import Settings
from custom_components.respite.core.times import MINUTE, Span
from custom_components.respite.core.turn import Turn
from custom_components.respite.home.languages import load_phrasebooks
from custom_components.respite.home.saving.entry_format import (
    decode_person,
    encode_person,
)

PHRASEBOOKS = load_phrasebooks()
CHAIR, CALL, FOCUS = "binary_sensor.chair", "binary_sensor.call", "binary_sensor.focus"
LOCK, RADAR, APP = "sensor.session", "binary_sensor.radar", "sensor.app"
RESTART, POWER_CUT = "restart", "power cut"
DEFAULTS = {
    "speaker": "media_player.desk",
    "seat": [CHAIR],
    "meeting": [CALL],
    "focus": [FOCUS],
    "away": [LOCK],
}


class Alone:
    """The surroundings of someone who lives alone."""

    def another_is_on_call(self, speaker, area):
        return False

    def is_theirs_to_rest_in(self, area, named):
        return True

    def has_area(self, area):
        return False


@dataclass
class Sample:
    entity_id: str
    state: str
    last_changed: datetime
    attributes: dict = field(default_factory=dict)


def minutes(length):
    return timedelta(minutes=length)


class Office:
    """The person sits down at minute 0, unless `states` says otherwise.

    A reminder is heard `voice_delay` seconds after it is sent, unless it is cancelled.
    """

    def __init__(
        self, *, start="2026-03-02 09:00", states=None, voice_delay=0, **options
    ):
        self.zone = ZoneInfo("US/Pacific")
        self.start = self.now = self.local(start)
        self.settings = Settings.from_options(DEFAULTS | options, PHRASEBOOKS)
        self.voice_delay = timedelta(seconds=voice_delay)
        self.samples, self.histories, self.meetings = {}, {}, ()
        self.events = []
        self._queued, self._runs = None, count()
        for entity_id, state in ({CHAIR: "on"} if states is None else states).items():
            self.samples[entity_id] = Sample(entity_id, state, self.now)
        self._restore(SavedPerson(), Routines())

    def local(self, text):
        return datetime.fromisoformat(text).replace(tzinfo=self.zone).astimezone(UTC)

    def minute_of(self, moment):
        return moment and round((moment - self.start) / MINUTE, 4)

    @property
    def report(self):
        return report(self.person, self.settings, self.now)

    @property
    def plan(self):
        return [self.minute_of(each.at) for each in plan(self.person, self.settings)]

    def seen(self, key="at", kind="reminder"):
        """Return one field of every event of a kind."""
        return [event[key] for event in self.events if event["type"] == kind]

    def set(self, entity_id, state, **attributes):
        old = self.samples.get(entity_id)
        changed = old.last_changed if old and old.state == state else self.now
        self.samples[entity_id] = Sample(entity_id, state, changed, attributes)
        if old:
            history = self.histories.get(entity_id, History())
            self.histories[entity_id] = history.after(
                old, self.samples[entity_id], self.settings
            )
        return self.do(None)

    def book(self, start, end):
        span = Span(self.start + minutes(start), self.start + minutes(end))
        self.meetings = (*self.meetings, span)
        return self.do(None)

    def do(self, event):
        turn = self.turn()
        self._commit(rules.advance(self.person, event, turn), turn)
        return self

    def until(self, moment):
        """Let time pass, waking only when the core has asked for it."""
        is_text = isinstance(moment, str)
        end = self.local(moment) if is_text else self.start + minutes(moment)
        assert end >= self.now
        while (wake := self._next_wake()) <= end:
            self.now = wake
            if self._queued and self._queued[0] == wake:
                self._speak(heard=True)
            else:
                self.do(None)
        self.now = end
        return self

    def restart(self, down=0, *, clean=True):
        if self._queued:
            self._speak(heard=True)
        person = self.person
        memory = SavedPerson(person.desk, person.quiet, self.now if clean else None)
        self.now += minutes(down)
        routines = Routines(person.stretch, person.rest)
        self._restore(decode_person(encode_person(memory))[0], routines)
        return self

    def play(self, script, end):
        """Run `(minute, entity, state)` and `(minute, command)` steps."""
        for moment, step, *state in script:
            self.until(moment)
            if step in (RESTART, POWER_CUT):
                self.restart(*state, clean=step == RESTART)
            elif state:
                self.set(step, *state)
            else:
                self.do(step)
        return self.until(end)

    def turn(self):
        return Turn(
            name="Alex",
            housemates=Alone(),
            now=self.now,
            zone=self.zone,
            settings=self.settings,
            signals=read_signals(
                self.settings, self.samples.get, self.histories, Agenda(self.meetings)
            ),
            home_language="en",
            phrasebooks=PHRASEBOOKS,
            new_run=lambda: str(next(self._runs)),
        )

    def on_event(self, event):
        self.events.append(event)

    def _next_wake(self):
        wake = self.deadline or self.now + timedelta(days=999)
        return min(wake, self._queued[0]) if self._queued else wake

    def _restore(self, memory, routines):
        turn = self.turn()
        self._commit(rules.restore(memory, routines, turn), turn)

    def _speak(self, heard):
        (_, say), self._queued = self._queued, None
        self.do(SayOutcome(say, heard))

    def _commit(self, person, turn):
        self.person, self.settings = person, turn.settings
        self.deadline = turn.deadline
        cancelled, nudges = False, []
        for effect in turn.effects:
            match effect:
                case FireEvent(kind, data):
                    at = self.minute_of(self.now)
                    self.on_event({"type": kind, "at": at, **data})
                case Say(purpose=Purpose.NUDGE):
                    nudges.append(effect)
                case Say(purpose=Purpose.REMINDER):
                    self._queued, cancelled = (
                        (self.now + self.voice_delay, effect),
                        False,
                    )
                case CancelSpeech(Purpose.REMINDER):
                    cancelled = True
        if self._queued and (cancelled or not self.voice_delay):
            self._speak(heard=not cancelled)
        for nudge in nudges:
            self.do(SayOutcome(nudge, heard=True))
