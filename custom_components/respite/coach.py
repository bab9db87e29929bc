"""One person's runtime: state, one timer and persistence. It holds no rule."""

from collections.abc import Callable
import logging

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from .const import DOMAIN, SIGNAL_PEOPLE, SIGNAL_UPDATE
from .core import person as rules
from .core.commands import Command, NotRestingError
from .core.effects import Purpose, Spoke
from .core.person import Memory, Person, Routines
from .core.recap import changes_by, recap
from .core.report import Report, report
from .core.settings import Settings
from .core.turn import Turn
from .errors import refusal
from .home.alarm import Alarm
from .home.codec import decode, encode
from .home.holding import owner_of
from .home.household import HOUSEHOLD
from .home.phone import tag_of
from .home.runner import Runner
from .home.signals import SignalWatcher
from .home.text import as_markdown

_LOGGER = logging.getLogger(__name__)

type RespiteConfigEntry = ConfigEntry[Coach]


class Coach:
    """Feeds the core, and has its decisions saved, carried out and shown."""

    person: Person
    _report: Report

    def __init__(self, hass: HomeAssistant, entry: RespiteConfigEntry) -> None:
        """Get ready to start."""
        self.hass = hass
        self.entry = entry
        self.settings = Settings.from_options(entry.options)
        self.update_signal = SIGNAL_UPDATE.format(entry.entry_id)
        self._household = hass.data[HOUSEHOLD]
        self._alarm = Alarm(hass, self._async_tick)
        self._signals = SignalWatcher(hass, self.settings, self._async_tick)
        self._runner = Runner(hass, entry, self.settings, self._async_hear_back)
        self._memory = _read_memory(entry)
        self._routines = self._household.async_routines(entry.entry_id)
        self._recap_shown: list[str] = []
        self._unlisten: CALLBACK_TYPE | None = None
        self._listeners: list[Callable[[Report], None]] = []

    @property
    def is_running(self) -> bool:
        """Whether it has started and not yet stopped."""
        return self._unlisten is not None

    @callback
    def async_start(self) -> None:
        """Pick up where the saved state left off."""
        self._unlisten = self._household.storage.async_listen(
            self._async_devices_changed
        )
        self._signals.async_start()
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
        self._runner.async_note_call(on_call=False)
        person = self.person
        stopped_at = dt_util.utcnow() if person.desk.sit else None
        self._async_remember(Memory(person.desk, person.quiet, stopped_at))

    async def async_command(self, command: Command) -> str | None:
        """Obey, and return once devices have been told, with Assist's reply if any."""
        if not self.is_running:
            raise refusal("person_not_loaded", name=self.entry.title)
        turn = self.async_turn()
        try:
            person = rules.advance(self.person, command, turn)
        except NotRestingError as err:
            raise refusal("not_resting") from err
        await self._household.ledger.async_told(self._async_commit(person, turn))
        return turn.reply

    def report(self) -> Report:
        """Return what there is to show."""
        return self._report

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
            home_language=self.hass.config.language,
            phrasebooks=self._household.phrasebooks,
            new_run=ulid_now,
        )

    @callback
    def async_recap(self, language: str, *, times: bool) -> list[str]:
        """Return what the sick day has changed, if one is running."""
        if (rest := self.person.rest) is None:
            return []
        owner = owner_of(self.entry.entry_id, Purpose.REST)
        changes = changes_by(owner, self._household.storage.contents.devices.values())
        return recap(rest, changes, self.async_turn(), language, times=times)

    @callback
    def _async_tick(self, event: Command | Spoke | None = None) -> None:
        turn = self.async_turn()
        self._async_commit(rules.advance(self.person, event, turn), turn)

    @callback
    def _async_hear_back(self, outcome: Spoke) -> None:
        # A line may outlast a reload, and then concerns the coach that took over.
        coach: Coach = getattr(self.entry, "runtime_data", self)
        if coach.is_running:
            coach._async_tick(outcome)

    @callback
    def _async_commit(self, person: Person, turn: Turn) -> list[str]:
        """Adopt a decision. Routines are saved along with the holds that they take."""
        self.person, self.settings = person, turn.settings
        self._report = report(person, turn.settings, turn.now)
        self._alarm.async_set(turn.deadline)
        saved = self._memory
        if saved.stopped_at or (saved.desk, saved.quiet) != (person.desk, person.quiet):
            self._async_remember(Memory(person.desk, person.quiet))
        before = self._routines
        moved_on = (
            before.stretch is not person.stretch or before.rest is not person.rest
        )
        if moved_on:
            self._routines = Routines(person.stretch, person.rest)
            self._household.storage.async_set_routines(
                self.entry.entry_id, self._routines
            )
        if person.desk.sit:
            self._signals.agenda.async_keep_fresh(turn.now)

        self._runner.async_note_call(on_call=person.on_call and turn.signals.home)
        touched = self._runner.async_run(turn.effects) if turn.effects else []
        if before.rest is not person.rest or (person.rest and not self._recap_shown):
            self._async_show_recap()
        for listener in self._listeners:
            # An automation may answer a new state at once, and so renew the report.
            listener(self._report)
        async_dispatcher_send(self.hass, self.update_signal)
        if moved_on and _running(before) != _running(person):
            async_dispatcher_send(self.hass, SIGNAL_PEOPLE)
        return touched

    @callback
    def _async_remember(self, memory: Memory) -> None:
        self._memory = memory
        self.hass.config_entries.async_update_entry(self.entry, data=encode(memory))

    @callback
    def _async_devices_changed(self) -> None:
        if self.person.rest and self._async_show_recap():
            async_dispatcher_send(self.hass, self.update_signal)

    @callback
    def _async_show_recap(self) -> bool:
        """Bring the notification up to date. Return whether it changed."""
        tag = tag_of(self.entry.entry_id, Purpose.REST)
        if (rest := self.person.rest) is None:
            self._recap_shown = []
            persistent_notification.async_dismiss(self.hass, tag)
            return True
        title = self._household.phrasebooks[rest.language].lines["recap_title"]
        lines = self.async_recap(rest.language, times=True)
        if [title, *lines] == self._recap_shown:
            return False
        self._recap_shown = [title, *lines]
        message = as_markdown("\n".join(lines))
        persistent_notification.async_create(self.hass, message, title, tag)
        return True


@callback
def async_coaches(hass: HomeAssistant) -> list[Coach]:
    """Return everyone who is set up and running."""
    coaches: list[Coach | None] = [
        getattr(entry, "runtime_data", None)
        for entry in hass.config_entries.async_entries(DOMAIN)
    ]
    return [coach for coach in coaches if coach and coach.is_running]


@callback
def async_find_entry(hass: HomeAssistant, entry_id: object) -> RespiteConfigEntry:
    """Return the person that a request names, or the only one there is."""
    if entry_id is None:
        entries = hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        if len(entries) != 1:
            raise refusal("person_required" if entries else "no_people")
        return entries[0]
    entry = hass.config_entries.async_get_entry(str(entry_id))
    if entry is None or entry.domain != DOMAIN:
        raise refusal("unknown_person")
    return entry


@callback
def async_find_coach(hass: HomeAssistant, entry_id: object) -> Coach:
    """Return the coach of the person that a request names."""
    entry = async_find_entry(hass, entry_id)
    if entry.state is not ConfigEntryState.LOADED:
        raise refusal("person_not_loaded", name=entry.title)
    return entry.runtime_data


def _running(state: Routines | Person) -> tuple[bool, bool]:
    return state.stretch is not None, state.rest is not None


def _read_memory(entry: ConfigEntry) -> Memory:
    try:
        return decode(Memory, entry.data)
    except ValueError:
        _LOGGER.warning("The saved sitting state could not be read, so it starts anew")
        return Memory()
