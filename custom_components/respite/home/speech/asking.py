"""Having a satellite put a question, and listen with no wake word."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial

from homeassistant.const import ATTR_ENTITY_ID, Platform

from ..entities import async_call, async_wait_for
from ..errors import contained
from ..speakers.speaker import Speaker
from .voices import Clip

_START_SECONDS = 8
# Assist gives up on silence after 15 seconds, and recognising speech may be slow.
_LISTEN_SECONDS = 30
_STOP_SECONDS = 2
_NO_CLIP = "media-source://respite/nothing"


class Question:
    """A question that is being put. To get no answer is never a failure."""

    def __init__(self, satellite: Speaker, clip: Clip) -> None:
        self._satellite = satellite
        self._clip = clip
        self._start = partial(
            satellite.hass.async_create_background_task, name="respite question"
        )
        self._answer = self._start(self._async_ask())

    async def async_wait_until_said(self) -> None:
        """Wait until it listens.

        If it were let go sooner, it would still listen, and Assist act on the words.
        """
        satellite = self._satellite
        listening = async_wait_for(
            satellite.hass, satellite.entity_id, lambda: satellite.is_listening
        )
        await self._async_race(listening, self._clip.seconds + _START_SECONDS)

    async def async_answer(self, unless: asyncio.Event) -> str | None:
        """Return what was heard, if that comes in time."""
        await self._async_race(unless.wait(), _LISTEN_SECONDS)
        answer = self._answer
        return answer.result() if answer.done() and not answer.cancelled() else None

    async def async_close(self) -> None:
        """Stop waiting, and close the microphone."""
        satellite, was_listening = self._satellite, self._satellite.is_listening
        if self._answer.cancel() and was_listening:
            # No action only ends a pipeline, but this one does so before it fails.
            with suppress(Exception):
                async with contained(_STOP_SECONDS):
                    await asyncio.wait([self._answer])
                    data = {"media_id": _NO_CLIP, "preannounce": False}
                    await async_call(
                        satellite.hass, "announce", satellite.entity_id, **data
                    )

    async def _async_race(
        self, other: Coroutine[None, None, object], seconds: float
    ) -> None:
        rival = self._start(other)
        try:
            await asyncio.wait(
                [self._answer, rival], timeout=seconds, return_when="FIRST_COMPLETED"
            )
        finally:
            rival.cancel()

    async def _async_ask(self) -> str | None:
        satellite, sound = self._satellite, self._clip.sound
        data = {
            ATTR_ENTITY_ID: satellite.entity_id,
            "question_media_id": sound and sound.media_id,
            "preannounce": False,
        }
        # Silence is raised as an error, and the reminder has been heard in any case.
        with suppress(Exception):
            answer = await satellite.hass.services.async_call(
                Platform.ASSIST_SATELLITE,
                "ask_question",
                data,
                blocking=True,
                return_response=True,
            )
            return str(answer["sentence"]) if answer else None
        return None
