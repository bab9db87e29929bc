"""The test line, and what the last screen says."""

import pytest

from tests.integration.fakes import Echo, Mpd, Player, Signal, Voice

from .driver import open_setup


async def try_line(home, speaker):
    form = await (await open_setup(home)).submit(name="Aki")
    await form.submit(speaker=speaker)
    if form.step == "cannot_announce":
        await form.submit()
    return await (await form.submit()).submit()


@pytest.mark.parametrize(
    ("fault", "speaker", "voice"),
    [
        ("voice_missing", {}, None),
        ("voice_lacks_language", {}, {"languages": ["sv-SE"]}),
        ("voice_failed", {}, {"fails": True}),
        ("voice_failed", {}, {"hangs": True}),
        ("speaker_failed", {"fails": True}, {}),
        ("speaker_silenced", {"volume": 0}, {}),
    ],
)
async def test_a_line_that_cannot_be_spoken_says_why(home, fault, speaker, voice):
    if voice is not None:
        await home.add(Voice(**voice))

    form = await try_line(home, await home.add(Player("speaker", **speaker)))
    assert (form.step, form.errors, home.heard) == ("test", {"base": fault}, [])

    assert (await form.submit()).errors == {"base": fault}

    await form.submit(say_line=False)
    assert (form.result["description"], home.repairs) == ("nothing_unheard", {})


@pytest.mark.parametrize("say_line", [True, False])
async def test_once_it_is_mended_speech_is_promised(home, say_line):
    await home.add(Voice())
    speaker = await home.add(Player("speaker", volume=0))
    form = await try_line(home, speaker)

    await speaker.by_hand(volume=0.3)
    await (form.submit() if say_line else form.submit(say_line=False))

    assert form.result["description"] == "nothing_spoken"
    assert len(speaker.said) == say_line


@pytest.mark.parametrize("fault", [{"volume": 0}, {"fails": True}], ids=str)
async def test_lines_go_where_the_last_screen_says(home, clock, fault):
    await home.add(Voice())
    speaker = await home.add(Player("speaker", **fault))
    chair = await home.add(Signal("binary_sensor.chair", "on"))

    form = await (await open_setup(home)).answer(
        name="Aki", speaker=speaker, seat=[chair], say_line=True
    )
    await form.submit(say_line=False)
    await clock.advance(minutes=55)

    assert form.result["description"] == "sensors_unheard"
    [reminder] = home.events("reminder")
    assert [each["message"] for each in home.notifications] == [reminder["message"]]


async def test_it_can_be_tried_again_once_there_is_a_voice(home):
    speaker = await home.add(Player("speaker"))
    form = await try_line(home, speaker)

    await home.add(Voice())
    await speaker.drop_out()
    assert (await form.submit(say_line=True)).errors == {"base": "speaker_offline"}
    await speaker.come_back()
    await form.submit(say_line=True)

    assert (form.result["description"], len(speaker.said)) == ("nothing_spoken", 1)


async def test_it_costs_nobody_their_music(home):
    await home.add(Voice())
    jukebox = await home.add(Mpd("jukebox", state="playing"))

    form = await try_line(home, jukebox)

    assert (form.errors, jukebox.calls) == ({"base": "speaker_in_use"}, [])


async def test_an_echo_needs_no_voice(home):
    echo = await home.add(Echo("echo"))

    form = await try_line(home, echo)
    await home.clock.advance(5)

    assert (form.result["description"], len(echo.said)) == ("nothing_spoken", 1)


@pytest.mark.parametrize(
    ("role", "state", "attributes", "asks"),
    [
        ("presence", "on", {}, True),
        ("presence", "Unlocked", {"options": ["Locked", "Unlocked"]}, True),
        ("away", "off", {"options": None}, True),
        ("meeting", "off", {}, False),
        ("presence", "Available", {}, False),
        ("presence", "In a call", {}, False),
        ("away", "idle", {"options": ["idle", "ringing", "offhook"]}, False),
    ],
)
async def test_where_nothing_tells_of_calls_silence_is_suggested(
    home, role, state, attributes, asks
):
    home.hass.states.async_set("sensor.pc", state, attributes)
    form = await (await open_setup(home)).submit(name="Aki")
    await form.submit(speaker=await home.add(Player("speaker")))

    await form.submit(**{role: ["sensor.pc"]})

    assert (form.step, "reminder_channel" in form.fields) == ("test", asks)
    assert form.shown == ({"reminder_channel": "silent"} if asks else {})


@pytest.mark.parametrize("say_line", [True, False])
@pytest.mark.parametrize("channel", ["silent", "speech", None])
async def test_reminders_come_as_chosen_and_the_last_screen_says_how(
    home, clock, channel, say_line
):
    await home.add(Voice())
    speaker = await home.add(Player("speaker"))
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    chosen = {"reminder_channel": channel} if channel else {}

    form = await (await open_setup(home)).answer(
        name="Aki", speaker=speaker, seat=[chair], say_line=say_line, **chosen
    )
    await clock.advance(minutes=55)

    is_silent = channel == "silent"
    assert form.result["options"].get("reminder_channel") == channel
    assert form.result["description"].endswith("written" if is_silent else "spoken")
    assert len(home.notifications) == is_silent
    assert len(speaker.said) == say_line + (not is_silent)


@pytest.mark.parametrize(
    ("channel", "lines_are"), [("silent", "written"), ("speech", "unheard")]
)
async def test_the_choice_outlasts_a_line_that_fails(home, channel, lines_are):
    form = await try_line(home, await home.add(Player("speaker")))

    await form.submit(reminder_channel=channel)
    assert form.errors == {"base": "voice_missing"}
    await form.change(say_line=False)

    assert form.result["options"]["reminder_channel"] == channel
    assert form.result["description"] == f"nothing_{lines_are}"


async def test_a_name_alone_is_told_what_is_missing(home, connect):
    form = await (await open_setup(home)).answer(name="Aki")
    card = connect()
    await card.ask("subscribe")

    assert form.result["description"] == "nothing_written"
    assert card.views[-1]["missing"] == ["signal", "speaker"]
