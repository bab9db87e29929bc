"""What the Store holds, at version 1.1.

A new key whose field has a default needs no migration. A changed default does.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.core import valid_entity_id

from ...core.holds.account import Account
from ...core.holds.device import HeldDevice
from ...core.holds.hold import Hold
from ...core.holds.pause import MediaItem, PauseAccount
from ...core.holds.tracking import ValueTrack
from ...core.limits import LONGEST_CUE_SECONDS
from ...core.person import Routines
from ...core.rest.day import Rest
from ...core.settings.own_words import Cue
from ...core.stretch import Stretch
from .codec import Codec, record


@dataclass(slots=True)
class StoreContents:
    """Routines by config entry id, and devices by entity id."""

    routines: dict[str, Routines] = field(default_factory=dict)
    devices: dict[str, HeldDevice] = field(default_factory=dict)


FORMAT = Codec(
    {
        StoreContents: record("routines devices", in_parts=True),
        Routines: record("stretch rest", in_parts=True),
        Stretch: record(
            "run routine cues language speaker started origin named area silent index"
            " counted_as_break notified explained_at next_prepared",
            unheeded="started_during_call",
        ),
        Cue: record("seconds text key"),
        Rest: record(
            "ends next_sip language speaker started area areas placed picked open_ended"
            " quiet check_in missed_sip"
        ),
        HeldDevice: record("accounts pause", in_parts=True),
        Account: record(
            "holds original guessed track seen owed_until debtor newcomers adjusted"
            " corrections corrected_at"
        ),
        Hold: record("kind level limit below spent rearms until"),
        ValueTrack: record(
            "shown latest told exact in_flight answered missed tries retry_at"
            " settles_at span overlaps rough doubtful"
        ),
        PauseAccount: record(
            "holders was_playing asked failed settles_at rests_as replaced item"
            " stay_paused ending_at gives_up_at"
        ),
        MediaItem: record("content_id content_type position source"),
    }
)


def encode_store(contents: StoreContents) -> dict[str, Any]:
    """Return the Store's data."""
    return dict(FORMAT.write(contents))


def decode_store(data: Mapping[str, Any]) -> tuple[StoreContents, bool]:
    """Read every routine and value that can be read, and say if that was all."""
    read, whole = FORMAT.read(StoreContents, data)
    usable = StoreContents(
        {key: _playable(routines) for key, routines in read.routines.items()},
        {key: device for key, device in read.devices.items() if valid_entity_id(key)},
    )
    return usable, whole and usable == read


def _playable(routines: Routines) -> Routines:
    cues = routines.stretch.cues if routines.stretch else ()
    is_sound = all(0 < cue.seconds <= LONGEST_CUE_SECONDS for cue in cues)
    return routines if is_sound else Routines(rest=routines.rest)
