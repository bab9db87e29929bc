"""TalkBack's rate, through the real androidtv integration over a fake ADB device."""

import logging
from unittest.mock import patch

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .words import recap

PACKAGE = "com.google.android.marvin.talkback"
TALKBACK = f"{PACKAGE}/{PACKAGE}.TalkBackService"
SAMSUNG = (
    "com.samsung.android.accessibility.talkback/"
    "com.samsung.android.marvin.talkback.TalkBackService"
)
SELECT_TO_SPEAK = (
    f"{PACKAGE}/com.google.android.accessibility.selecttospeak.SelectToSpeakService"
)
SERVICES = "enabled_accessibility_services"
RATE = "tts_default_rate"
SLOWED = "Speech slowed a little."
POLL = 30


class Android:
    """Stands in for the ADB connection. Its screen is off, and `settings` works."""

    def __init__(self):
        self.secure = {SERVICES: TALKBACK, RATE: "200"}
        self.written = []
        self.reachable = self.writable = True
        self.available = False
        self.entity_id = None

    async def connect(self, **_):
        if not self.reachable:
            raise ConnectionRefusedError
        self.available = True

    async def close(self):
        self.available = False

    async def shell(self, command, **_):
        if not self.reachable:
            raise ConnectionResetError
        match command.split():
            case ["settings", "get", "secure", key]:
                return f"{self.secure.get(key, 'null')}\n"
            case ["settings", "put", "secure", key, value]:
                self.written.append(value)
                if not self.writable:
                    return "java.lang.SecurityException: Permission denial\n"
                self.secure[key] = value
        return ""


@pytest.fixture
async def android(home, clock):
    android = Android()
    manager = "androidtv.adb_manager.adb_manager_async"
    with (
        patch(f"{manager}.AdbDeviceTcpAsync", return_value=android),
        patch("homeassistant.components.androidtv.keygen"),
        patch("homeassistant.components.androidtv.ADBPythonSync.load_adbkey"),
    ):
        entry = MockConfigEntry(
            domain="androidtv",
            unique_id="phone",
            minor_version=2,
            data={"host": "127.0.0.1", "port": 5555, "device_class": "androidtv"},
            options={"screencap_interval": 0},
        )
        entry.add_to_hass(home.hass)
        await home.save_entries()
        await clock.run(home.set_up("androidtv"))
        await clock.advance(POLL)
        android.entity_id = er.async_get(home.hass).async_get_entity_id(
            "media_player", "androidtv", "phone"
        )
        assert home.state(android.entity_id) == "off"
        await home.add_person(areas=["office"], talkback_device=android.entity_id)
        yield android


@pytest.mark.parametrize(
    "services",
    [TALKBACK, f"{PACKAGE}/.TalkBackService", SAMSUNG, f"{SELECT_TO_SPEAK}:{TALKBACK}"],
)
async def test_it_is_slowed_and_put_back(home, clock, android, services):
    android.secure[SERVICES] = services

    await home.call("start_rest")
    assert android.secure[RATE] == "180"
    assert SLOWED in recap(home)
    await clock.advance(minutes=5)
    await home.call("stop_rest")

    assert (android.written, home.stored()) == (["180", "200"], {})


@pytest.mark.parametrize("services", ["null", "", SELECT_TO_SPEAK])
async def test_without_talkback_nothing_is_touched(home, clock, android, services):
    android.secure[SERVICES] = services

    await home.call("start_rest")
    assert SLOWED not in recap(home)
    await clock.advance(minutes=5)
    await home.call("stop_rest")

    assert (android.written, home.stored()) == ([], {})


async def test_an_unset_rate_is_the_normal_one(home, android):
    del android.secure[RATE]

    await home.call("start_rest")
    await home.call("stop_rest")

    assert (android.written, home.stored()) == (["90", "100"], {})


@pytest.mark.parametrize("answer", ["", "cmd: Can't find service: settings", "1; id"])
async def test_a_rate_that_cannot_be_read_is_left_alone(home, android, answer):
    android.secure[RATE] = answer

    await home.call("start_rest")
    await home.call("stop_rest")

    assert (android.written, home.stored()) == ([], {})


async def test_starting_again_does_not_slow_it_twice(home, clock, android):
    await home.call("start_rest")
    await clock.advance(minutes=5)
    await home.call("start_rest")
    await home.call("stop_rest")

    assert android.written == ["180", "200"]


@pytest.mark.parametrize("after", [5, 300])
@pytest.mark.parametrize("chosen", ["150", "190", "260"])
async def test_a_rate_changed_by_hand_stays(home, clock, android, after, chosen):
    await home.call("start_rest")
    await clock.advance(after)
    android.secure[RATE] = chosen
    await clock.advance(minutes=5)

    await home.call("stop_rest")
    await clock.advance(minutes=5)

    assert (android.secure[RATE], home.stored()) == (chosen, {})


async def test_it_is_put_back_even_if_talkback_was_switched_off(home, clock, android):
    await home.call("start_rest")
    await clock.advance(minutes=5)
    android.secure[SERVICES] = ""
    await home.call("stop_rest")

    assert android.secure[RATE] == "200"


async def test_it_is_put_back_when_the_hours_run_out(home, clock, android):
    await home.call("start_rest", duration=600)
    await clock.advance(599)
    assert android.secure[RATE] == "180"
    await clock.advance(1)

    assert (android.secure[RATE], await home.stored_once_back()) == ("200", {})


@pytest.mark.parametrize("noticed", [True, False])
async def test_a_phone_that_is_offline_at_the_end_is_paid_on_its_return(
    home, clock, android, noticed
):
    await home.call("start_rest")
    await clock.advance(minutes=5)
    android.reachable = False
    await clock.advance(POLL if noticed else 0)

    await home.call("stop_rest")
    await clock.advance(minutes=5)
    assert (android.secure[RATE], list(home.stored())) == ("180", ["respite"])
    android.reachable = True
    await clock.advance(2 * POLL)

    assert (android.secure[RATE], home.stored()) == ("200", {})


async def test_a_phone_that_is_offline_at_the_start_is_slowed_on_its_return(
    home, clock, android, caplog
):
    android.reachable = False
    await clock.advance(3 * POLL)
    caplog.clear()

    await home.call("start_rest")
    assert SLOWED not in recap(home)
    assert not [each for each in caplog.records if each.levelno >= logging.WARNING]
    android.reachable = True
    await clock.advance(2 * POLL)

    assert android.secure[RATE] == "180"


async def test_a_phone_that_refuses_is_not_asked_forever(home, clock, android):
    android.writable = False

    await home.call("start_rest")
    await clock.advance(minutes=20)
    tries = len(android.written)
    await clock.advance(minutes=30)
    assert SLOWED not in recap(home)
    await home.call("stop_rest")
    await clock.advance(minutes=2)

    assert 1 <= tries == len(android.written) < 10
    assert home.stored() == {}


@pytest.mark.parametrize("interruption", ["restart", "power_cut"])
async def test_it_is_put_back_after_a_restart(home, clock, android, interruption):
    await home.call("start_rest")
    await clock.advance(minutes=5)

    await getattr(home, interruption)(minutes=1)
    await clock.run(home.set_up("androidtv"))
    await clock.advance(POLL)
    assert SLOWED in recap(home)
    await home.call("stop_rest")

    assert (android.written, home.stored()) == (["180", "200"], {})
