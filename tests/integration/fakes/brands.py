"""Fake players, each doing what its integration does against a peer, or in source."""

import asyncio
from xml.etree import ElementTree as ET

from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature
from homeassistant.components.notify import NotifyEntity
from homeassistant.exceptions import HomeAssistantError

from .device import Device, DeviceEntity
from .players import BASIC, Player
from .voice import BYTES_PER_SECOND, Clip, fetch_clip


class Sonos(Player):
    """Plays a clip on this speaker alone, at `extra.volume`.

    An old model (`clips=False`) claims to announce, but replaces what its group plays.
    """

    platform = "sonos"
    features = Player.features | Feature.GROUPING

    def __init__(self, name, *, clips=True, **common):
        super().__init__(name, steps=100, **common)
        self.clips = clips

    async def announce(self, url, extra):
        if self.clips:
            self._start(self.sound(url, extra.get("volume")))
        else:
            self.replace_media(url)


class MusicAssistant(Player):
    """Takes `extra.announce_volume`, chimes unless told not to, and truncates volumes.

    Its server decides whether the call waits for the sound, so `blocks` gives both.
    """

    platform = "music_assistant"
    features = Player.features | Feature.GROUPING

    def __init__(self, name, *, blocks=True, **common):
        super().__init__(name, **common)
        self.blocks = blocks

    def rounded(self, volume):
        return int(volume * 100) / 100

    async def announce(self, url, extra):
        chime = extra.get("use_pre_announce") is not False
        seconds = await self.sound(url, extra.get("announce_volume"), chime)
        if self.blocks:
            await asyncio.sleep(seconds)


class ESPHome(Player):
    """Does not say what it plays, and shows as playing while it announces."""

    platform = "esphome"
    features = BASIC | Feature.MEDIA_ANNOUNCE

    def report(self):
        return {
            "state": "playing" if self._line else self.state,
            "supported_features": super().report()["supported_features"],
            "volume_level": self.volume,
            "is_volume_muted": self.muted,
        }


class Receiver(Player):
    """Cannot announce: speech replaces the media."""

    features = BASIC | Feature.SEEK

    async def announce(self, url, extra):
        self.replace_media(url)


class Cast(Receiver):
    """Runs an `app`, which any address closes. It is `off` with none.

    Unless it `loads`, it fetches a clip and then gives up on it.
    """

    platform = "cast"
    DEFAULT_RECEIVER, SPOTIFY, DASHBOARD = "CC1AD845", "CC32E753", "A078F6B0"

    def __init__(self, name, *, app=DEFAULT_RECEIVER, loads=True, **common):
        super().__init__(name, **common)
        self.app = app
        self.loads = loads

    def report(self):
        return super().report() | {"app_id": None if self.state == "off" else self.app}

    def load(self, url):
        self.app = self.DEFAULT_RECEIVER
        if self.loads and not url.startswith("spotify:"):
            super().load(url)
            return
        self.media = url
        self.transport("buffering")
        self.transport("idle")
        self._start(fetch_clip(self.home, url))


class HomePod(Receiver):
    """Plays before its call returns, and from an address only a short clip."""

    platform = "apple_tv"

    async def announce(self, url, extra):
        clip = await fetch_clip(self.home, url)
        if self.file:
            self.file_mode = self.file.stat().st_mode & 0o777
        elif clip.seconds * BYTES_PER_SECOND > 56 * 1024:
            raise HomeAssistantError("failed to init decoder")
        await asyncio.sleep(self.say(clip))


class Television(Receiver):
    """Takes pause and any clip, and does nothing about either."""

    def report(self):
        return super().report() | {"device_class": "tv"}

    def pause(self):
        pass

    async def announce(self, url, extra):
        pass


class Echo(Player):
    """Takes any media id for a music search. It reads SSML that it gets by notify.

    `voices` are the notify entities that Alexa Devices gives it.
    """

    platform = "alexa_devices"
    features = BASIC
    resolves_media = False

    def __init__(self, name, **common):
        super().__init__(name, steps=100, **common)
        self.voices = [_EchoVoice(self, key) for key in ("announce", "speak")]

    def report(self):
        return super().report() | {"media_content_id": None}

    async def announce(self, url, extra):
        self.transport("idle")

    def read(self, ssml, chime):
        speech = ET.fromstring(f"<speak>{ssml}</speak>")
        text = "".join(speech.itertext())
        self.clock.later(
            1, lambda: self.say(Clip(text, "", {}, len(text) / 15), None, chime)
        )


class _EchoVoiceEntity(DeviceEntity, NotifyEntity):
    async def async_send_message(self, message, title=None):
        await self.receive("send_message", message=message)
        self.fake.echo.read(message, chime=self.translation_key == "announce")


class _EchoVoice(Device):
    domain = "notify"
    platform = "alexa_devices"
    entity_class = _EchoVoiceEntity

    def __init__(self, echo, key):
        super().__init__(f"{echo.name}_{key}", area=echo.area, device=echo.device)
        self.echo, self.key = echo, key

    def report(self):
        return {"translation_key": self.key}


class AlexaMediaPlayer(Echo):
    """An Echo that reads text through the one action `notify.alexa_media`."""

    platform = "alexa_media"

    def __init__(self, name, **common):
        super().__init__(name, **common)
        self.voices = []

    def connect(self):
        async def notify(call):
            if call.data["target"] == [self.entity_id]:
                self.read(call.data["message"], call.data["data"]["type"] != "tts")

        self.home.hass.services.async_register("notify", "alexa_media", notify)
        return super().connect()


class Mpd(Receiver):
    """Cannot announce, and is `off`, with no volume shown, whenever it is stopped.

    It is polled: a command's result shows at once, anything else within ten seconds.
    """

    platform = "mpd"
    stopped_state = "off"

    def __init__(self, name, **common):
        super().__init__(name, steps=100, **common)
        self._by_itself = False

    def changed(self):
        if self._by_itself:
            self.clock.later(10 - self.clock.elapsed % 10, super().changed)
        else:
            super().changed()

    def play_from_another_client(self, media):
        self._by_itself = True
        self.load(media)
        self._by_itself = False

    def _finished(self):
        self._by_itself = True
        super()._finished()
        self._by_itself = False
