"""Making a speaker say one clip, and seeing that it did."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
import os
from pathlib import Path
from tempfile import mkstemp

from homeassistant.const import STATE_PAUSED, STATE_PLAYING, Platform
from homeassistant.exceptions import HomeAssistantError

from ..entities import async_call, async_wait_for
from ..errors import contained
from ..speakers import controls, reported
from ..speakers.speaker import Speaker
from ..unstable.audio import Sound
from ..unstable.recorder import async_call_unrecorded
from .voices import Clip

# Players say nothing when a clip ends, and take a moment to begin it.
_MARGIN_SECONDS = 1
_CLOUD_SECONDS = 2
_REPORT_SECONDS = 3
_CALL_TIMEOUT = 15
_START_TIMEOUT = 8


async def async_play(speaker: Speaker, clip: Clip, volume: float | None) -> float:
    """Play a clip, and return how many seconds of it may still be left.

    It raises if the speaker fails, or is seen not to have played it.
    """
    hass, sound = speaker.hass, clip.sound
    began = hass.loop.time()
    async with contained(clip.seconds + _CALL_TIMEOUT):
        if sound is None:
            return await _async_read_out(speaker, clip)
        check = _as_file if speaker.kind.needs_file else _seen_to_begin
        async with check(speaker, sound):
            if speaker.is_satellite:
                data = {"media_id": sound.media_id, "preannounce": False}
                await async_call(hass, "announce", speaker.entity_id, **data)
                return 0
            await _async_play_media(speaker, sound.media_id, volume)
            blocked = round(hass.loop.time() - began, 3) >= clip.seconds
    waited_out = blocked and speaker.kind.may_wait_for_clip
    return _MARGIN_SECONDS + (0 if waited_out else clip.seconds)


@asynccontextmanager
async def kept_paused(speaker: Speaker) -> AsyncIterator[None]:
    """Pause a satellite's player again, if a line has set it going."""
    hass, player = speaker.hass, speaker.satellite and speaker.player
    is_paused = partial(hass.states.is_state, player or "", STATE_PAUSED)
    was_paused = is_paused()
    yield
    if player and was_paused:
        if speaker.is_satellite:
            await asyncio.sleep(_MARGIN_SECONDS)
        if hass.states.is_state(player, STATE_PLAYING):
            async with contained(_CALL_TIMEOUT):
                await async_call(hass, "media_pause", player)
            # The next line goes by the state, which comes after the call has returned.
            with suppress(TimeoutError):
                async with asyncio.timeout(_REPORT_SECONDS):
                    await async_wait_for(hass, player, is_paused)


async def _async_read_out(speaker: Speaker, clip: Clip) -> float:
    if (route := speaker.text_route) is None:
        raise HomeAssistantError("It has no voice of its own")
    messages, seconds_left = route.messages(clip.text), 0.0
    for message in messages:
        # A piece would cut off the one before it.
        await asyncio.sleep(seconds_left)
        data = {**route.data, "message": message}
        await async_call_unrecorded(speaker.hass, Platform.NOTIFY, route.action, data)
        share = len(message) / sum(map(len, messages))
        seconds_left = _CLOUD_SECONDS + clip.seconds * share
    return seconds_left


async def _async_play_media(
    speaker: Speaker, media_id: str, volume: float | None
) -> None:
    extra = dict(speaker.kind.extra)
    if speaker.kind.clip_volume and speaker.can_announce and volume is not None:
        key, full = speaker.kind.clip_volume
        # Zero is refused by some, and taken for "no volume given" by others.
        percent = max(1, round(volume * 100))
        extra[key] = percent if full == 100 else percent / 100
    more = {"announce": True} | ({"extra": extra} if extra else {})
    await controls.async_play_media(
        speaker.hass, speaker.entity_id, media_id, "music", **more
    )


@asynccontextmanager
async def _seen_to_begin(speaker: Speaker, sound: Sound) -> AsyncIterator[None]:
    """After the call, wait until the clip is fetched, and shown if clips are."""
    hass = speaker.hass

    def is_shown() -> bool:
        state = speaker.player_state
        playing = state is not None and state.state == STATE_PLAYING
        return playing and reported.has_loaded(state, sound.media_id)

    # A short clip may be over before the call returns.
    watch = hass.async_create_background_task(
        async_wait_for(hass, speaker.entity_id, is_shown)
        if speaker.kind.shows_clips
        else sound.fetched.wait(),
        "respite clip",
    )
    try:
        yield
        if not (await asyncio.wait([watch], timeout=_START_TIMEOUT))[0]:
            raise HomeAssistantError("It took the clip, but did not play it")
    finally:
        watch.cancel()


@asynccontextmanager
async def _as_file(speaker: Speaker, sound: Sound) -> AsyncIterator[None]:
    """Keep the clip in a private file for as long as the call lasts."""
    hass = speaker.hass
    path = await hass.async_add_executor_job(_write_privately, sound.audio)
    try:
        sound.async_offer_file(path)
        yield
    finally:
        await hass.async_add_executor_job(path.unlink)


def _write_privately(audio: bytes) -> Path:
    handle, name = mkstemp(".mp3")
    with os.fdopen(handle, "wb") as file:
        file.write(audio)
    return Path(name)
