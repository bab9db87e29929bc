"""A sick day from its start to its end."""

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.integration.fakes import Light, OnOffLight, Phone, Player

from .words import GOT_IT, HOUR, QUIET, SIP, recap, times


def events(home):
    return [(event["at"] / HOUR, event["type"]) for event in home.events()]


async def test_the_default_day(home, clock, aki, speaker, lamp):
    await home.call("start_rest")

    assert (clock.elapsed, lamp.brightness, speaker.volume) == (0, 64, 0.15)
    assert home.state(QUIET) == "on"
    await clock.until(8 * HOUR - 1)
    assert (await home.call("get_status"))["resting"]
    await clock.advance(1)
    assert not (await home.call("get_status"))["resting"]
    assert home.state(QUIET) == "off"
    assert not home.notifications
    await clock.advance(hours=8)
    assert [(line.at / HOUR, line.text, line.volume) for line in speaker.heard] == [
        (0, GOT_IT, 0.15),
        (2, SIP, 0.15),
        (4, SIP, 0.15),
        (6, SIP, 0.15),
    ]
    assert events(home) == [
        (0, "started"),
        (2, "hydration"),
        (4, "hydration"),
        (6, "hydration"),
        (8, "ended"),
    ]
    assert {
        (event["event_type"], event["config_entry_id"]) for event in home.events()
    } == {("respite_rest_event", aki.entry_id)}


async def test_nothing_is_raised_or_switched_on(home, clock, voice):
    untouched = [
        await home.add(Light("dim", brightness=30)),
        await home.add(Light("unlit", on=False)),
        await home.add(OnOffLight("plain")),
        await home.add(Player("murmur", volume=0.1, state="playing")),
        await home.add(Player("tv", volume=0.9, state="off")),
        await home.add(Player("fixed", volume=None, state="playing")),
    ]
    await home.add_person(areas=["office"])

    await home.call("start_rest")
    await clock.advance(hours=1)
    await home.call("stop_rest")

    assert [call for device in untouched for call in device.calls] == []
    assert home.stored() == {}


async def test_stopping_puts_everything_back_in_silence(
    home, clock, aki, speaker, lamp
):
    await home.call("start_rest")
    await clock.advance(hours=1)
    assert list(home.stored()) == ["respite"]

    await home.call("stop_rest")

    assert (lamp.brightness, speaker.volume) == (200, 0.5)
    assert home.state(QUIET) == "off"
    assert (home.notifications, home.stored()) == ([], {})
    await clock.advance(hours=9)
    assert speaker.said == [GOT_IT]
    assert events(home) == [(0, "started"), (1, "ended")]


async def test_stopping_what_is_not_running_does_nothing(home, aki):
    await home.call("stop_rest")

    assert (home.calls, home.events(), home.stored()) == ([], [], {})


async def test_stopping_at_once_drops_a_line_that_is_not_ready(
    home, clock, aki, speaker, voice
):
    voice.delay = 5
    await home.call("start_rest")
    await home.call("stop_rest")
    await clock.advance(60)

    assert (speaker.said, speaker.volume, home.notifications) == ([], 0.5, [])


async def test_every_figure_is_a_setting(home, clock, speaker, lamp):
    await home.add_person(
        speaker=speaker,
        rest_brightness=10,
        rest_volume=5,
        rest_volume_cap=8,
        rest_hours=2,
        hydration_hours=0.75,
    )
    await home.call("start_rest")
    assert (lamp.brightness, speaker.volume) == (26, 0.05)

    await clock.advance(60)
    await speaker.by_hand(volume=0.6)
    await clock.advance(hours=5)

    assert [(line.at, line.volume) for line in speaker.heard[1:]] == [
        (2700, 0.08),
        (5400, 0.08),
    ]
    assert events(home)[-1] == (2, "ended")


async def test_a_duration_sets_its_length(home, clock, aki):
    await home.call("start_rest", duration={"hours": 3})
    await clock.advance(hours=9)

    assert events(home) == [(0, "started"), (2, "hydration"), (3, "ended")]


@pytest.mark.parametrize(
    ("language", "said", "lights"),
    [
        ("en", [GOT_IT, SIP, "How are you feeling?"], "1 light dimmed to 25%."),
        (
            "ja",
            ["お大事に。ゆっくりして。", "水、一口飲んで。", "気分はどう？"],
            "照明1台の明るさを25%に下げました。",
        ),
        (
            "zh-Hans",
            ["知道了。好好休息。", "喝口水吧。", "现在感觉怎么样？"],
            "已将1盏灯调暗至25%。",
        ),
    ],
)
async def test_the_three_languages(home, clock, speaker, lamp, language, said, lights):
    await home.add_person(speaker=speaker, language=language)
    await home.call("start_rest")
    await clock.advance(hours=3)
    await home.call("check_on_me")
    await clock.advance(hours=2)

    assert speaker.said == said
    assert {line.language[:2] for line in speaker.heard} == {language[:2]}
    assert recap(home)[0] == lights


async def test_starting_again_renews_the_hours_and_keeps_the_first_snapshot(
    home, clock, aki, speaker, lamp
):
    await home.call("start_rest")
    await clock.advance(hours=3)
    await home.call("start_rest")
    await clock.until(11 * HOUR - 1)
    await home.call("stop_rest")

    assert (lamp.brightness, speaker.volume) == (200, 0.5)
    assert times(speaker, GOT_IT) == [0]
    assert times(speaker) == [2, 4, 6, 8, 10]
    assert len(home.events("started")) == 1
    assert home.events("ended")[0]["at"] == 11 * HOUR - 1


async def test_starting_again_dims_what_was_switched_on_since(home, clock, aki):
    hall = await home.add(Light("hall", on=False, brightness=180))
    await home.call("start_rest")
    await hall.by_hand(on=True)
    await clock.advance(hours=1)

    await home.call("start_rest")
    assert hall.brightness == 64
    await home.call("stop_rest")
    assert hall.brightness == 180


@pytest.mark.parametrize(("again", "ends"), [({}, 24), ({"duration": HOUR}, 2)])
async def test_starting_again_shortens_it_only_when_told(home, clock, aki, again, ends):
    await home.call("start_rest", duration={"hours": 24})
    await clock.advance(hours=1)
    await home.call("start_rest", **again)
    await clock.advance(hours=30)

    assert events(home)[-1] == (ends, "ended")


@pytest.mark.parametrize(
    ("extensions", "ends"),
    [
        ([{}], 10),
        ([{}, {}], 12),
        ([{"duration": {"minutes": 30}}], 8.5),
        ([{"duration": {"hours": 72}}], 73),
    ],
)
async def test_extending_adds_up_to_72_hours_ahead(home, clock, aki, extensions, ends):
    await home.call("start_rest")
    await clock.advance(hours=1)
    for extension in extensions:
        await home.call("extend_rest", **extension)

    await clock.until(ends * HOUR - 1)
    assert home.state(QUIET) == "on"
    await clock.advance(1)
    assert events(home)[-1] == (ends, "ended")
    assert (8, "hydration") in events(home)


async def test_extending_at_the_limit_says_why_not(home, clock, aki):
    await home.call("start_rest", duration={"hours": 72})
    await clock.advance(5)

    with pytest.raises(ServiceValidationError, match="72 hours"):
        await home.call("extend_rest")


@pytest.mark.parametrize("action", ["extend_rest", "check_on_me"])
async def test_follow_ups_need_a_sick_day(home, aki, action):
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call(action)

    assert refusal.value.translation_key == "not_resting"
    assert (home.calls, home.stored(), home.state(QUIET)) == ([], {}, "off")


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ({"duration": 0}, "invalid_duration"),
        ({"duration": -60}, "invalid_duration"),
        ({"duration": 72 * HOUR + 1}, "invalid_duration"),
        ({"speaker": "media_player.nowhere"}, "unknown_speaker"),
    ],
)
async def test_bad_input_changes_nothing(home, aki, data, key):
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("start_rest", **data)

    assert refusal.value.translation_key == key
    assert (home.calls, home.events(), home.stored()) == ([], [], {})


@pytest.mark.parametrize("interruption", ["restart", "power_cut"])
async def test_it_outlasts_a_restart(home, clock, aki, speaker, lamp, interruption):
    await home.call("start_rest")
    await clock.advance(hours=1)
    before = recap(home)

    await getattr(home, interruption)(minutes=5, devices_late=20)

    assert (home.state(QUIET), recap(home)) == ("on", before)
    await clock.until(3 * HOUR)
    await home.call("stop_rest")
    assert (lamp.brightness, speaker.volume) == (200, 0.5)
    assert [(line.at / HOUR, line.text) for line in speaker.heard] == [
        (0, GOT_IT),
        (2, SIP),
    ]
    assert home.stored() == {}


async def test_a_reload_does_not_interrupt_it(home, clock, aki, speaker, lamp):
    await home.call("start_rest")
    await clock.advance(hours=1)
    calls = len(home.calls)

    await home.reload(aki)

    assert len(home.calls) == calls
    await clock.advance(hours=8)
    assert times(speaker) == [2, 4, 6]
    assert events(home)[-1] == (8, "ended")


async def test_disabling_the_person_ends_it(home, clock, aki, speaker, lamp):
    await home.call("start_rest")
    await clock.advance(hours=1)

    await clock.run(
        home.hass.config_entries.async_set_disabled_by(
            aki.entry_id, ConfigEntryDisabler.USER
        )
    )

    assert (lamp.brightness, speaker.volume) == (200, 0.5)
    assert (home.notifications, home.stored()) == ([], {})
    assert events(home)[-1] == (1, "ended")


async def test_with_no_speaker_it_still_runs_and_the_phone_has_the_sips(
    home, clock, lamp
):
    phone = await home.add(Phone())
    await home.add_person(phone=phone.action)

    await home.call("start_rest")
    await clock.advance(hours=7)

    assert lamp.brightness == 64
    assert phone.messages == ["Sip some water."] * 3
    assert len(phone.showing) == len(home.notifications) == 1


async def test_two_people_end_in_any_order(home, clock, aki, speaker, lamp):
    ben = await home.add_person("Ben", speaker=speaker, rest_brightness=10)
    await home.call("start_rest", aki)
    await clock.advance(60)
    await home.call("start_rest", ben)
    await clock.advance(60)
    assert lamp.brightness == 26

    await home.call("stop_rest", aki)
    assert (lamp.brightness, speaker.volume) == (26, 0.15)
    assert (home.state(QUIET), home.state("switch.ben_quiet_hours")) == ("off", "on")
    await home.call("stop_rest", ben)
    assert (lamp.brightness, speaker.volume, home.stored()) == (200, 0.5, {})
