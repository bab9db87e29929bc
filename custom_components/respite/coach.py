"""One person's runtime: state, one timer and persistence. It holds no rule."""

from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import (
    async_dispatcher_connect,
    async_dispatcher_send,
)
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from .const import SIGNAL_SAVED, SIGNAL_UPDATE
from .core import person as rules
from .core.commands import Command, RefusedError
from .core.effects import Purpose, SayOutcome, TakeHolds
from .core.person import Person, Routines, SavedPerson
from .core.report import Report, report
from .core.rest.day import holds_of
from .core.rest.recap import changes_by, recap
from .core.settings import Settings
from .core.turn import Turn
from .home import issues
from .home.alarm import Alarm
from .home.errors import refusal
from .home.formats import decode_person, encode_person
from .home.household import HOUSEHOLD
from .home.ledger.holding import owner_of
from .home.notices.recap import RecapNotice
from .home.residents import Neighbourhood, Resident
from .home.rooms import Room, async_room_of
from .home.runner import EffectRunner
from .home.sensing.signals import SignalWatcher

type RespiteConfigEntry = ConfigEntry[Coach]


class Coach:
    """Feeds the core, and has its decisions saved, carried out and shown."""

    person: Person
    report: Report

    def __init__(self, hass: HomeAssistant, entry: RespiteConfigEntry) -> None:
        self.hass = hass
        self.entry = entry
        self._household = hass.data[HOUSEHOLD]
        self.settings = Settings.from_options(
            entry.options, self._household.phrasebooks
        )
        self.update_signal = SIGNAL_UPDATE.format(entry.entry_id)
        self._alarm = Alarm(hass, self._async_tick)
        self._signals = SignalWatcher(hass, self.settings, self._async_tick)
        self._around = Neighbourhood(
            self._household.residents, entry.entry_id, self.settings
        )
        self._runner = EffectRunner(hass, entry, self._around, self._async_hear_back)
        self._memory, whole = decode_person(entry.data)
        if not whole:
            issues.async_raise(hass, "state_partly_lost")
            self._async_remember(self._memory)
        self._routines = self._household.async_routines(entry.entry_id)
        self._notice = RecapNotice(hass, entry.entry_id)
        self._unlisten: CALLBACK_TYPE | None = None
        self._listeners: list[Callable[[Report], None]] = []

    @property
    def is_running(self) -> bool:
        """Whether it has started and not yet stopped."""
        return self._unlisten is not None

    @callback
    def async_start(self) -> None:
        """Pick up where the saved state left off."""
        self._unlisten = async_dispatcher_connect(
            self.hass, SIGNAL_SAVED, self._async_devices_changed
        )
        self._signals.async_start(self.entry.options)
        turn = self.async_turn()
        self._async_commit(rules.restore(self._memory, self._routines, turn), turn)

    @callback
    def async_stop(self) -> None:
        """Stop deciding, and note when. Running routines stay in the Store."""
        if self._unlisten is None:
            return
        self._unlisten()
        self._unlisten = None
        self._signals.async_stop()
        self._alarm.async_set(None)
        self._runner.async_stop()
        person = self.person
        stopped_at = dt_util.utcnow() if person.desk.sit else None
        self._async_remember(SavedPerson(person.desk, person.quiet, stopped_at))

    async def async_command(self, command: Command) -> str | None:
        """Obey, and return once devices have been told, with Assist's reply if any."""
        if not self.is_running:
            raise refusal("person_not_loaded", name=self.entry.title)
        turn = self.async_turn()
        try:
            person = rules.advance(self.person, command, turn)
        except RefusedError as err:
            raise refusal(err.key, **err.placeholders) from err
        await self._household.ledger.async_told(self._async_commit(person, turn))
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
            now=dt_util.utcnow(),
            zone=dt_util.get_default_time_zone(),
            settings=self.settings,
            signals=self._signals.async_read(),
            surroundings=self._around,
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
        owner = owner_of(self.entry.entry_id, Purpose.REST)
        changes = changes_by(owner, self._household.storage.contents.devices.values())
        return recap(rest, changes, self.async_turn(), language, times=times)

    @callback
    def _async_tick(self, event: Command | SayOutcome | None = None) -> None:
        turn = self.async_turn()
        self._async_commit(rules.advance(self.person, event, turn), turn)

    @callback
    def _async_hear_back(self, outcome: SayOutcome) -> None:
        # A line may outlast a reload, and then concerns the coach that took over.
        coach: Coach = getattr(self.entry, "runtime_data", self)
        if coach.is_running:
            coach._async_tick(outcome)

    def _async_commit(self, person: Person, turn: Turn) -> list[str]:
        """Adopt a decision, and return the entities that its effects concern."""
        self.person, self.settings = person, turn.settings
        self.report = report(person, turn.settings, turn.now)
        self._alarm.async_set(turn.deadline)
        self._household.residents.known[self.entry.entry_id] = Resident(
            self.settings,
            on_call=bool(person.call and person.call.at_home),
            quiet=person.in_quiet_hours,
            rest=holds_of(person.rest, self.settings) if person.rest else None,
        )
        before = self._routines
        self._async_save(person)
        if person.desk.sit:
            self._signals.agenda.async_keep_fresh(turn.now)

        touched = self._runner.async_run(turn.effects) if turn.effects else []
        if before.rest is not person.rest or (person.rest and not self._notice.shown):
            self._async_show_recap()
        for listener in self._listeners:
            # An automation may answer a new state at once, and so renew the report.
            listener(self.report)
        async_dispatcher_send(self.hass, self.update_signal)
        return touched

    def _async_save(self, person: Person) -> None:
        """Save what has changed. Routines share a write with the holds they take."""
        saved, routines = self._memory, self._routines
        if saved.stopped_at or (saved.desk, saved.quiet) != (person.desk, person.quiet):
            self._async_remember(SavedPerson(person.desk, person.quiet))
        if routines.stretch is not person.stretch or routines.rest is not person.rest:
            self._routines = Routines(person.stretch, person.rest)
            self._household.storage.async_set_routines(
                self.entry.entry_id, self._routines
            )

    def _async_remember(self, memory: SavedPerson) -> None:
        self._memory = memory
        self.hass.config_entries.async_update_entry(
            self.entry, data=encode_person(memory)
        )

    @callback
    def _async_devices_changed(self) -> None:
        if self.person.rest and self._async_show_recap():
            async_dispatcher_send(self.hass, self.update_signal)

    def _async_show_recap(self) -> bool:
        """Bring the notification up to date. Return whether it changed."""
        if (rest := self.person.rest) is None:
            self._notice.async_hide()
            return True
        title = self._household.phrasebooks[rest.language].lines["recap_title"]
        lines = self.async_recap(rest.language, times=True)
        return self._notice.async_show(title, lines)
