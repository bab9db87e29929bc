"""Nothing unasked is spoken into a call, whoever's it is."""

import pytest

from tests.integration.fakes import Player, Satellite, Signal


@pytest.fixture
async def microphone(home):
    return await home.add(Signal("binary_sensor.microphone", "on"))


async def test_a_sick_day_begins_in_silence(home, clock, aki_with, microphone):
    speaker = await aki_with(Player("speaker", volume=0.5), meeting=[microphone])
    await home.call("start_rest")
    await clock.advance(minutes=1)
    assert (speaker.said, speaker.volume) == ([], 0.15)


async def test_its_first_line_is_dropped_when_a_call_begins(
    home, clock, aki_with, voice, microphone
):
    await microphone.set("off")
    speaker = await aki_with(Player("speaker"), meeting=[microphone])
    voice.delay = 5
    await home.call("start_rest")
    await microphone.set("on")
    await clock.advance(minutes=1)
    assert speaker.said == []


@pytest.mark.parametrize(
    ("mine", "theirs", "spoken"),
    [("office", "office", False), ("office", "hall", True), (None, None, True)],
)
async def test_a_reminder_spares_a_call_in_the_same_room(
    home, clock, aki_with, phone, microphone, mine, theirs, spoken
):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    speaker = await aki_with(Player("speaker", area=mine), seat=[chair])
    other = await home.add(Player("other", area=theirs))
    await home.add_person("Ben", speaker=other, meeting=[microphone])
    await clock.advance(minutes=51)

    (reminder,) = home.events("reminder")
    line = [reminder["message"]]
    assert (speaker.said, phone.messages) == ((line, []) if spoken else ([], line))
    assert home.repairs == {}


async def test_a_shared_speaker_says_only_what_is_urgent_until_the_call_ends(
    home, clock, voice, phone, microphone
):
    satellite = await home.add(Satellite("satellite", area=None))
    aki = await home.add_person("Aki", speaker=satellite, phone=phone.action)
    await home.add_person("Ben", speaker=satellite.player, meeting=[microphone])
    await home.call("announce", aki, message="Washing")
    await home.call("announce", aki, message="Smoke", urgent=True)
    await clock.advance(minutes=1)
    await microphone.set("off")
    await home.call("announce", aki, message="Door")

    assert (satellite.said, phone.messages) == (["Smoke", "Door"], ["Washing"])


@pytest.mark.parametrize("gone", ["from home", "from Respite"])
async def test_the_call_of_someone_who_is_gone_silences_nobody(
    home, clock, voice, microphone, gone
):
    speaker = await home.add(Player("speaker"))
    tracker = await home.add(Signal("person.ben", "home"))
    aki = await home.add_person("Aki", speaker=speaker)
    ben = await home.add_person(
        "Ben", speaker=speaker, meeting=[microphone], person=tracker
    )
    if gone == "from home":
        await tracker.set("not_home")
        await clock.advance(minutes=31)  # Until then, the position may be drifting.
    else:
        await clock.run(home.hass.config_entries.async_remove(ben.entry_id))
    await home.call("announce", aki, message="Door")
    assert speaker.said == ["Door"]
