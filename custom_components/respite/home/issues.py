"""Repairs. Each is named by its translation key and, where it has one, its person."""

from collections.abc import Container

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from .text import as_markdown


@callback
def async_raise(
    hass: HomeAssistant,
    key: str,
    entry_id: str | None = None,
    *,
    persistent: bool = False,
    **placeholders: str,
) -> None:
    """Raise a repair."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        _issue_id(key, entry_id),
        is_fixable=False,
        is_persistent=persistent,
        severity=ir.IssueSeverity.WARNING,
        translation_key=key,
        translation_placeholders={
            name: as_markdown(value) if name == "name" else value
            for name, value in placeholders.items()
        },
    )


@callback
def async_clear(hass: HomeAssistant, key: str, entry_id: str | None = None) -> None:
    """Withdraw a repair whose cause has gone."""
    ir.async_delete_issue(hass, DOMAIN, _issue_id(key, entry_id))


@callback
def async_clear_person(
    hass: HomeAssistant, entry_id: str, keep: Container[str] = ()
) -> None:
    """Withdraw every repair about a person, but those with an id to keep."""
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and entry_id in issue_id and issue_id not in keep:
            ir.async_delete_issue(hass, DOMAIN, issue_id)


def _issue_id(key: str, entry_id: str | None) -> str:
    return f"{key}_{entry_id}" if entry_id else key
