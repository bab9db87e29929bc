"""The test line, and what the last screen says."""

import pytest

from custom_components.respite.home.speech.engines import Lack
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
    lines_are = "written" if fault in set(Lack) else "unheard"
    assert (form.result["description"], home.repairs) == (f"nothing_{lines_are}", {})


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


async def test_a_name_alone_is_told_what_is_missing(home, connect):
    form = await (await open_setup(home)).answer(name="Aki")
    card = connect()
    await card.ask("subscribe")

    assert form.result["description"] == "nothing_written"
    assert card.views[-1]["missing"] == ["signal", "speaker"]
