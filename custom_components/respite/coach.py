"""One person's runtime: it takes each turn, and holds no rule."""

from datetime import datetime, timedelta
from functools import cached_property, partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import (
    async_dispatcher_connect,
    async_dispatcher_send,
)
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from .const import (
    SIGNAL_CLOCK_STEPPED,
    SIGNAL_HOLDS_CHANGED,
    SIGNAL_LOOKED_AFTER,
    SIGNAL_UPDATE,
)
from .core import clock_steps, decide
from .core.commands import Command
from .core.effects import Outcome, Purpose, TakeHolds
from .core.person import Person
from .core.report import Report, change_key, report
from .core.rest.day import holds_of
from .core.rest.recap import changes_by, recap
from .core.sensing import browser
from .core.sensing.browser import BROWSER
from .core.settings import Settings
from .core.specs import RefusedError
from .core.turn import Turn
from .home.alarm import Alarm
from .home.errors import refusal
from .home.household import HOUSEHOLD
from .home.housemates import Housemates, Resident
from .home.ledger.owners import owner_of
from .home.ledger.untouchable import async_untouchable
from .home.rooms import Room, async_room_of
from .home.runner import EffectRunner
from .home.saving.saver import Saver
from .home.sensing.signals import SignalWatcher
from .home.sensing.throttle import Throttle

type RespiteConfigEntry = ConfigEntry[Coach]


class Coach:
    """Feeds the core, and has its decisions saved, carried out and shown."""

    person: Person
    _decided_at: datetime

    def __init__(self, hass: HomeAssistant, entry: RespiteConfigEntry) -> None:
        self.hass = hass
        self.entry = entry
        household = self._household = hass.data[HOUSEHOLD]
        self.settings = Settings.from_options(entry.options, household.phrasebooks)
        self.update_signal = SIGNAL_UPDATE.format(entry.entry_id)
        self._alarm = Alarm(hass, self._async_tick)
        self._signals = SignalWatcher(
            hass, household.clock, self.settings, self._async_tick
        )
        self.browsers = household.browsers[entry.entry_id]
        self._housemates = Housemates(
            hass, household.residents, entry.entry_id, self.settings
        )
        self._runner = EffectRunner(
            hass, entry, self._housemates, self._async_hear_back
        )
        self._saver = Saver(hass, entry, household.storage)
        self._throttle = Throttle(
            hass, partial(async_dispatcher_send, hass, self.update_signal)
        )
        self._rest_owner = owner_of(entry.entry_id, Purpose.REST)
        self._on_stop: list[CALLBACK_TYPE] = []

    @cached_property
    def report(self) -> Report:
        """The person as of the last decision."""
        return report(self.person, self.settings, self._decided_at)

    @property
    def is_running(self) -> bool:
        """Whether it has started and not yet stopped."""
        return bool(self._on_stop)

    @callback
    def async_start(self) -> None:
        """Pick up where the saved state left off."""
        hass, saver = self.hass, self._saver
        unfollow_groups = saver.async_follow_groups(self.settings.never_touch)
        self._household.ledger.async_forget(async_untouchable(hass))
        self._signals.async_start(self.entry.options, saver.saved.calls)
        self.browsers.async_expect(saver.saved)
        turn = self.async_turn()
        self._on_stop = [
            unfollow_groups,
            self._signals.async_stop,
            partial(self._alarm.async_set, None),
            self._throttle.async_stop,
            self._runner.async_stop,
            async_dispatcher_connect(
                hass, SIGNAL_HOLDS_CHANGED, self._async_show_recap
            ),
            async_dispatcher_connect(
                hass, SIGNAL_CLOCK_STEPPED, self._async_clock_stepped
            ),
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_zone_changed),
        ]
        self.person = decide.restore(saver.saved, saver.routines, turn)
        self._async_adopt(self.person, turn)
        self._async_show_recap()

    @callback
    def async_stop(self) -> None:
        """Stop deciding, and note when. Running routines stay in the Store."""
        if not self.is_running:
            return
        now = self._household.clock.async_now()
        now = self.person.down_since or now
        while self._on_stop:
            self._on_stop.pop()()
        person = decide.before_stopping(self.person, now)
        is_counting = person.desk.sit or person.desk.standing_since
        self._saver.async_save(
            person,
            self._signals.calls_to_save,
            self.browsers.async_known(now),
            is_last=True,
            stopped_at=now if is_counting else None,
        )

    @callback
    def async_decide(self, command: Command) -> tuple[Person, Turn]:
        """Return what a command would come to, or raise why it cannot be done."""
        if not self.is_running:
            raise refusal("person_not_loaded", name=self.entry.title)
        turn = self.async_turn()
        try:
            return decide.advance(self.person, command, turn), turn
        except RefusedError as err:
            raise refusal(err.key, **err.placeholders) from err

    async def async_command(self, command: Command) -> str | None:
        """Carry a command out, wait for the devices, and return Assist's reply."""
        person, turn = self.async_decide(command)
        await self._household.ledger.async_wait(
            self._async_adopt(person, turn, asked=True)
        )
        return turn.reply

    @callback
    def async_turn(self) -> Turn:
        """Gather what the core may read at this moment."""
        turn = Turn(
            name=self.entry.title,
            now=self._household.clock.async_now(),
            zone=dt_util.get_default_time_zone(),
            settings=self.settings,
            signals=self._signals.async_read(),
            housemates=self._housemates,
            home_language=self.hass.config.language,
            phrasebooks=self._household.phrasebooks,
            new_run=ulid_now,
        )
        browser.add_to(turn, self.browsers.async_leading(turn.now))
        return turn

    @callback
    def async_browser_changed(self) -> None:
        """Take a turn for what a browser has said, or has ceased to."""
        self._async_tick(signal=BROWSER)

    @callback
    def async_room(self, routine: TakeHolds | None = None) -> Room:
        """Return their room, or that of a routine."""
        return async_room_of(self.hass, self.settings, routine)

    @callback
    def async_recap(self, language: str, *, times: bool) -> list[str]:
        """Return what the sick day has changed, if one is running."""
        devices = self._household.storage.contents.devices.values()
        changes = changes_by(self._rest_owner, devices)
        return recap(self.person, changes, self.async_turn(), language, times=times)

    @callback
    def _async_tick(
        self, event: Command | Outcome | None = None, signal: str | None = None
    ) -> None:
        turn = self.async_turn()
        self._async_adopt(decide.advance(self.person, event, turn), turn, signal=signal)

    @callback
    def _async_clock_stepped(self, step: timedelta) -> None:
        now, zone = dt_util.utcnow(), dt_util.get_default_time_zone()
        self.person = clock_steps.follow(self.person, step, now, zone)
        self._signals.async_shift(step)
        self.browsers.async_shift(step)
        self._alarm.async_ring_soon()

    @callback
    def _async_zone_changed(self, _event: Event) -> None:
        turn = self.async_turn()
        self._async_adopt(decide.follow_time_zone(self.person, turn), turn)
        self._async_show_recap()

    @callback
    def _async_hear_back(self, outcome: Outcome) -> None:
        # A line may outlast a reload, and then concerns the coach that took over.
        coach: Coach = getattr(self.entry, "runtime_data", self)
        if coach.is_running:
            coach._async_tick(outcome)

    def _async_adopt(
        self,
        person: Person,
        turn: Turn,
        *,
        asked: bool = False,
        signal: str | None = None,
    ) -> list[str]:
        """Adopt a decision, and return the entities that its effects concern."""
        before, household, entry_id = self.person, self._household, self.entry.entry_id
        self.person, self.settings, self._decided_at = person, turn.settings, turn.now
        self.__dict__.pop("report", None)
        self._alarm.async_set(turn.deadline)
        if signal is None:
            household.clock.async_watch(entry_id, max(person.ends, default=None))
        resting_in = holds_of(person.rest, self.settings) if person.rest else None
        household.residents[entry_id] = Resident(
            self.settings, person.would_mind, resting_in
        )
        household.ledger.async_set_quiet(self._rest_owner, quiet=person.in_quiet_hours)
        if quiet_changed := person.quiet_until != before.quiet_until:
            # Any user can see when an entry changed, which must not tell of a sick day.
            self._saver.async_mark_changed()
        self._saver.async_save(
            person,
            self._signals.calls_to_save,
            self.browsers.async_known(turn.now),
            at_once=asked or quiet_changed,
        )
        if person.desk.sit:
            self._signals.calendars.async_keep_fresh(turn.now)

        touched = self._runner.async_run(turn.effects) if turn.effects else []
        if before.rest is not person.rest or before.quiet is not person.quiet:
            self._async_show_recap()
        if self.settings.rest_only and bool(before.rest) != bool(person.rest):
            async_dispatcher_send(self.hass, SIGNAL_LOOKED_AFTER)
        self._throttle.async_show(
            signal if before.stretch is person.stretch else None,
            flipped=change_key(before) != change_key(person),
        )
        return touched

    @callback
    def _async_show_recap(self) -> None:
        words = []
        if rest := self.person.rest:
            title = self._household.phrasebooks[rest.language].lines["recap_title"]
            words = [title, *self.async_recap(rest.language, times=True)]
        if self._household.recap.async_set(self.entry.entry_id, *words):
            async_dispatcher_send(self.hass, self.update_signal)
