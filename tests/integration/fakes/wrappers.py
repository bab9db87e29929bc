"""Fake players that play through a speaker which has an entity of its own."""

import asyncio

from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature

from .brands import MusicAssistant
from .players import BASIC, Player

TRACK = "spotify:track:1"


class _Wrapper:
    """Its state and volume are the speaker's, while that has its music."""

    def follow(self, speaker):
        self.speaker = speaker
        report = speaker.changed

        def changed():
            report()
            if self.entity:
                self.changed()

        speaker.changed = changed

    def pause(self):
        self.speaker.pause()

    def play(self):
        self.speaker.play()

    def rounded(self, volume):
        self.speaker.volume = super().rounded(volume)
        self.speaker.changed()
        return self.speaker.volume


class Spotify(_Wrapper, Player):
    """An account with no area. It is idle once the speaker has dropped its track.

    With `polled`, it shows a change every 30 seconds, after a call, and when asked.
    """

    platform = "spotify"
    features = BASIC | Feature.SELECT_SOURCE

    def __init__(self, speaker, *, polled=False):
        super().__init__("spotify", area=None)
        self.polled = polled
        self.follow(speaker)
        self._source = speaker.name.replace("_", " ").capitalize()

    def report(self):
        if self.speaker.media != TRACK:
            return dict.fromkeys(self.speaker.report()) | {
                "state": "idle",
                "source": None,
                "supported_features": Feature.SELECT_SOURCE,
            }
        shown = {"source": self._source, "supported_features": self.features}
        return self.speaker.report() | shown | {"app_id": None}

    def changed(self):
        just_called = self.calls and self.calls[-1].at == self.clock.elapsed
        if self.polled and not just_called:
            self.clock.later(30 - self.clock.elapsed % 30, super().changed)
        else:
            super().changed()

    def select(self, source):
        if source == self._source and self.speaker.media != TRACK:
            self.speaker.media = TRACK
            self.speaker.transport("paused")


class MusicAssistantTwin(_Wrapper, MusicAssistant):
    """It announces by changing the speaker's real volume, and changing it back."""

    def __init__(self, speaker):
        self.follow(speaker)
        super().__init__(f"{speaker.name}_2", area=speaker.area)

    @property
    def unique_id(self):
        return f"ma-{self.speaker.unique_id}"

    def report(self):
        shown = self.speaker.report()
        elsewhere = shown.get("app_id") not in (None, "CC1AD845")
        return shown | {
            "supported_features": self.features,
            "app_id": shown["app_id"] if elsewhere else "music_assistant",
        }

    async def announce(self, url, extra):
        speaker, before = self.speaker, self.speaker.volume
        speaker.volume = extra.get("announce_volume", before * 185) / 100
        await asyncio.sleep(await speaker.sound(url))
        await asyncio.sleep(0.5)
        speaker.volume = before
        speaker.changed()
