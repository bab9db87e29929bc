"""The kinds of player. Each file here is named after an integration, and has a `KIND`.

It was read from that integration's source. Nothing else names its brand.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import iter_modules
import re
from typing import Any, NamedTuple

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_SUPPORTED_FEATURES, STATE_ON
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration

from ...entities import async_platform_of

# Receivers of every make show these, and name no app.
_APP_ITEM = re.compile(r"spotify:")
_SCREENS = ("tv", "projector")


class TextRoute(NamedTuple):
    """A notify action that reads text aloud, and the messages for one line."""

    action: str
    data: Mapping[str, Any]
    messages: Callable[[str], list[str]]


def has_feature(state: State | None, feature: MediaPlayerEntityFeature) -> bool:
    """Whether a player has every part of a feature."""
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
    return bool(features & feature == feature)


def is_screen(state: State | None) -> bool:
    """Whether it is a television or the like, which nobody expects to speak."""
    return bool(state and state.attributes.get(ATTR_DEVICE_CLASS) in _SCREENS)


def _shows_app_item(state: State) -> bool:
    # Many a television says no more than this of its programme.
    if state.state == STATE_ON and is_screen(state):
        return True
    attributes = state.attributes
    content_id = str(attributes.get("media_content_id") or "")
    app = attributes.get("app_id") or attributes.get("app_name")
    is_loaded = content_id and state.state in ("playing", "buffering", "paused")
    return bool(is_loaded and (app or _APP_ITEM.match(content_id)))


class PlayerKind(NamedTuple):
    """What a player does otherwise than its features say."""

    # ---- How it takes a line
    plays_clips: bool = True
    text_route: Callable[[HomeAssistant, str], TextRoute | None] = lambda *_: None
    # With these it plays a clip over its media.
    announcing_features: MediaPlayerEntityFeature = (
        MediaPlayerEntityFeature.MEDIA_ANNOUNCE
    )
    # It announces by itself, whatever its group is playing.
    announces_alone: bool = False
    # It claims to announce, but some models replace their media instead.
    may_replace_media: bool = False
    may_wait_for_clip: bool = False
    # It must be given a file, and its call lasts until that has been played.
    needs_file: bool = False
    # Its state says promptly whether a clip plays.
    shows_clips: bool = False
    extra: Mapping[str, Any] = {}

    # ---- Its volume
    # The `extra` key that gives one clip a volume of its own, and the value for full.
    clip_volume: tuple[str, int] | None = None
    # It does that by changing the real volume for as long as the clip lasts.
    borrows_volume: bool = False
    takes_volume_while_off: bool = False

    # ---- Its media
    # Whether what it shows belongs to an app, and so cannot be loaded as an address.
    runs_app: Callable[[State], bool] = _shows_app_item
    # An app that a clip has closed cannot be sent to it again.
    forgets_apps: bool = False
    has_queue: bool = True
    resumes_from_idle: bool = False
    # It plays on the device that its `source` names.
    roams: bool = False
    # Its state may be seconds old. With no file here, its manifest tells.
    is_polled: bool = False
    # It may report what it did this many seconds afterwards.
    report_lag: float = 12

    # ---- Other players
    # The speaker's own entity, where this one is only a wrapper for it.
    stands_for: Callable[[HomeAssistant, str], str | None] | None = None
    # Whether a wrapper shows music that is its own, and that it can pause and resume.
    has_the_music: Callable[[State], bool] = lambda state: has_feature(
        state, MediaPlayerEntityFeature.PAUSE
    )
    hidden_group: Callable[[HomeAssistant, State], list[str]] = lambda *_: []
    # The device models that are groups, and do not say of which speakers.
    group_models: tuple[str, ...] = ()


_ORDINARY = PlayerKind()
_POLLED = PlayerKind(is_polled=True)
_KINDS: dict[str | None, PlayerKind] = {
    module.name: import_module(f"{__name__}.{module.name}").KIND
    for module in iter_modules(__path__)
    if not module.name.startswith("_")
}


@callback
def async_kind_of(hass: HomeAssistant, entity_id: str) -> PlayerKind:
    """Return a player's kind."""
    platform = async_platform_of(hass, entity_id)
    if platform in _KINDS:
        return _KINDS[platform]
    try:
        iot_class = async_get_loaded_integration(hass, platform or "").iot_class
    except IntegrationNotLoaded:
        return _ORDINARY
    return _POLLED if str(iot_class).endswith("_polling") else _ORDINARY
