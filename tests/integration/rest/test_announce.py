"""The gate through which other automations speak."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.integration.fakes import (
    MusicAssistant,
    Phone,
    Player,
    Satellite,
    Signal,
    Sonos,
)

from .words import HOUR, shown

POST = "The post has come."
LEAK = "Water is leaking in the kitchen."


@pytest.fixture
async def phone(home):
    return await home.add(Phone())


@pytest.fixture
async def microphone(home):
    return await home.add(Signal("binary_sensor.microphone"))


@pytest.fixture
async def aki(home, speaker, phone, microphone):
    return await home.add_person(
        speaker=speaker, phone=phone.action, meeting=[microphone]
    )


@pytest.fixture(params=["start_quiet_hours", "start_rest", "call"])
async def shut(request, home, clock, aki, speaker, microphone):
    if request.param == "call":
        await microphone.set("on")
    else:
        await home.call(request.param)
    await clock.advance(60)
    speaker.heard.clear()


def written(home):
    return [
        line
        for notification in home.notifications
        if notification["title"] == "Aki: Announcement"
        for line in shown(notification)
    ]


async def test_an_open_gate_speaks_at_the_speakers_own_volume(
    home, clock, aki, speaker, phone
):
    await home.call("announce", message=POST)
    await home.call("announce", message=LEAK, urgent=True)
    await clock.advance(60)

    assert [(line.text, line.volume, line.cut_off) for line in speaker.heard] == [
        (POST, 0.5, False),
        (LEAK, 0.5, False),
    ]
    assert (home.notifications, phone.received, home.stored()) == ([], [], {})


async def test_a_shut_gate_keeps_each_message_and_never_speaks_it(
    home, clock, shut, speaker, phone, microphone
):
    await home.call("announce", message=POST)
    await home.call("announce", message=LEAK)
    await microphone.set("off")
    await home.call("stop_quiet_hours")
    await clock.advance(60)

    assert written(home) == [POST, LEAK]
    assert (speaker.said, phone.received) == ([], [])


async def test_an_urgent_message_passes_a_shut_gate(home, clock, shut, speaker):
    await home.call("announce", message=LEAK, urgent=True)
    await clock.advance(60)

    assert (speaker.said, written(home)) == ([LEAK], [])


@pytest.mark.parametrize("kind", [Player, Sonos, MusicAssistant, Satellite])
async def test_an_urgent_message_is_above_the_cap_and_then_the_cap_holds(
    home, clock, voice, kind
):
    speaker = await home.add(kind("speaker", volume=0.5))
    player = speaker.player if kind is Satellite else speaker
    await home.add_person(speaker=speaker)
    await home.call("start_rest")
    await clock.advance(60)

    await home.call("announce", message=LEAK, urgent=True)
    await home.call("announce", message=LEAK, urgent=True)
    await clock.until(3 * HOUR)

    assert [line.volume for line in speaker.heard] == [0.15, 0.4, 0.4, 0.15]
    assert not any(line.volume_changed or line.cut_off for line in speaker.heard)
    await home.call("stop_rest")
    assert (player.volume, home.stored()) == (0.5, {})


async def test_a_power_cut_in_an_urgent_message_leaves_the_volume_low(
    home, clock, aki, speaker
):
    await home.call("start_rest")
    await clock.advance(60)
    await home.call("announce", message=LEAK, urgent=True)
    assert speaker.volume == 0.4

    await home.power_cut(minutes=1)

    assert speaker.volume == 0.15


async def test_on_a_sick_day_it_speaks_where_the_person_rests(home, clock, aki):
    bedside = await home.add(Player("bedside", area="bedroom", volume=0.5))
    await home.call("start_rest", speaker=bedside)
    await home.call("stop_quiet_hours")
    await clock.advance(60)

    await home.call("announce", message=POST)

    line = home.heard[-1]
    assert (line.text, line.speaker, line.volume) == (POST, bedside.entity_id, 0.15)


@pytest.mark.parametrize("urgent", [False, True])
async def test_a_message_that_cannot_be_spoken_goes_to_the_phone(
    home, clock, aki, voice, phone, urgent
):
    voice.fails = True
    await home.call("announce", message=LEAK, urgent=urgent)
    await clock.advance(60)

    assert phone.messages == written(home) == [LEAK]


async def test_an_urgent_message_that_cannot_be_spoken_passes_to_the_phone(
    home, clock, shut, speaker, phone
):
    await speaker.drop_out()
    await home.call("announce", message=LEAK, urgent=True)
    await clock.advance(60)

    assert phone.messages == [LEAK]


async def test_with_no_speaker_and_no_phone_it_is_written_down(home):
    await home.add_person()
    await home.call("announce", message=POST)
    await home.call("announce", message=LEAK, urgent=True)

    assert written(home) == [POST, LEAK]


@pytest.mark.parametrize("cause", ["quiet", "call"])
async def test_a_gate_that_shuts_catches_what_still_waits(
    home, clock, aki, speaker, voice, phone, microphone, cause
):
    voice.delay = 5
    await home.call("announce", message=POST)
    await home.call("announce", message=LEAK, urgent=True)

    await (microphone.set("on") if cause == "call" else home.call("start_quiet_hours"))
    await clock.advance(60)

    assert (speaker.said, written(home), phone.received) == ([LEAK], [POST], [])


async def test_one_persons_quiet_hours_do_not_gate_another(home, aki):
    den = await home.add(Player("den", area="den"))
    ben = await home.add_person("Ben", speaker=den)
    await home.call("start_quiet_hours", aki)

    await home.call("announce", ben, message=POST)

    assert [(line.speaker, line.text) for line in home.heard] == [(den.entity_id, POST)]


async def test_a_message_stays_text(home, clock, aki, speaker):
    message = "{{ 1 + 1 }} {count} <b>x</b> [y](z) *w*"
    await home.call("announce", message=message)
    await clock.advance(60)
    await home.call("start_quiet_hours")
    await home.call("announce", message=message)

    assert speaker.said == ["{{ 1 + 1 }} {count}  b x /b  [y](z) *w*"]
    assert written(home) == [message]
    markdown = home.notifications[0]["message"]
    assert not any(markup in markdown for markup in ("<b>", "[y](z)", "*w*"))


@pytest.mark.parametrize("message", ["", "  ", "x" * 1001])
async def test_a_message_that_is_empty_or_too_long_is_refused(home, aki, message):
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("announce", message=message)

    assert refusal.value.translation_key == "invalid_message"
    assert (home.calls, home.notifications) == ([], [])
