"""A fake media player of no make."""

from homeassistant.components import media_source
from homeassistant.components.media_player import (
    MediaPlayerEntity,
    MediaPlayerEntityFeature as Feature,
    async_process_play_media_url,
)

from .device import Device, DeviceEntity
from .voice import Heard, fetch_clip

BASIC = (
    Feature.PLAY_MEDIA
    | Feature.PAUSE
    | Feature.PLAY
    | Feature.STOP
    | Feature.VOLUME_SET
)


def is_speech(media):
    return "/api/tts_proxy/" in (media or "")


class _PlayerEntity(DeviceEntity, MediaPlayerEntity):
    async def async_update(self):
        self.show(self.fake.report())

    async def async_set_volume_level(self, volume):
        await self.receive("volume_set", volume_level=volume)
        self.fake.volume = self.fake.rounded(volume)
        self.fake.changed()

    async def async_media_pause(self):
        await self.receive("media_pause")
        self.fake.pause()

    async def async_media_play(self):
        await self.receive("media_play")
        self.fake.play()

    async def async_select_source(self, source):
        await self.receive("select_source", source=source)
        self.fake.select(source)

    async def async_media_stop(self):
        await self.receive("media_stop")
        for player in self.fake.group:
            player.transport(player.stopped_state, position=0)

    async def async_media_seek(self, position):
        await self.receive("media_seek", seek_position=position)
        self.fake.transport(self.fake.state, position=position)

    async def async_play_media(self, media_type, media_id, **kwargs):
        await self.receive("play_media", media_content_id=media_id, **kwargs)
        if media_source.is_media_source_id(media_id) and self.fake.resolves_media:
            media = await media_source.async_resolve_media(
                self.hass, media_id, self.entity_id
            )
            self.fake.file = media.path
            media_id = async_process_play_media_url(self.hass, media.url)
        if kwargs.get("announce"):
            await self.fake.announce(media_id, kwargs.get("extra", {}))
        else:
            self.fake.replace_media(media_id)


class Player(Device):
    """A player that announces over what it plays, and returns before the sound ends.

    `volume=None` has no volume. `steps`: how many levels it has, to which it rounds.
    `media` and `position` are what is loaded; a player that is playing or paused has a
    song.
    `heard` lists the lines that came out of it, and `said` their texts.
    """

    domain = "media_player"
    entity_class = _PlayerEntity
    features = BASIC | Feature.SEEK | Feature.MEDIA_ANNOUNCE
    stopped_state = "idle"
    resolves_media = True

    def __init__(
        self,
        name,
        *,
        state=None,
        volume=0.2,
        steps=None,
        media=None,
        position=0,
        **common,
    ):
        super().__init__(name, **common)
        self.state = state or self.stopped_state
        self.volume = volume
        self.steps = steps
        self.media = media or ("song.mp3" if state in ("playing", "paused") else None)
        self.group = [self]
        self.heard = []
        self._position = position
        self._position_at = None
        self._line = self._line_timer = None
        self._follows_volume = True
        self.muted = False

    @property
    def said(self):
        return [line.text for line in self.heard]

    @property
    def position(self):
        played = (
            self.clock.elapsed - self._position_at if self.state == "playing" else 0
        )
        return self._position + played

    def join(self, *others):
        """Play in step with others: transport and media are then shared."""
        group = [self, *others]
        for player in group:
            player.group = group
            player.changed()

    def rounded(self, volume):
        return (
            round(round(volume * self.steps) / self.steps, 3) if self.steps else volume
        )

    def connect(self):
        if self._position_at is None:
            self._position_at = self.clock.elapsed
        return super().connect()

    def report(self):
        features = self.features
        if self.volume is None:
            features &= ~Feature.VOLUME_SET
        if len(self.group) > 1:
            features |= Feature.GROUPING
        members = [player.entity_id for player in self.group if player.entity_id]
        return {
            "state": self.state,
            "supported_features": features,
            "volume_level": self.volume,
            "is_volume_muted": self.muted,
            "media_content_id": self.media,
            "media_content_type": "music" if self.media else None,
            "media_position": int(self.position) if self.media else None,
            "media_position_updated_at": self.clock.now if self.media else None,
            "group_members": members if len(self.group) > 1 else None,
        }

    def changed(self):
        if self._line and self._follows_volume and self.volume != self._line.volume:
            self._line.volume_changed = True
        super().changed()

    async def by_hand(self, *, state=None, media=None, **truth):
        if media:
            self.replace_media(media)
        if state:
            self.media = self.media or ("song.mp3" if state == "playing" else None)
            self.transport(state)
        await super().by_hand(**truth)

    def pause(self):
        for player in self.group:
            if player.state == "playing":
                player.transport("paused")

    def play(self):
        for player in self.group:
            if is_speech(player.media):
                player.load(player.media)
            elif player.media:
                player.transport("playing")

    def transport(self, state, position=None):
        self._position = self.position if position is None else position
        self._position_at = self.clock.elapsed
        self.state = state
        if state != "playing" and is_speech(self.media):
            self._end_line()
        self.changed()

    def replace_media(self, url):
        for player in self.group:
            player.load(url)

    def load(self, url):
        self._end_line()
        self.media = url
        self.transport("playing", position=0)
        if is_speech(url):
            self._start(self.sound(url))

    async def announce(self, url, extra):
        self._start(self.sound(url))

    async def sound(self, url, volume=None, chime=False):
        """Start to say a clip, and return its length."""
        if (clip := await fetch_clip(self.home, url)) is None:
            self._finished()
            return 0
        return self.say(clip, volume, chime)

    def say(self, clip, volume=None, chime=False):
        self._end_line()
        now = self.clock.elapsed
        self._follows_volume = volume is None
        self._line = Heard(
            at=now,
            text=clip.text,
            speaker=self.entity_id,
            volume=self.volume if volume is None else volume / 100,
            ends=now + clip.seconds,
            language=clip.language,
            options=clip.options,
            chime=chime,
        )
        self.heard.append(self._line)
        self.home.heard.append(self._line)
        self._line_timer = self.clock.later(clip.seconds, self._finished)
        self.changed()
        return clip.seconds

    def _start(self, sound):
        self.home.hass.async_create_background_task(sound, "fake player")

    def _finished(self):
        self._end_line()
        if is_speech(self.media):
            self.transport(self.stopped_state, position=0)
        else:
            self.changed()

    def _end_line(self):
        if self._line:
            self._line_timer.cancel()
            self._line.cut_off = self.clock.elapsed < round(self._line.ends, 6)
            self._line = None
