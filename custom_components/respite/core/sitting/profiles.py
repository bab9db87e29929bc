"""The rhythms of reminders."""

from datetime import timedelta
from functools import lru_cache
import math
from typing import NamedTuple

from ..settings import Settings
from ..vocabulary import Profile, WorkState

# Reminders that are ignored come further apart.
_GAP_FACTORS = (1, 1, 1.5, 2, 2)
_COOLDOWN_MINUTES = 15
# A sit this long is worth a reminder ahead of a meeting.
SAT_BEFORE_MEETING = timedelta(minutes=30)

# The first reminder, the follow-up and the safeguard.
MINUTES = {
    Profile.BALANCED: (50, 25, 100),
    Profile.FOCUS: (70, 30, 120),
    Profile.STUDY: (45, 20, 100),
    Profile.GENTLE: (35, 20, 100),
}
_PROFILE_OF_STATE = {
    WorkState.FOCUS: Profile.FOCUS,
    WorkState.STUDY: Profile.STUDY,
    WorkState.CASUAL: Profile.GENTLE,
}


class Rhythm(NamedTuple):
    """A profile's timings."""

    profile: Profile
    first: timedelta
    gaps: tuple[timedelta, ...]
    safeguard: timedelta
    cooldown: timedelta
    escalates: bool

    @property
    def is_even(self) -> bool:
        """Whether each reminder comes as long after the last as the first did."""
        return self.gaps == (self.first,)

    def gap_after(self, sent: int) -> timedelta:
        """Return the wait after that many reminders in one sit."""
        return self.gaps[min(sent, len(self.gaps)) - 1]


def rhythm_for(settings: Settings, state: WorkState) -> Rhythm:
    """Return the rhythm that applies in a work state."""
    profile = _PROFILE_OF_STATE.get(state, settings.profile)
    own = settings.first_minutes, settings.follow_up_minutes, settings.safeguard_minutes
    minutes = MINUTES.get(profile, own)
    return _rhythm(profile, *minutes, escalates=not settings.assumes_breaks)


def soonest_reminder(settings: Settings) -> timedelta:
    """Return the least time into a sit at which any work state brings a reminder."""
    return min(SAT_BEFORE_MEETING, rhythm_for(settings, WorkState.NORMAL).first)


@lru_cache(maxsize=64)
def _rhythm(
    profile: Profile,
    first: float,
    follow_up: float,
    safeguard: float,
    *,
    escalates: bool,
) -> Rhythm:
    widening = [math.ceil(follow_up * factor) for factor in _GAP_FACTORS]
    gaps = [first] if follow_up == first else widening
    return Rhythm(
        profile,
        first=timedelta(minutes=first),
        gaps=tuple(timedelta(minutes=gap) for gap in gaps),
        safeguard=timedelta(minutes=safeguard),
        cooldown=timedelta(minutes=min(_COOLDOWN_MINUTES, follow_up)),
        escalates=escalates,
    )
