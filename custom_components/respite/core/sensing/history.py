"""What a signal's changes say of it: its age, its rhythm, and how much it saw."""

from datetime import datetime, timedelta
from statistics import median_low
from typing import NamedTuple

from ..settings import Settings
from ..times import MINUTE, Span
from .states import ON, EntityState, StateReader, is_known

# A motion sensor that has seen nothing for this long has nobody before it.
STILL_IS_AWAY = timedelta(minutes=10)

_GAPS_KEPT = 5
# A longer gap between two reports is an absence, and no part of a rhythm.
_SLOWEST_RHYTHM = timedelta(minutes=16)
# A longer dropout may have hidden a change.
_SHORT_DROPOUT = timedelta(minutes=15)
# Someone at a desk keeps a motion sensor on for this share of this time. Each trip
# counts as a minute at least, since some sensors hold for only seconds.
_LEAST_SHARE = 1 / 3
_JUDGED_OVER = timedelta(minutes=20)
_DOUBT_LASTS = timedelta(hours=1)
# A radar that reads empty for a few minutes, again and again, loses a still person.
LONGEST_LOSS = timedelta(minutes=5)
_LOSSES_KEPT = 3
_LOSSES_WITHIN = timedelta(minutes=36)
_EMPTY = ("off", "0")


class History(NamedTuple):
    """Its `reading` and `since` when, which outlast jitter and short dropouts.

    `gaps` are those between its last reports, `trips` a motion sensor's last, and
    `losses` the ends of a radar's last short spells of seeing nobody.
    """

    reading: object = None
    since: datetime | None = None
    gaps: tuple[timedelta, ...] = ()
    trips: tuple[Span, ...] = ()
    losses: tuple[datetime, ...] = ()

    @property
    def rhythm(self) -> timedelta | None:
        """How often it reports, once that is known."""
        return median_low(self.gaps) if self.gaps else None

    def after(self, old: EntityState, new: EntityState, settings: Settings) -> History:
        """Take note of a change."""
        began, now = old.last_changed, new.last_changed
        reading, since = self.reading, self.since
        if since is None and is_known(old):
            reading, since = _reading(old, settings), began
        if is_known(new):
            was_blind = not is_known(old) and now - began > _SHORT_DROPOUT
            if (latest := _reading(new, settings)) != reading or was_blind:
                reading, since = latest, now
        gaps, trips, losses = self.gaps, self.trips, self.losses
        if old.state != new.state and is_known(old) and is_known(new):
            if old.state in _EMPTY and MINUTE <= now - began < LONGEST_LOSS:
                losses = (*losses, now)[-_LOSSES_KEPT:]
            if is_motion(new):
                trips = self._with_trip(began, now) if old.state == "on" else trips
            elif now - began <= _SLOWEST_RHYTHM and new.state not in ("on", "off"):
                gaps = (*gaps, now - began)[-_GAPS_KEPT:]
        return History(reading, since, gaps, trips, losses)

    def loses_people(self, at: datetime) -> bool:
        """Whether it has lately read empty too often for each time to be a break."""
        if len(self.losses) < _LOSSES_KEPT:
            return False
        first, *_, last = self.losses
        return max(last - first, at - last) <= _LOSSES_WITHIN

    def is_dense(self, on_since: datetime | None, now: datetime) -> bool:
        """Whether there has been enough motion of late to be someone."""
        trips, start = self.trips, now - _JUDGED_OVER
        if on_since:
            trips = (*trips, Span(max([on_since, *(t.end for t in trips[-1:])]), now))
        parts = (min(trip.end, now) - max(trip.start, start) for trip in trips)
        seen = sum((part for part in parts if part > timedelta()), timedelta())
        return seen >= _JUDGED_OVER * _LEAST_SHARE

    def is_too_sparse(self, on_since: datetime | None, now: datetime) -> bool:
        """Whether motion has gone on for a while, too sparsely to be someone."""
        trips = self._run_before(on_since or now)
        is_judged = bool(trips) and trips[0].start <= now - _JUDGED_OVER
        return is_judged and not self._replace(trips=trips).is_dense(on_since, now)

    def _run_before(self, moment: datetime) -> tuple[Span, ...]:
        """Return the trips that go with one at a moment. Leaving ends a run."""
        if not self.trips:
            return ()
        ended = self.trips[-1].end
        lasts = STILL_IS_AWAY if self.is_dense(None, ended) else _DOUBT_LASTS
        return self.trips if moment - ended < lasts else ()

    def _with_trip(self, began: datetime, now: datetime) -> tuple[Span, ...]:
        trips, ends = list(self._run_before(began)), max(now, began + MINUTE)
        if trips and began <= trips[-1].end:
            began = trips.pop().start
        # The oldest that is kept shows that the motion began before the time judged.
        while trips[1:] and trips[1].start <= now - _JUDGED_OVER:
            del trips[0]
        return (*trips, Span(began, ends))


NO_HISTORY = History()


def is_motion(sample: EntityState) -> bool:
    """Whether it sees only movement, and so loses someone who keeps still."""
    return bool(sample.attributes.get("device_class") == "motion")


def _reading(sample: EntityState, settings: Settings) -> object:
    """Return what a state comes to. A pad's jitter and a change of zone are no news."""
    entity_id = sample.entity_id
    if entity_id == settings.person or entity_id in settings.signal_above:
        return StateReader(settings).is_on(sample, ON)
    return sample.attributes.get("current_position", sample.state)
