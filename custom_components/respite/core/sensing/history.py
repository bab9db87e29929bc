"""What a signal's recent changes say of it: its rhythm, and how much it has seen."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import median_low

from ..times import MINUTE, Span
from .states import EntityState, is_known

# A motion sensor that has seen nothing for this long has nobody before it.
STILL_IS_AWAY = timedelta(minutes=10)

_GAPS_KEPT = 5
# A longer gap between two reports is an absence, and no part of a rhythm.
_SLOWEST_RHYTHM = timedelta(minutes=16)
# Someone at a desk keeps a motion sensor on for this share of this time. Each trip
# counts as a minute at least, since some sensors hold for only seconds.
_LEAST_SHARE = 1 / 3
_JUDGED_OVER = timedelta(minutes=20)


@dataclass(frozen=True, slots=True)
class History:
    """The `gaps` between its last reports or, for a motion sensor, its last `trips`."""

    gaps: tuple[timedelta, ...] = ()
    trips: tuple[Span, ...] = ()

    @property
    def rhythm(self) -> timedelta | None:
        """How often it reports, once that is known."""
        return median_low(self.gaps) if self.gaps else None

    def after(self, old: EntityState, new: EntityState) -> History:
        """Take note of a change."""
        if old.state == new.state or not (is_known(old) and is_known(new)):
            return self
        began, now = old.last_changed, new.last_changed
        if is_motion(new):
            return self._after_trip(began, now) if old.state == "on" else self
        if new.state in ("on", "off") or now - began > _SLOWEST_RHYTHM:
            return self
        return History(gaps=(*self.gaps, now - began)[-_GAPS_KEPT:])

    def is_thin(self, on_since: datetime | None, now: datetime) -> bool:
        """Whether motion has gone on for a while, too sparsely to be someone."""
        trips, start = self.trips, now - _JUDGED_OVER
        if not trips or trips[0].start > start:
            return False
        if (on_since or now) - trips[-1].end >= STILL_IS_AWAY:
            return False
        if on_since:
            trips = (*trips, Span(max(on_since, trips[-1].end), now))
        parts = (min(trip.end, now) - max(trip.start, start) for trip in trips)
        seen = sum((part for part in parts if part > timedelta()), timedelta())
        return seen < _JUDGED_OVER * _LEAST_SHARE

    def _after_trip(self, began: datetime, now: datetime) -> History:
        trips = list(self.trips)
        ends = max(now, began + MINUTE)
        if trips and began <= trips[-1].end:
            began = trips.pop().start
        elif trips and began - trips[-1].end >= STILL_IS_AWAY:
            trips = []
        # The oldest that is kept shows that the motion began before the time judged.
        while trips[1:] and trips[1].start <= now - _JUDGED_OVER:
            del trips[0]
        return History(trips=(*trips, Span(began, ends)))


NO_HISTORY = History()


def is_motion(sample: EntityState) -> bool:
    """Whether it sees only movement, and so loses someone who keeps still."""
    return bool(sample.attributes.get("device_class") == "motion")
