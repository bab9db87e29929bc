"""Which engine, language and voice read a line."""

from homeassistant.components import assist_pipeline
import pytest

from tests.integration.fakes import Player, Voice
from tests.integration.fakes.script import OPENING, script


async def first_line(home, **options):
    speaker = await home.add(Player("speaker"))
    await home.add_person(speaker=speaker, **options)
    await home.call("start_stretch")
    return speaker.heard[0]


@pytest.mark.parametrize(
    ("language", "offered", "chosen"),
    [
        ("ja", ["en-US", "ja-JP"], "ja-JP"),
        ("ja", ["en", "ja"], "ja"),
        ("ja", ["en_US", "ja_JP"], "ja_JP"),
        ("en", ["en-GB", "en-US"], "en-GB"),
        ("en", ["de-DE", "en-GB", "en-US"], "en-US"),
        ("zh-Hans", ["zh-HK", "zh-TW", "zh-CN"], "zh-CN"),
        ("zh-Hans", ["en_US", "zh_TW", "zh_CN"], "zh_CN"),
        ("zh-Hans", ["en", "zh-tw", "zh-cn"], "zh-cn"),
        ("zh-Hans", ["en", "zh"], "zh"),
        ("zh-Hant", ["zh-HK", "zh-CN", "zh-TW"], "zh-TW"),
        ("zh-Hant", ["zh-HK", "zh_CN"], "zh_CN"),
        ("zh-Hans", ["yue-HK", "cmn-TW", "cmn-CN"], "cmn-CN"),
    ],
)
async def test_the_engines_own_tag_is_used(home, language, offered, chosen):
    """The first tag offered is the engine's default."""
    await home.add(Voice(languages=offered))
    assert (await first_line(home, language=language)).language == chosen


async def test_the_chosen_engine_speaks(home, voice):
    line = await first_line(home, tts=await home.add(Voice("other")))
    assert (line.text, voice.asked) == (OPENING, [])


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", ("en-GB", {"voice": "alba"})), ("ja", ("ja-JP", {}))],
)
async def test_assists_voice_is_used_for_its_language(home, language, expected):
    voice = await home.add(
        Voice(languages=["en-US", "en-GB", "ja-JP"], options=["voice"])
    )
    await home.set_up("assist_pipeline")
    await assist_pipeline.async_update_pipeline(
        home.hass,
        assist_pipeline.async_get_pipeline(home.hass),
        tts_engine=voice.entity_id,
        tts_language="en-GB",
        tts_voice="alba",
    )
    line = await first_line(home, language=language)
    assert (line.language, line.options) == expected


@pytest.mark.parametrize(
    ("language", "options"), [("en", {}), ("zh-Hans", {"voice": "zh-CN-voice"})]
)
async def test_wyoming_is_given_a_voice_for_another_language(home, language, options):
    await home.add(Voice(platform="wyoming", options=["voice"]))
    assert (await first_line(home, language=language)).options == options


async def test_wyoming_is_not_trusted_to_be_set_to_the_homes_language(home):
    home.hass.config.language = "de"
    await home.add(Voice(platform="wyoming", options=["voice"], languages=["de_DE"]))
    assert (await first_line(home)).options == {"voice": "de_DE-voice"}


async def test_an_engine_that_lacks_the_language(home, clock, phone):
    await home.add(Voice(languages=["en-US", "de-DE"]))
    speaker = await home.add(Player("speaker"))
    aki = await home.add_person(speaker=speaker, phone=phone.action, language="ja")
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (speaker.said, phone.messages) == ([], script(language="ja")[1:-1])
    assert list(home.repairs) == ["voice_lacks_language"]

    home.hass.config_entries.async_update_entry(aki, options={"language": "en"})
    await home.reload(aki)
    assert home.repairs == {}


async def test_two_languages_follow_each_other(home, clock, aki_with):
    speaker = await aki_with(Player("speaker"), second_language="ja")
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert speaker.said[::2] == script()
    assert speaker.said[1::2] == script(language="ja")
    assert [line.at for line in speaker.heard[:6]] == [0, 4, 8, 12, 45, 49]
    assert not any(line.cut_off or line.volume_changed for line in speaker.heard)


async def test_a_second_language_that_it_lacks_is_left_out(home, clock):
    await home.add(Voice(languages=["en-US"]))
    await first_line(home, second_language="ja")
    await clock.advance(minutes=6)

    assert [line.text for line in home.heard] == script()
    assert (list(home.repairs), home.notified) == (["voice_lacks_language"], [])
