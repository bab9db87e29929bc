"""What the Store holds, at version 1.2.

A new key whose field has a default needs no migration. A changed default does.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from homeassistant.core import valid_entity_id

from ...core.holds.device import HeldDevice
from ...core.holds.hold import Hold
from ...core.holds.pause import MediaItem, Pause
from ...core.holds.tracking import Track, Window
from ...core.holds.value import HeldValue
from ...core.limits import LONGEST_CUE_SECONDS
from ...core.person import Routines
from ...core.rest.after import AfterRest
from ...core.rest.day import Rest
from ...core.settings.own_words import Cue
from ...core.stretch import Stretch
from .codec import Codec, record


class StoreContents(NamedTuple):
    """Routines by config entry id, and devices by entity id."""

    routines: dict[str, Routines] = {}  # noqa: RUF012 - only read
    devices: dict[str, HeldDevice] = {}  # noqa: RUF012 - only read


FORMAT = Codec(
    {
        StoreContents: record("routines devices", in_parts=True),
        Routines: record("stretch rest after", in_parts=True),
        AfterRest: record("rest asked_until"),
        Stretch: record(
            "run routine cues language speaker started origin named area silent index"
            " counted_as_break notified explained_at next_prepared paused_at",
            unheeded="started_during_call",
        ),
        Cue: record("seconds text key"),
        Rest: record(
            "ends next_sip language speaker started area areas placed picked open_ended"
            " quiet check_in missed_sip room sips carer notified"
        ),
        HeldDevice: record("pause", accounts="values", in_parts=True),
        HeldValue: record(
            "state holds original guessed track was_off adjusted corrections"
            " corrected_at",
            owed_until="expires_at",
            debtor="lowered_by",
            newcomers="later_owners",
        ),
        Hold: record("kind level limit below rearms until", spent="overridden"),
        Track: record(
            "latest exact call tries retry_at window",
            shown="reported",
            told="last_sent",
        ),
        Window: record(
            "span in_flight overlaps rough", settles_at="ends_at", doubtful="uncertain"
        ),
        Pause: record(
            "state holders item was_paused stay_paused settles_at ending_at"
            " gives_up_at",
            rests_as="paused_as",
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
    return routines if is_sound else routines._replace(stretch=None)
