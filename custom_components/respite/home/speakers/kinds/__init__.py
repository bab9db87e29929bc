"""The kinds of player. Each file here is named after an integration, and has a `KIND`.

It was read from that integration's `media_player.py`. Nothing else names its brand.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from homeassistant.core import HomeAssistant, State, callback

from ...entities import async_platform_of


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerKind:
    """What a player does otherwise than its features say."""

    # The `extra` key that gives one clip a volume of its own, and the value for full.
    clip_volume: tuple[str, int] | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)
    # It announces by itself, whatever its group is playing.
    announces_alone: bool = False
    # It claims to announce, but some models replace their media instead.
    may_replace_media: bool = False
    may_wait_for_clip: bool = False
    # Its state may be seconds old.
    is_polled: bool = False
    truncates_volume: bool = False
    takes_volume_while_off: bool = False
    resumes_from_idle: bool = False
    hidden_group: Callable[[HomeAssistant, State], list[str]] = lambda *_: []


_ORDINARY = PlayerKind()
_KINDS: dict[str | None, PlayerKind] = {
    module.name: import_module(f"{__name__}.{module.name}").KIND
    for module in iter_modules(__path__)
}


@callback
def async_kind_of(hass: HomeAssistant, entity_id: str) -> PlayerKind:
    """Return a player's kind."""
    return _KINDS.get(async_platform_of(hass, entity_id), _ORDINARY)
