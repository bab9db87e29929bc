"""A fake Assist satellite."""

import asyncio
from contextlib import suppress

from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.components.assist_satellite import (
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.assist_satellite.entity import AssistSatelliteState

from .brands import ESPHome
from .device import Device, DeviceEntity
from .voice import Heard, fetch_clip


class _SatelliteEntity(DeviceEntity, AssistSatelliteEntity):
    @property
    def supported_features(self):
        features = AssistSatelliteEntityFeature
        listens = features.START_CONVERSATION if self.fake.can_listen else 0
        return features.ANNOUNCE | listens

    def async_get_configuration(self):
        return AssistSatelliteConfiguration([], [], 1)

    async def async_set_configuration(self, config):
        """Take nothing: there are no wake words."""

    def on_pipeline_event(self, event):
        """Ignore pipelines: tests set the state themselves."""

    async def async_announce(self, announcement):
        chime = announcement.preannounce_media_id is not None
        await self.receive(
            "announce", media_id=announcement.media_id, preannounce=chime
        )
        if clip := await fetch_clip(self.fake.home, announcement.media_id):
            await self.fake.sound(
                clip.text,
                clip.seconds,
                language=clip.language,
                options=clip.options,
                chime=chime,
            )

    async def async_start_conversation(self, start_announcement):
        await self.async_announce(start_announcement)
        self.tts_response_finished()
        self._pipeline_task = self.hass.async_create_background_task(
            self._listen(), "fake pipeline"
        )

    async def _listen(self):
        def tell(kind, data=None):
            self._internal_on_pipeline_event(PipelineEvent(kind, data))

        fake = self.fake
        fake.words = asyncio.Future()
        tell(PipelineEventType.STT_START)
        try:
            with suppress(TimeoutError):
                text = await asyncio.wait_for(fake.words, fake.patience)
                tell(PipelineEventType.STT_END, {"stt_output": {"text": text}})
        finally:
            fake.words = None
            tell(PipelineEventType.RUN_END)


class Satellite(Device):
    """A satellite, whose announcements return when they have been said.

    Unless `volume` is None, `player` is a media player on the same device that has its
    volume. If it `can_listen`, it waits `patience` seconds for an answer.
    """

    domain = "assist_satellite"
    platform = "esphome"
    entity_class = _SatelliteEntity

    def __init__(self, name, *, volume=0.2, can_listen=False, **common):
        super().__init__(name, **common)
        self.can_listen = can_listen
        self.patience = 15
        self.words = None
        self.player = None
        if volume is not None:
            self.player = ESPHome(
                name, volume=volume, area=self.area, device=self.device
            )
        self.heard = []

    @property
    def said(self):
        return [line.text for line in self.heard]

    @property
    def is_listening(self):
        return self.words is not None

    async def answer(self, text):
        """Say something while it listens, with no wake word."""
        self.words.set_result(text)
        await self.clock.settle()

    async def set_state(self, state):
        """Become `listening`, `processing`, `responding` or `idle`."""
        self.entity._set_state(AssistSatelliteState(state))
        await self.clock.settle()

    async def reply(self, text, seconds=3):
        """Start to say Assist's reply, and be idle after it."""

        async def respond():
            self.entity._set_state(AssistSatelliteState.RESPONDING)
            await self.sound(text, seconds)
            self.entity.tts_response_finished()

        self.home.hass.async_create_background_task(respond(), "fake reply")
        await self.clock.settle()

    async def sound(self, text, seconds, **details):
        now = self.clock.elapsed
        if self.heard and self.heard[-1].ends > now:
            self.heard[-1].cut_off = True
        volume = self.player.volume if self.player else None
        line = Heard(now, text, self.entity_id, volume, now + seconds, **details)
        self.heard.append(line)
        self.home.heard.append(line)
        await asyncio.sleep(seconds)
        line.volume_changed = bool(self.player) and self.player.volume != volume
