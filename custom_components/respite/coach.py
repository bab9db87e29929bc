"""One person's runtime: state, one timer and persistence. It holds no rule."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import (
    async_dispatcher_connect,
    async_dispatcher_send,
)
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from .const import SIGNAL_CLOCK_STEPPED, SIGNAL_HOLDS_CHANGED, SIGNAL_UPDATE
from .core import clock_steps, person as rules
from .core.commands import Command
from .core.effects import Outcome, Purpose, TakeHolds
from .core.person import Person, Routines, SavedPerson
from .core.report import Report, outline, report
from .core.rest.day import holds_of
from .core.rest.recap import changes_by, recap
from .core.settings import Settings
from .core.specs import RefusedError
from .core.turn import Turn
from .home.alarm import Alarm
from .home.errors import refusal
from .home.groups import async_track_members
from .home.household import HOUSEHOLD
from .home.housemates import Housemates, Resident
from .home.ledger.holding import owner_of
from .home.ledger.untouchable import async_untouchable
from .home.rooms import Room, async_room_of
from .home.runner import EffectRunner
from .home.saving.memory import Memory
from .home.sensing.flapping import Steadier
from .home.sensing.signals import SignalWatcher

type RespiteConfigEntry = ConfigEntry[Coach]


class Coach:
    """Feeds the core, and has its decisions saved, carried out and shown."""

    person: Person
    _decided_at: datetime

    def __init__(self, hass: HomeAssistant, entry: RespiteConfigEntry) -> None:
        self.hass = hass
        self.entry = entry
        self._household = hass.data[HOUSEHOLD]
        self.settings = Settings.from_options(
            entry.options, self._household.phrasebooks
        )
        self.update_signal = SIGNAL_UPDATE.format(entry.entry_id)
        self._alarm = Alarm(hass, self._async_tick)
        self._signals = SignalWatcher(
            hass, self._household.clock, self.settings, self._async_tick
        )
        self._housemates = Housemates(
            hass, self._household.residents, entry.entry_id, self.settings
        )
        self._runner = EffectRunner(
            hass, entry, self._housemates, self._async_hear_back
        )
        self._memory = Memory(hass, entry)
        self._routines = self._household.async_routines(entry.entry_id)
        self._rest_owner = owner_of(entry.entry_id, Purpose.REST)
        self._unlisten: list[CALLBACK_TYPE] = []
        self._listeners: list[Callable[[Report], None]] = []
        self._steadier = Steadier(hass, self._async_show)
        self._outline: object = None

    @property
    def report(self) -> Report:
        """The person as of the last decision."""
        return report(self.person, self.settings, self._decided_at)

    @property
    def is_running(self) -> bool:
        """Whether it has started and not yet stopped."""
        return bool(self._unlisten)

    @callback
    def async_start(self) -> None:
        """Pick up where the saved state left off."""
        hass, household, saved = self.hass, self._household, self._memory.saved
        never_touch = self.settings.never_touch
        note_members = partial(self._memory.async_note_members, never_touch)
        note_members()
        household.ledger.async_forget(async_untouchable(hass))
        self._signals.async_start(self.entry.options, saved.calls)
        turn = self.async_turn()
        self._unlisten = [
            async_track_members(hass, never_touch, note_members),
            async_dispatcher_connect(
                hass, SIGNAL_HOLDS_CHANGED, self._async_renew_recap
            ),
            async_dispatcher_connect(
                hass, SIGNAL_CLOCK_STEPPED, self._async_clock_stepped
            ),
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_zone_changed),
        ]
        self._async_commit(rules.restore(saved, self._routines, turn), turn)
        self._async_show_recap()

    @callback
    def async_stop(self) -> None:
        """Stop deciding, and note when. Running routines stay in the Store."""
        if not self.is_running:
            return
        now = self._household.clock.async_now()
        now = self.person.down_since or now
        while self._unlisten:
            self._unlisten.pop()()
        self._signals.async_stop()
        self._alarm.async_set(None)
        self._steadier.async_stop()
        self._runner.async_stop()
        self.person = rules.before_stopping(self.person, now)
        desk = self.person.desk
        stopped_at = now if desk.sit or desk.standing_since else None
        self._async_save_routines(self.person)
        last = replace(self._to_remember(self.person), stopped_at=stopped_at)
        self._memory.async_keep(last, at_once=True)

    @callback
    def async_decide(self, command: Command) -> tuple[Person, Turn]:
        """Return what obeying would come to, or raise why it cannot be done."""
        if not self.is_running:
            raise refusal("person_not_loaded", name=self.entry.title)
        turn = self.async_turn()
        try:
            return rules.advance(self.person, command, turn), turn
        except RefusedError as err:
            raise refusal(err.key, **err.placeholders) from err

    async def async_command(self, command: Command) -> str | None:
        """Obey, and return once devices have been told, with Assist's reply if any."""
        person, turn = self.async_decide(command)
        await self._household.ledger.async_told(
            self._async_commit(person, turn, asked=True)
        )
        return turn.reply

    @callback
    def async_add_listener(self, listener: Callable[[Report], None]) -> CALLBACK_TYPE:
        """Hand each new report to an entity, until the returned function is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    @callback
    def async_turn(self) -> Turn:
        """Gather what the core may read at this moment."""
        return Turn(
            now=self._household.clock.async_now(),
            zone=dt_util.get_default_time_zone(),
            settings=self.settings,
            signals=self._signals.async_read(),
            housemates=self._housemates,
            home_language=self.hass.config.language,
            phrasebooks=self._household.phrasebooks,
            new_run=ulid_now,
        )

    @callback
    def async_room(self, routine: TakeHolds | None = None) -> Room:
        """Return their room, or that of a routine."""
        return async_room_of(self.hass, self.settings, routine)

    @callback
    def async_recap(self, language: str, *, times: bool) -> list[str]:
        """Return what the sick day has changed, if one is running."""
        if (rest := self.person.rest) is None:
            return []
        devices = self._household.storage.contents.devices.values()
        changes = changes_by(self._rest_owner, devices)
        return recap(rest, changes, self.async_turn(), language, times=times)

    @callback
    def _async_tick(
        self, event: Command | Outcome | None = None, signal: str | None = None
    ) -> None:
        turn = self.async_turn()
        self._async_commit(rules.advance(self.person, event, turn), turn, signal=signal)

    @callback
    def _async_clock_stepped(self, step: timedelta) -> None:
        now, zone = dt_util.utcnow(), dt_util.get_default_time_zone()
        self.person = clock_steps.follow(self.person, step, now, zone)
        self._signals.async_shift(step)
        self._alarm.async_ring_soon()

    @callback
    def _async_zone_changed(self, _event: Event) -> None:
        turn = self.async_turn()
        self._async_commit(rules.rezone(self.person, turn), turn)
        self._async_renew_recap()

    @callback
    def _async_hear_back(self, outcome: Outcome) -> None:
        # A line may outlast a reload, and then concerns the coach that took over.
        coach: Coach = getattr(self.entry, "runtime_data", self)
        if coach.is_running:
            coach._async_tick(outcome)

    def _async_commit(
        self,
        person: Person,
        turn: Turn,
        *,
        asked: bool = False,
        signal: str | None = None,
    ) -> list[str]:
        """Adopt a decision, and return the entities that its effects concern."""
        was_quiet_until = getattr(self, "person", person).quiet_until
        self.person, self.settings, self._decided_at = person, turn.settings, turn.now
        self._alarm.async_set(turn.deadline)
        last_end = max(person.ends, default=None)
        self._household.clock.async_watch(self.entry.entry_id, last_end)
        self._household.residents[self.entry.entry_id] = Resident(
            self.settings,
            person.would_mind,
            rest=holds_of(person.rest, self.settings) if person.rest else None,
        )
        self._household.ledger.async_set_quiet(
            self._rest_owner, quiet=person.in_quiet_hours
        )
        before = self._routines
        if person.quiet_until != was_quiet_until:
            # Any user can see when the entry changed, so a sick day stamps it too.
            self._memory.async_stamp(self._to_remember(person))
        self._async_save(person, at_once=asked)
        if person.desk.sit:
            self._signals.calendars.async_keep_fresh(turn.now)

        touched = self._runner.async_run(turn.effects) if turn.effects else []
        if before.rest is not person.rest:
            self._async_show_recap()
        was, self._outline = self._outline, outline(self.person)
        if signal and before.stretch is person.stretch:
            self._steadier.async_follow(signal, flipped=was != self._outline)
        else:
            self._steadier.async_show()
        return touched

    def _async_show(self) -> None:
        person, shown = self.person, self.report
        for listener in self._listeners:
            # An automation may answer a new state at once, and so renew the report.
            listener(shown if self.person is person else self.report)
        async_dispatcher_send(self.hass, self.update_signal)

    def _async_save(self, person: Person, *, at_once: bool) -> None:
        saved, memory = self._memory.saved, self._to_remember(person)
        if memory != saved:
            self._memory.async_keep(memory, at_once=at_once or bool(saved.stopped_at))
        self._async_save_routines(person)

    def _async_save_routines(self, person: Person) -> None:
        """Save them first, so that they share a write with the holds that they take."""
        routines = self._routines
        if routines.stretch is not person.stretch or routines.rest is not person.rest:
            self._routines = Routines(person.stretch, person.rest)
            self._household.storage.async_set_routines(
                self.entry.entry_id, self._routines
            )

    def _to_remember(self, person: Person) -> SavedPerson:
        calls, groups = self._signals.calls_to_save, self._memory.saved.groups
        is_stuck = person.seen_despite_position is not None
        return SavedPerson(
            person.desk,
            person.quiet,
            calls=calls,
            groups=groups,
            position_is_stuck=is_stuck,
        )

    @callback
    def _async_renew_recap(self) -> None:
        if self.person.rest and self._async_show_recap():
            async_dispatcher_send(self.hass, self.update_signal)

    def _async_show_recap(self) -> bool:
        """Bring the recap up to date. Return whether it changed."""
        words = []
        if rest := self.person.rest:
            title = self._household.phrasebooks[rest.language].lines["recap_title"]
            words = [title, *self.async_recap(rest.language, times=True)]
        return self._household.recap.async_set(self.entry.entry_id, *words)
