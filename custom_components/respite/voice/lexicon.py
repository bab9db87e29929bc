"""The words that voice works with: each language's, and the home's own names.

What is slow to prepare is prepared outside the event loop, when it is first needed.
"""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import SIGNAL_PEOPLE
from ..dispatch.people import async_aliases, async_coaches
from ..home.household import HOUSEHOLD
from ..home.languages import load_voice
from .understanding.grammar import Grammar
from .understanding.names import Label, Labels, Names


class Lexicon:
    """Loads each language once, and follows the names in the home."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.phrasebooks = hass.data[HOUSEHOLD].phrasebooks
        self._voices: dict[str, Mapping[str, Any]] = {}
        self._grammars: dict[str, Grammar] = {}
        self._labels: dict[str, Labels] = {}
        self._names = Names({}, self.phrasebooks)
        # Rises whenever the labels may have changed.
        self.revision = 0
        hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._async_forget_labels)
        async_dispatcher_connect(hass, SIGNAL_PEOPLE, self._async_forget_labels)
        hass.bus.async_listen(
            er.EVENT_ENTITY_REGISTRY_UPDATED, self._async_forget_names
        )
        async_dispatcher_connect(hass, SIGNAL_PEOPLE, self._async_forget_names)

    async def async_voice(self, language: str) -> Mapping[str, Any]:
        """Return the `voice` section of a language's file."""
        if language not in self._voices:
            self._voices[language] = await self._hass.async_add_executor_job(
                load_voice, language, self.phrasebooks[language]
            )
        return self._voices[language]

    async def async_grammar(self, language: str) -> Grammar:
        """Return a language's compiled sentences."""
        if language not in self._grammars:
            self._grammars[language] = await self._hass.async_add_executor_job(
                Grammar, await self.async_voice(language)
            )
        return self._grammars[language]

    async def async_labels(self, language: str) -> Labels:
        """Return the names that areas and saved stretches have now."""
        # If a name changes while we wait, the result goes into a forgotten cache.
        hass, cache = self._hass, self._labels
        if language not in cache:
            labels = {
                Label("area", text, area.id, is_alias=text != area.name)
                for area in ar.async_get(hass).async_list_areas()
                for text in (area.name, *area.aliases)
            }
            for coach in async_coaches(hass):
                labels |= {Label("saved", r.name) for r in coach.settings.routines}
            voice = await self.async_voice(language)
            cache[language] = await hass.async_add_executor_job(Labels, labels, voice)
        return cache[language]

    @callback
    def _async_forget_labels(self, _event: object = None) -> None:
        self._labels = {}
        self.revision += 1

    @callback
    def _async_forget_names(self, _event: object = None) -> None:
        self._names = Names({}, self.phrasebooks)

    @callback
    def async_names(self) -> Names:
        """Return the names that people have now. They can be renamed at any time."""
        titles = {c.entry.entry_id: c.entry.title for c in async_coaches(self._hass)}
        if titles != self._names.titles:
            aliases = {
                c.entry.entry_id: async_aliases(c) for c in async_coaches(self._hass)
            }
            self._names = Names(titles, self.phrasebooks, aliases)
        return self._names
