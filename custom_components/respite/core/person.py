"""One person's whole state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from . import announcing
from .lines import Bystander
from .quiet import QuietHours
from .rest import after
from .rest.after import AfterRest
from .rest.day import Rest
from .sensing.browser import KnownBrowser
from .sensing.calls import Call
from .sitting.desk import Desk, DeskStatus
from .sitting.today import Today
from .stretch import Stretch
from .times import Span
from .turn import Turn

_NOBODY = Bystander(0)


class SavedPerson(NamedTuple):
    """What is kept in the config entry. `stopped_at` is set only by a clean stop.

    `calls` are those that sensors last showed, and `groups` the members that each
    group in `never_touch` last listed.
    """

    desk: Desk | None = None
    quiet: QuietHours = QuietHours()
    stopped_at: datetime | None = None
    calls: Mapping[str, Span] = {}
    groups: Mapping[str, tuple[str, ...]] = {}
    position_is_stuck: bool = False
    browser: KnownBrowser | None = None


class Routines(NamedTuple):
    """What is kept in the Store, and only while it runs."""

    stretch: Stretch | None = None
    rest: Rest | None = None
    after: AfterRest | None = None


@dataclass(repr=False, eq=False)
class Person:
    """The state. A turn changes a copy, never the one that it was given."""

    desk: Desk
    quiet: QuietHours
    stretch: Stretch | None
    rest: Rest | None
    after_rest: AfterRest | None = None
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

    def copy(self) -> Person:
        """Return one that can be changed, desk and all."""
        person = Person(**vars(self))
        person.desk = self.desk.copy()
        return person

    @property
    def ends(self) -> tuple[datetime, ...]:
        """When each thing that they asked for ends."""
        said, resting = self.desk.controls, self.rest.ends if self.rest else None
        pauses = (said.paused_until, said.snoozed_until, said.day_off_until)
        stated = said.stated.until if said.stated else None
        quiet = (self.quiet.until, self.quiet.asleep_until)
        return tuple(filter(None, (*pauses, stated, *quiet, resting)))

    def today_so_far(self, now: datetime) -> Today:
        """Return today's figures, with the sit and the stand that are under way."""
        day, sit, stood = self.desk.today, self.desk.sit, self.desk.standing_since
        day = day.with_sit(sit.since, now) if sit else day
        return day.with_standing(stood, now) if stood else day

    @property
    def would_mind(self) -> Bystander:
        """Why another's line should not be spoken in their room."""
        why = _NOBODY
        if self.call and self.call.at_home:
            why |= Bystander.CALL
        if self.in_meeting:
            why |= Bystander.MEETING
        if self.in_quiet_hours:
            why |= Bystander.QUIET
        if self.quiet.asleep_until:
            why |= Bystander.ASLEEP
        return why | Bystander.RESTING if self.rest else why

    @property
    def quiet_until(self) -> datetime | None:
        """The end of the quiet that they asked for, as such or as a sick day."""
        if self.rest and self.rest.quiet:
            return max(self.rest.ends, self.quiet.until or self.rest.ends)
        return self.quiet.until

    def note_back(self, turn: Turn) -> None:
        """End the days after a sick day."""
        after.end(self.after_rest, turn)
        self.after_rest = None

    @property
    def wants_no_sip(self) -> bool:
        """Whether a sip would wake them, or be heard in their call."""
        return bool(self.call or self.quiet.scheduled or self.quiet.asleep_until)

    @property
    def wants_silence(self) -> bool:
        """Whether an ordinary announcement must not be spoken to them."""
        return bool(self.is_quiet or self.call or self.in_meeting)
