"""What Sit Reminders know of a person. A turn changes copies of these."""
# ruff: noqa: RUF009 - the defaults are tuples

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ..sensing.calls import Call
from ..sensing.evidence import Meetings
from ..vocabulary import Nudge, Presence, Status, WorkState
from .controls import Controls
from .presence import PresenceReading
from .today import LONG_AGO, Today
from .wording import Rotation


class Sit(NamedTuple):
    """One unbroken sit, and the reminders that were `sent` in it."""

    since: datetime
    sent: int = 0
    unanswered: int = 0
    safeguard_sent: bool = False
    # The last reminder came during a meeting, so another follows it.
    sent_in_meeting: bool = False
    notified: bool = False
    # It began with a reminder that was taken as followed.
    assumed: bool = False
    # A snooze moved its first reminder.
    put_off_until: datetime | None = None


@dataclass(repr=False)
class Desk:
    """What is remembered through a restart."""

    # Saved only along with other changes, so midnight and meetings write nothing.
    today: Today = field(default=LONG_AGO, compare=False)
    sit: Sit | None = None
    standing_since: datetime | None = None
    # As the desk last said, should it drop out.
    raised: bool = False
    last_reminder: datetime | None = None
    controls: Controls = Controls()
    rotation: Rotation = Rotation()
    # The exercises that they have been given, the latest last. A cue writes nothing.
    exercised: tuple[str, ...] = field(default=(), compare=False)

    def copy(self) -> Desk:
        """Return one that can be changed."""
        return Desk(**vars(self))


class Absence(NamedTuple):
    """A gap in a sit that is not a break yet. `unknown` means that no sensor works."""

    since: datetime
    unknown: bool = False
    # A signal shows it. The end of work hours, or lunch, is only a time of day.
    seen: bool = False
    # A seat does not lose someone who keeps still, as a radar does.
    from_seat: bool = False


class Nudges(NamedTuple):
    """When each kind last had its turn, and the time at the desk that it counts."""

    turns: Mapping[Nudge, datetime] = {}
    sent: Mapping[Nudge, int] = {}
    last_sent: datetime | None = None
    arrived: datetime | None = None
    left: datetime | None = None
    # Since when they have been seen at the desk, with no break and no restart.
    watched: datetime | None = None


@dataclass(slots=True, repr=False, eq=False)
class DeskStatus:
    """What the last turn found. It is not stored: sensors flap."""

    status: Status = Status.OFF
    # None if nothing is set up that could tell.
    reading: PresenceReading | None = None
    absence: Absence | None = None
    stepped_away: datetime | None = None

    state: WorkState = WorkState.NORMAL
    between_meetings: WorkState = WorkState.NORMAL
    call: Call | None = None
    meetings: Meetings = Meetings()
    in_focus: bool = False
    at_lunch: bool = False
    # Quiet hours or a sick day. No figure may tell the two apart.
    is_left_alone: bool = False
    day_off_until: datetime | None = None

    next_reminder: datetime | None = None
    overdue: bool = False
    # When they came back to a reminder that was overdue.
    back_at: datetime | None = None
    before_last_reminder: Desk | None = None
    reminder_text: str = ""
    is_waiting: bool = False
    nudges: Nudges = Nudges()
    takes_nudges: bool = False

    @property
    def presence(self) -> Presence:
        """Whether they sit at the desk."""
        return self.reading.presence if self.reading else Presence.UNCERTAIN
