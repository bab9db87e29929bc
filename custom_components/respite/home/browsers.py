"""The browser tabs that are one person's desk: what they report, and are sent.

Each tab has a connection of its own, and one of them is given each line. So tabs need
no leader among themselves, which plain HTTP has no means to elect.
"""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import callback

from ..core.clock_steps import shifted
from ..core.effects import CancelSpeech, Notify, Purpose, Say
from ..core.person import SavedPerson
from ..core.phrasebook import Line
from ..core.sensing.browser import Browser, BrowserState, KnownBrowser, leading
from ..core.times import MINUTE
from .clock import Clock
from .errors import refusal

type Send = Callable[[dict[str, Any]], None]

_MOST_IN_A_MINUTE = 30


@dataclass(slots=True, repr=False, eq=False)
class _Tab:
    browser: Browser
    send: Send | None = None
    asked: deque[datetime] = field(
        default_factory=lambda: deque(maxlen=_MOST_IN_A_MINUTE)
    )


class Browsers:
    """It outlives a reload of the person, as the connections do."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # The last of them is the first to be given a line.
        self._tabs: dict[Hashable, _Tab] = {}
        self._closed: Browser | None = None
        self._playing: tuple[str, _Tab] | None = None

    @callback
    def async_leading(self, now: datetime) -> Browser | None:
        """Return what they all come to, if a browser is this person's desk."""
        # It is asked at every change of a sensor.
        if not (self._tabs or self._closed):
            return None
        reporting = (tab.browser for tab in self._tabs.values() if tab.browser.state)
        return leading(filter(None, (*reporting, self._closed)), now)

    @callback
    def async_known(self, now: datetime) -> KnownBrowser | None:
        """Return what is saved of them."""
        return found.known if (found := self.async_leading(now)) else None

    @callback
    def async_expect(self, saved: SavedPerson) -> None:
        """Wait for the browser that was their desk before a restart."""
        if saved.browser and not (self._tabs or self._closed):
            sat_down = saved.desk.sit.since if saved.desk and saved.desk.sit else None
            now = self._clock.async_now()
            self._closed = Browser.expected(saved.browser, sat_down, now)

    @callback
    def async_shift(self, step: timedelta) -> None:
        """Follow a step of the clock."""
        self._closed = shifted(self._closed, step)
        for tab in self._tabs.values():
            tab.browser = shifted(tab.browser, step)
            tab.asked.clear()

    @callback
    def async_report(self, connection: Hashable, state: BrowserState) -> None:
        """Take a tab's state."""
        tab, now = self._async_admit(connection), self._clock.async_now()
        if tab.browser.state is None and self._closed:
            # It is most likely the same tab, after a reload.
            tab.browser, self._closed = self._closed, None
        tab.browser = tab.browser.after(state, now)

    @callback
    def async_subscribe(self, connection: Hashable, send: Send) -> Callable[[], None]:
        """Have lines sent to a tab, and return how to end that."""
        tab = self._async_admit(connection)
        tab.send = send
        self.async_prefer(connection)

        def unsubscribe() -> None:
            if tab.send is send:
                tab.send = None

        return unsubscribe

    @callback
    def async_prefer(self, connection: Hashable) -> bool:
        """Give a tab the next lines. Return whether it is one that takes them."""
        if (tab := self._tabs.pop(connection, None)) is None:
            return False
        self._tabs[connection] = tab
        return tab.send is not None

    @callback
    def async_close(self, connection: Hashable) -> None:
        """Keep a tab's last word, until it is back or counts as silent."""
        if tab := self._tabs.pop(connection, None):
            tab.send = None
            if tab.browser.state:
                last = (self._closed, tab.browser._replace(is_open=False))
                self._closed = leading(filter(None, last), self._clock.async_now())

    @callback
    def async_forget(self, connection: Hashable) -> None:
        """Take the silence of a tab, and of all that are silent now, for no absence."""
        leaving, now = self._async_admit(connection), self._clock.async_now()
        leaving.send = None
        for tab in self._tabs.values():
            if tab is leaving or not tab.browser.is_current(now):
                tab.browser = tab.browser._replace(state=None)
        self._closed = None

    @callback
    def async_notify(self, notice: Notify) -> bool:
        """Show a notification. Return whether a browser at the desk took it."""
        tab = self._async_at_desk(notice.purpose)
        if not (tab and tab.send):
            return False
        buttons = [{"id": key, "title": title} for key, title in notice.buttons.items()]
        tab.send(
            {
                "type": "show",
                "purpose": notice.purpose,
                "title": notice.title,
                "message": notice.message,
                "buttons": buttons,
            }
        )
        return True

    @callback
    def async_say(self, say: Say, url_of: Callable[[Line], str | None]) -> bool:
        """Play lines. A stretch stays in its tab, though the computer goes idle."""
        run, tab = self._playing or (None, None)
        now = self._clock.async_now()
        if not (run == say.run and tab and tab.send and tab.browser.is_current(now)):
            tab = self._async_at_desk(say.purpose)
        if not (tab and tab.send):
            return False
        self._playing = say.run, tab
        for line in say.lines:
            tab.send(
                {
                    "type": "say",
                    "purpose": say.purpose,
                    "message": line.text,
                    "language": line.language,
                    "url": url_of(line),
                }
            )
        return True

    @callback
    def async_cancel(self, cancel: CancelSpeech) -> None:
        """Stop the lines of a stretch that are playing, or waiting to."""
        run, tab = self._playing or (None, None)
        is_meant = cancel.purpose is Purpose.STRETCH and cancel.run in (None, run)
        if is_meant and tab and tab.send:
            tab.send({"type": "stop"})

    def _async_at_desk(self, purpose: Purpose) -> _Tab | None:
        now = self._clock.async_now()
        tabs = (tab for tab in reversed(self._tabs.values()) if tab.send)
        tab = max(tabs, key=lambda each: each.browser.rank(now), default=None)
        hands_off = purpose is Purpose.STRETCH
        return tab if tab and tab.browser.is_at_desk(now, hands_off=hands_off) else None

    def _async_admit(self, connection: Hashable) -> _Tab:
        """Return a connection's tab, unless it sends a flood."""
        now = self._clock.async_now()
        tab = self._tabs.setdefault(connection, _Tab(Browser(None, now, now)))
        if len(tab.asked) == _MOST_IN_A_MINUTE and now - tab.asked[0] < MINUTE:
            raise refusal("too_many_reports")
        tab.asked.append(now)
        return tab
