"""Repairs. Each is named by its translation key and, where it has one, its person."""

from collections.abc import Container

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from .text import as_markdown

# Something was lost, and all that is left to do is to take note.
_LOSSES = ("state_partly_lost", "store_damaged", "store_newer")
# A start would not find their cause again.
_LASTING = (*_LOSSES, "entity_removed", "area_removed")
_FIXABLE = (*_LOSSES, "entity_removed", "option_unreadable")


def issue_id(key: str, entry: ConfigEntry | None = None, subject: str = "") -> str:
    """Name a repair."""
    return "_".join(filter(None, (key, entry.entry_id if entry else "", subject)))


@callback
def async_raise(
    hass: HomeAssistant,
    key: str,
    entry: ConfigEntry | None = None,
    subject: str = "",
    **placeholders: str,
) -> None:
    """Raise a repair. One about a person has their name as a placeholder."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id(key, entry, subject),
        data={ATTR_CONFIG_ENTRY_ID: entry.entry_id, **placeholders} if entry else None,
        is_fixable=key in _FIXABLE,
        is_persistent=key in _LASTING,
        severity=ir.IssueSeverity.WARNING,
        translation_key=key,
        translation_placeholders=placeholders
        | ({"name": as_markdown(entry.title)} if entry else {}),
    )


@callback
def async_clear(
    hass: HomeAssistant, key: str, entry: ConfigEntry | None = None, subject: str = ""
) -> None:
    """Withdraw a repair whose cause has gone."""
    ir.async_delete_issue(hass, DOMAIN, issue_id(key, entry, subject))


@callback
def async_clear_person(
    hass: HomeAssistant, entry: ConfigEntry, keep: Container[str] = ()
) -> None:
    """Withdraw every repair about a person, but those with an id to keep."""
    for domain, name in list(ir.async_get(hass).issues):
        if domain == DOMAIN and entry.entry_id in name and name not in keep:
            ir.async_delete_issue(hass, DOMAIN, name)
