"""A simulated home: a real Home Assistant, fake devices, and a clock that tests move.

    async def test_the_lamp_comes_back(home, clock):
        lamp = await home.add(Light("lamp", brightness=50))
        speaker = await home.add(Player("speaker", volume=0.2))
        await home.add(Voice())
        await home.add_person("Aki", speaker=speaker)

        await home.call("start_stretch")
        await clock.advance(minutes=6)

        assert speaker.said[-1] == "Back to it."
        assert lamp.brightness == 50

A device object is the thing in the room: it outlives restarts, and its attributes are
the truth, which Home Assistant may not know yet. Every `at` is seconds since the test
began.
"""

from .brands import (
    AlexaMediaPlayer,
    Cast,
    Echo,
    ESPHome,
    HomePod,
    Mpd,
    MusicAssistant,
    Receiver,
    Sonos,
    Television,
)
from .calendars import Calendar
from .clock import Clock
from .device import Call, Device, Signal, Switch
from .home import Home, open_home
from .lights import (
    DeconzGroup,
    HueRoom,
    Light,
    OnOffLight,
    Zigbee2MqttGroup,
    ZigbeeGroup,
)
from .phone import Phone
from .players import Player
from .satellite import Satellite
from .voice import Heard, Voice
from .wrappers import MusicAssistantTwin, Spotify

__all__ = [
    "AlexaMediaPlayer",
    "Calendar",
    "Call",
    "Cast",
    "Clock",
    "DeconzGroup",
    "Device",
    "ESPHome",
    "Echo",
    "Heard",
    "Home",
    "HomePod",
    "HueRoom",
    "Light",
    "Mpd",
    "MusicAssistant",
    "MusicAssistantTwin",
    "OnOffLight",
    "Phone",
    "Player",
    "Receiver",
    "Satellite",
    "Signal",
    "Sonos",
    "Spotify",
    "Switch",
    "Television",
    "Voice",
    "Zigbee2MqttGroup",
    "ZigbeeGroup",
    "open_home",
]
