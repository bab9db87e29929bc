"""A stretch that runs its course."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.integration.fakes import Phone, Player, Signal
from tests.integration.fakes.script import CLOSING, CUES, OPENING, script

OWN_CUES = [{"text": "Wrists.", "seconds": 20}, {"text": "Eyes.", "seconds": 40}]


def times(lines):
    return [line.at for line in lines]


@pytest.mark.usefixtures("aki")
async def test_the_default_stretch_to_the_second(home, clock, speaker, lamp):
    await home.call("start_stretch")

    assert clock.elapsed == 0
    assert speaker.said == ["Standing for five minutes. Ready?"]
    assert (speaker.state, speaker.volume, lamp.brightness) == ("paused", 0.4, 178)
    assert home.state("switch.aki_stretch") == "on"

    await clock.until(303)

    assert speaker.said == [OPENING, *CUES, "Back to it."]
    assert times(speaker.heard) == [0, 4, 45, 90, 135, 180, 225, 270, 300]
    assert (speaker.state, speaker.volume) == ("paused", 0.4)
    assert home.state("switch.aki_stretch") == "off"

    await clock.until(304)

    assert (speaker.state, speaker.volume, lamp.brightness) == ("playing", 0.2, 50)
    assert {(h.volume, h.cut_off, h.volume_changed) for h in speaker.heard} == {
        (0.4, False, False)
    }
    assert home.notified == []
    await clock.advance(minutes=5)
    assert home.stored() == {}


async def test_each_moment_is_fired_on_the_bus(home, clock, aki):
    await home.call("start_stretch")
    await clock.advance(minutes=10)

    started, *cues, ended = home.events(
        "stretch_started", "stretch_cue", "stretch_ended", person=aki
    )
    assert (started["type"], started["at"]) == ("stretch_started", 0)
    assert [(cue["at"], cue["index"], cue["message"]) for cue in cues] == [
        (45 * index, index, text) for index, text in enumerate(CUES)
    ]
    assert (ended["at"], ended["reason"]) == (300, "finished")


@pytest.mark.parametrize(
    ("language", "tag"), [("en", "en-US"), ("ja", "ja-JP"), ("zh-Hans", "zh-CN")]
)
@pytest.mark.parametrize(
    ("routine", "expected"),
    [
        ("standing", [0, 4, 45, 90, 135, 180, 225, 270, 300]),
        ("seated", [0, 4, 45, 90, 135, 180, 225, 270, 300]),
        ("quick", [0, 4, 30, 60, 90, 120]),
    ],
)
async def test_each_routine_in_each_language(
    home, clock, speaker, routine, expected, language, tag
):
    await home.add_person(speaker=speaker, language=language, stretch_routine=routine)
    await home.call("start_stretch")
    await clock.advance(minutes=10)

    assert speaker.said == script(routine, language)
    assert times(speaker.heard) == expected
    assert {line.language for line in speaker.heard} == {tag}


@pytest.mark.parametrize(
    "language",
    [
        pytest.param("ja", marks=pytest.mark.home(language="ja")),
        pytest.param("en", marks=pytest.mark.home(language="sv")),
    ],
)
@pytest.mark.usefixtures("aki")
async def test_the_language_is_home_assistants_else_english(home, speaker, language):
    await home.call("start_stretch")
    assert speaker.said == script(language=language)[:1]


@pytest.mark.usefixtures("aki")
async def test_the_action_names_a_routine_in_any_letter_case(home, clock, speaker):
    await home.call("start_stretch", routine="QUICK")
    await clock.advance(minutes=5)
    assert speaker.said == script("quick")


@pytest.mark.usefixtures("aki")
async def test_a_persons_own_cues(home, clock, speaker):
    await home.call("start_stretch", cues=OWN_CUES)
    await clock.advance(minutes=5)

    assert speaker.said[1:] == ["Wrists.", "Eyes.", CLOSING]
    assert times(speaker.heard) == [0, 4, 20, 60]


@pytest.mark.usefixtures("aki")
async def test_the_longest_stretch_that_is_allowed(home, clock, speaker, lamp):
    cues = [{"text": f"Step {number}.", "seconds": 600} for number in range(50)]
    await home.call("start_stretch", cues=cues)
    await clock.advance(hours=9)

    assert speaker.said[1:-1] == [cue["text"] for cue in cues]
    assert times(speaker.heard)[2:] == list(range(600, 30001, 600))
    assert lamp.brightness == 50


@pytest.mark.usefixtures("aki")
async def test_a_cue_stays_text(home, clock, speaker):
    text = "{{ 1 + 1 }} {minutes} %s <b>*a*</b> & $(b)"
    await home.call("start_stretch", cues=[{"text": text, "seconds": 10}])
    await clock.advance(5)
    assert home.events("stretch_cue")[0]["message"] == text
    assert speaker.said[1] == text.replace("<", " ").replace(">", " ")


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({"routine": "yoga"}, "unknown_choice"),
        ({"routine": "quick", "cues": OWN_CUES}, "routine_and_cues"),
        ({"speaker": "media_player.nowhere"}, "unknown_speaker"),
        ({"speaker": "light.lamp"}, "unknown_speaker"),
        ({"cues": []}, "invalid_cues"),
        ({"cues": [{"text": "A", "seconds": 4}]}, "invalid_cues"),
        ({"cues": [{"text": "A", "seconds": 601}]}, "invalid_cues"),
        ({"cues": [{"text": "A", "seconds": float("nan")}]}, "invalid_cues"),
        ({"cues": [{"text": " ", "seconds": 5}]}, "invalid_cues"),
        ({"cues": [{"text": "A" * 1001, "seconds": 5}]}, "invalid_cues"),
        ({"cues": [{"text": "A", "seconds": 5}] * 51}, "invalid_cues"),
    ],
)
@pytest.mark.usefixtures("aki")
async def test_bad_input_changes_nothing(home, data, error):
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("start_stretch", **data)

    assert refusal.value.translation_key == error
    assert (home.calls, home.events(), home.stored()) == ([], [], {})


@pytest.mark.usefixtures("aki")
async def test_starting_again_changes_nothing(home, clock, speaker):
    await home.call("start_stretch")
    await clock.until(100)
    await home.call("start_stretch", routine="quick")
    await clock.advance(minutes=10)

    assert speaker.said == script()
    assert times(speaker.heard)[-1] == 300
    assert len(home.events("stretch_started")) == 1


@pytest.mark.usefixtures("aki")
async def test_skipping_brings_the_rest_forward(home, clock, speaker):
    await home.call("start_stretch")
    await clock.until(20)
    await home.call("skip_cue")
    await clock.advance(minutes=10)

    assert speaker.said == script()
    assert times(speaker.heard) == [0, 4, 20, 65, 110, 155, 200, 245, 275]


@pytest.mark.usefixtures("aki")
async def test_cues_skipped_before_they_were_said_are_not_said(home, clock, speaker):
    await home.call("start_stretch")
    for _ in range(3):
        await home.call("skip_cue")
    await clock.advance(30)
    assert speaker.said == [OPENING, CUES[3]]


@pytest.mark.usefixtures("aki")
async def test_skipping_the_last_cue_finishes(home, clock, speaker):
    await home.call("start_stretch")
    await clock.until(280)
    await home.call("skip_cue")

    assert (speaker.heard[-1].at, speaker.said[-1]) == (280, CLOSING)
    assert home.events("stretch_ended")[0]["reason"] == "finished"


@pytest.mark.home(start="2026-03-02 21:00")
async def test_it_runs_outside_work_hours_and_in_quiet_hours(home, clock, speaker):
    await home.add_person(
        speaker=speaker,
        work_start="09:00:00",
        work_end="17:00:00",
        quiet_start="20:00:00",
        quiet_end="07:00:00",
    )
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert speaker.said == script()


@pytest.mark.parametrize(("seconds", "breaks"), [(119, 0), (120, 1), (400, 1)])
async def test_two_minutes_of_it_are_a_break(home, clock, speaker, seconds, breaks):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    await home.add_person(speaker=speaker, seat=[chair])
    await clock.advance(minutes=30)
    await home.call("start_stretch")
    await clock.advance(seconds)
    await home.call("stop_stretch")

    status = await home.call("get_status")
    assert len(home.events("break")) == breaks
    assert (status["sitting_minutes"] < 30) == bool(breaks)


async def test_with_no_speaker_the_cues_go_to_the_phone(home, clock, lamp):
    phone = await home.add(Phone())
    await home.add_person(areas=["office"], phone=phone.action)
    await home.call("start_stretch")
    await clock.until(299)

    cues = [(n["at"], n["message"]) for n in phone.received if n["message"] in CUES]
    assert cues == [(45 * index, text) for index, text in enumerate(CUES)]
    assert len(phone.showing) == 1

    await clock.until(300)
    assert (phone.showing, lamp.brightness) == ([], 50)


async def test_with_no_phone_either_they_are_a_notification(home, clock):
    await home.add_person()
    await home.call("start_stretch")
    await clock.until(45)
    assert [shown["message"] for shown in home.notifications] == [CUES[1]]

    await clock.until(300)
    assert home.notifications == []


async def test_two_people_stretch_apart(home, clock, aki, speaker):
    other = await home.add(Player("other", area="studio"))
    ben = await home.add_person("Ben", speaker=other)
    await home.call("start_stretch", aki)
    await clock.until(10)
    await home.call("start_stretch", ben)
    await clock.until(60)
    await home.call("stop_stretch", aki)
    await clock.advance(minutes=10)

    assert speaker.said == [OPENING, *CUES[:2], "Okay."]
    assert other.said == script()
    assert times(other.heard) == [10, 14, 55, 100, 145, 190, 235, 280, 310]
