"""A browser that is someone's desk: what its one word of state comes to."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from ..times import EARLIEST, MINUTE
from ..turn import Turn
from .signals import IDLE_IS_AWAY, Reading, Source

# It stands where a signal's entity id would.
BROWSER = "browser"

# A tab reports each minute. One that is late may have had its lid closed.
_LATE_AFTER = timedelta(seconds=90)
_SILENT_AFTER = timedelta(minutes=3)
# The least that a browser's idle detection allows.
_IDLE_AFTER = MINUTE
# It tells to the second when input stops, which other computers do not.
_AWAY_ONCE_REMINDED = timedelta(minutes=3)
# Long enough for one reminder, and answering that is input again.
_INPUT_COUNTS_FOR = timedelta(hours=1)
# Until then its silence is an absence, as over a weekend. After that, it is gone.
_FORGOTTEN_AFTER = timedelta(days=7)


class BrowserState(StrEnum):
    """What a browser reports.

    One that cannot detect idleness says `AWAKE`, and `ACTIVE` while its page is used.
    """

    ACTIVE = auto()
    AWAKE = auto()
    IDLE = auto()
    LOCKED = auto()


class KnownBrowser(NamedTuple):
    """What outlasts a restart. It has only the `day`, so a report writes nothing."""

    day: datetime
    detects_idle: bool = True


class Browser(NamedTuple):
    """What one connection has said `since` some time, and when it was last `heard`."""

    state: BrowserState | None
    since: datetime
    heard: datetime
    last_input: datetime | None = None
    detects_idle: bool = True
    is_open: bool = True

    @classmethod
    def expected(
        cls, known: KnownBrowser, sat_down: datetime | None, now: datetime
    ) -> Browser:
        """Return one that has yet to reconnect after a start."""
        return cls(None, now, known.day, sat_down, known.detects_idle, is_open=False)

    @property
    def known(self) -> KnownBrowser:
        """It as it is saved."""
        day = self.heard.replace(hour=0, minute=0, second=0, microsecond=0)
        return KnownBrowser(day, self.detects_idle)

    @property
    def silent_at(self) -> datetime:
        """When it is nobody at the desk, if no report comes."""
        return max(self.heard, self.since) + _SILENT_AFTER

    def after(self, state: BrowserState, now: datetime) -> Browser:
        """Take note of a report."""
        goes_on = state is self.state and now < self.silent_at
        # Found idle, as after a restart, it is no sign of recent input.
        was_idle = state is BrowserState.IDLE and self.state is not BrowserState.ACTIVE
        began = now - _IDLE_AFTER if was_idle else now
        # A connection's first word tells which kind of browser it is.
        could_detect = self.detects_idle or not (self.is_open and self.state)
        return Browser(
            state,
            since=self.since if goes_on else began,
            heard=now,
            last_input=now if state is BrowserState.ACTIVE else self.last_input,
            detects_idle=state is not BrowserState.AWAKE
            and (could_detect or state is not BrowserState.ACTIVE),
        )

    def is_current(self, now: datetime) -> bool:
        """Whether it is connected, and reports on time."""
        return self.is_open and now < self.heard + _LATE_AFTER

    def is_at_desk(self, now: datetime, *, hands_off: bool) -> bool:
        """Whether they would get a line. A stretch takes their `hands_off` the keys."""
        is_near = hands_off and now < self._used + IDLE_IS_AWAY
        if self.state is BrowserState.IDLE and not is_near:
            return False
        return self.is_current(now) and self.state is not BrowserState.LOCKED

    def rank(self, now: datetime) -> tuple[bool, datetime]:
        """Order several by their last sign of the person. Being awake is none."""
        if not self.is_current(now):
            return False, self.heard
        if self.state is BrowserState.ACTIVE:
            return True, now
        is_blind = self.state in (None, BrowserState.AWAKE)
        return True, (self.last_input or EARLIEST) if is_blind else self._used

    def reading(self, now: datetime) -> Reading:
        """Return it as a signal."""
        source, on, since = Source.SILENCE, False, self.since
        if now >= self.silent_at:
            on, since = True, self._used
        elif self.state is BrowserState.ACTIVE:
            source, on = Source.COMPUTER, True
        elif self.state is BrowserState.IDLE:
            source, on, since = Source.LAST_INPUT, True, self._used
        elif self.state is BrowserState.LOCKED:
            source, on = Source.LOCK, True
        elif self.state is BrowserState.AWAKE:
            used = self.last_input
            source, on = Source.AWAKE, bool(used and now < used + _INPUT_COUNTS_FOR)
        # Whoever has been idle for a minute may have left just then.
        is_current = self.is_current(now) and self.state is not BrowserState.IDLE
        return Reading(BROWSER, source, on, since, now, is_current=is_current)

    @property
    def _used(self) -> datetime:
        """When they were last known to be at it."""
        if self.state is BrowserState.IDLE:
            return self.since - _IDLE_AFTER
        return self.since if self.state in (None, BrowserState.LOCKED) else self.heard


def leading(browsers: Iterable[Browser], now: datetime) -> Browser | None:
    """Return the one that counts. Input in any of them, even a closed one, is input."""
    kept = [each for each in browsers if now < each.heard + _FORGOTTEN_AFTER]
    last_input = max(
        (each.last_input for each in kept if each.last_input), default=None
    )
    best = max(kept, key=lambda each: each.rank(now), default=None)
    return best and best._replace(last_input=last_input)


def add_to(turn: Turn, browser: Browser | None) -> None:
    """Make a browser a signal. One that detects idleness is a presence sensor."""
    if browser:
        turn.signals.readings += (browser.reading(turn.now),)
        turn.wake_at(browser.silent_at, browser.heard + _FORGOTTEN_AFTER)
    is_sensor, chosen = bool(browser and browser.detects_idle), turn.settings.presence
    if is_sensor != (BROWSER in chosen):
        others = tuple(each for each in chosen if each != BROWSER)
        turn.settings = replace(turn.settings, presence=others + (BROWSER,) * is_sensor)


def in_context(seen: Reading, *, at_work: bool, reminded: bool) -> Reading:
    """Let work hours stand in for input, and take a pause after a reminder as meant."""
    if seen.entity_id != BROWSER:
        return seen
    on = seen.on or (at_work and seen.source is Source.AWAKE)
    away_after = _AWAY_ONCE_REMINDED if reminded else seen.away_after
    return replace(seen, on=on, away_after=away_after)
