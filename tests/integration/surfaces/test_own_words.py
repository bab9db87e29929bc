"""Saved stretches, reminder lines of one's own, and homes of another language."""

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.respite.flows.own_words import routines_picker
from custom_components.respite.home.household import HOUSEHOLD
from tests.integration.fakes import Player, Signal, Voice
from tests.integration.flows.driver import open_options

ODD = "{minutes} {{ 1 + 1 }} (a|b) [c] **d**"
CUES = [{"text": "Circle your wrists.", "seconds": 10}, {"text": ODD, "seconds": 10}]
WRISTS = {"name": "Wrists", "cues": CUES}
TAGS = ["en-US", "de-DE", "fr-FR", "es-ES", "nl-NL", "zh-HK", "zh-CN", "zh-TW", "sv-SE"]


@pytest.fixture
async def speaker(home):
    await home.add(Voice(languages=TAGS))
    return await home.add(Player("speaker"))


async def converse(home, text):
    await home.set_up("conversation")
    asked = conversation.async_converse(home.hass, text, None, Context(), "en")
    return (await home.clock.run(asked)).response


@pytest.mark.parametrize("how", ["wrists", " ＷRISTS ", "card", "voice"])
async def test_a_saved_stretch_starts_by_name(home, clock, speaker, connect, how):
    await home.add_person(speaker=speaker, routines=[WRISTS])

    if how == "voice":
        await converse(home, "start my wrists routine")
    elif how == "card":
        await (card := connect()).ask("subscribe")
        (name,) = card.views[0]["routines"]
        await card.ask("command", action="start_stretch", data={"routine": name})
    else:
        await home.call("start_stretch", routine=how)
    await clock.advance(30)

    assert speaker.said[-3:] == ["Circle your wrists.", ODD, "Back to it."]


async def test_a_name_is_never_sentence_syntax(home, speaker):
    await home.add_person(routines=[WRISTS | {"name": "(neck|back) {area}"}])

    assert (await converse(home, "start my neck routine")).error_code
    assert not (await converse(home, "start my neck back area routine")).error_code
    assert home.state("switch.aki_stretch") == "on"


async def test_an_unknown_name_lists_the_choices(home, speaker):
    await home.add_person(routines=[WRISTS])
    ben = await home.add_person("Ben")

    with pytest.raises(
        ServiceValidationError, match="standing, seated, quick, mixed, Wrists"
    ):
        await home.call("start_stretch", routine="ankles")
    with pytest.raises(ServiceValidationError):
        await home.call("start_stretch", ben, routine="wrists")
    reply = await converse(home, "this is Ben, start my wrists routine")

    assert reply.speech["plain"]["speech"] == "You have no stretch by that name."
    assert home.events() == []


@pytest.mark.parametrize(
    ("given", "error"),
    [
        ({"routines": [WRISTS, WRISTS | {"name": " wrists! "}]}, "routine_taken"),
        ({"routines": [WRISTS | {"name": "Quick"}]}, "routine_built_in"),
        ({"routines": [WRISTS | {"name": " "}]}, "routine_name"),
        ({"routines": [WRISTS | {"name": "x" * 51}]}, "routine_name"),
        ({"routines": [WRISTS | {"cues": []}]}, "routine_cues"),
        (
            {"routines": [WRISTS | {"cues": [{"text": "Hm.", "seconds": 4}]}]},
            "cue_length",
        ),
        ({"routines": [WRISTS | {"cues": [{"seconds": 30}]}]}, "cue_words"),
        (
            {"routines": [WRISTS | {"name": f"n{n}"} for n in range(21)]},
            "too_many_routines",
        ),
        ({"own_lines": "\n".join(f"Line {n}" for n in range(101))}, "too_many_lines"),
        ({"own_lines": "x" * 1001}, "line_too_long"),
    ],
)
async def test_the_form_refuses_with_the_reason(home, speaker, given, error):
    aki = await home.add_person()

    form = await (await open_options(home, aki, "own_words")).submit(**given)

    assert (form.errors, aki.options) == (dict.fromkeys(given, error), {})


async def test_a_cues_fields_are_labelled_in_the_homes_language(home):
    home.hass.config.language = "de"
    await home.add_person()

    stretch = routines_picker(home.hass)["object"]["fields"]
    cue = stretch["cues"]["selector"]["object"]["fields"]

    assert [field["label"] for field in cue.values()] == [
        "Wortlaut",
        "Oder eine Übung",
        "Länge",
    ]


async def test_own_lines_take_every_other_turn(home, clock, speaker):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    await home.add_person(speaker=speaker, seat=[chair], own_lines=[ODD, "Up you get."])

    for _ in range(5):
        await clock.advance(minutes=51)
        await home.call("log_break")
        await home.restart()

    assert speaker.said[::2] == [ODD, "Up you get.", ODD]
    assert not {ODD, "Up you get."} & set(speaker.said[1::2])
    listed = await home.call("get_reminder_lines", category="own")
    assert listed == {"lines": [ODD, "Up you get."]}
    assert ODD not in (await home.call("get_reminder_lines", count=100))["lines"]


@pytest.mark.parametrize(
    ("language", "ours", "theirs"),
    [
        *((tag[:2], tag, tag) for tag in TAGS[1:5]),
        ("zh-Hant", "zh-TW", "zh-TW"),
        ("zh-Hans", "zh-CN", "zh-CN"),
        ("sv", "en-US", "sv-SE"),
        ("fi", "en-US", "en-US"),
    ],
)
async def test_each_text_gets_its_languages_voice(
    home, clock, speaker, language, ours, theirs
):
    home.hass.config.language = language
    await home.add_person(speaker=speaker)

    await home.call("start_stretch", cues=CUES[:1])
    await clock.advance(30)
    await home.call("announce", message="Hej.")
    await clock.advance(10)

    assert [line.language for line in speaker.heard] == [ours, theirs, ours, theirs]
    assert home.repairs == {}


async def test_own_cues_keep_their_voice_when_asked_for_in_english(
    home, clock, speaker
):
    home.hass.config.language = "de"
    await home.add_person(speaker=speaker, routines=[WRISTS])

    await converse(home, "start my wrists routine")
    await clock.advance(15)

    assert (speaker.said[-1], speaker.heard[-1].language) == (ODD, "de-DE")


async def test_only_the_languages_in_use_are_read(home, speaker):
    await home.add_person(speaker=speaker, second_language="ja")

    await home.call("start_stretch")
    await converse(home, "what time is it")

    books = home.hass.data[HOUSEHOLD].phrasebooks
    assert [code for code, book in books.items() if "body" in vars(book)] == [
        "en",
        "ja",
    ]
