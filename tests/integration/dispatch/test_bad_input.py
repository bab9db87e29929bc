"""Bad input gets a translated error, and changes nothing."""

from contextlib import suppress
from itertools import product

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.integration.fakes import Cast, Light, Player, Signal, Voice
from tests.integration.metadata.files import ENGLISH, SERVICES, placeholders

CUE = {"text": "Breathe.", "seconds": 30}
REQUIRED = {
    "announce": {"message": "Hello"},
    "set_work_state": {"state": "focus"},
    "set_profile": {"profile": "study"},
}
LONGEST_HOURS = {
    action: 720 if action == "pause_reminders" else 72
    for action, described in SERVICES.items()
    if "until" in described["fields"]
}
BAD_DURATIONS = [
    *(0, -1, 1e300, 10**30, float("nan"), float("inf"), True),
    *("", "soon", "30 minutes", "1,5", "-00:10:00", "nan", "1e999", [5]),
    *({}, {"minutes": -5}, {"fortnights": 1}, {"hours": "x"}, {"days": 1e300}),
]
TARGETS = ["entity_id", "device_id", "area_id", "floor_id", "label_id", "person"]
ODD_VALUES = [
    *(7, 0, -1.5, 1e300, True, False, "", "\0", [], {}),
    *([7], [None], [[]], [{}], [["a"]], {"a": 1}, {"minutes": [1]}, [{"text": {}}]),
]
BAD_CUES = [
    *([], "Breathe.", CUE, [CUE] * 51, [CUE] * 100_000, [CUE, None], [{"text": "Hi"}]),
    *([CUE | {"seconds": s}] for s in (4.9, 601, -30, "long", None, True, "nan")),
    *([CUE | {"text": t}] for t in ("", "  ", "x" * 1001, None, ["a"])),
    [CUE | {"colour": "red"}],
]


@pytest.fixture
async def aki(home, clock):
    await home.add(Light("lamp", brightness=100))
    await home.add(Voice())
    speaker = await home.add(Player("speaker", state="playing"))
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person(speaker=speaker, seat=[chair])
    await clock.advance(minutes=5)
    return aki


def everything(home):
    hass = home.hass
    entries = hass.config_entries.async_entries("respite")
    return (
        hass.states.async_all(),
        [(dict(entry.data), dict(entry.options)) for entry in entries],
        [len(home.calls), len(home.events()), len(home.notified)],
        home.stored(),
    )


async def refused(home, action, **data):
    """Return the key of the error, having checked its text and that nothing changed."""
    before = everything(home)
    with pytest.raises(ServiceValidationError) as caught:
        await home.call(action, **data)
    await home.clock.settle()
    assert everything(home) == before
    error = caught.value
    text = ENGLISH["exceptions"][error.translation_key]["message"]
    assert error.translation_domain == "respite"
    assert placeholders(text) == (error.translation_placeholders or {}).keys()
    assert len(str(error)) < 300
    return error.translation_key


async def test_every_action_needs_a_person_who_is_there(home, hass, aki):
    ben = await home.add_person("Ben")
    await hass.config_entries.async_unload(ben.entry_id)

    for action in SERVICES:
        data = REQUIRED.get(action, {})
        for stranger in ("nobody", "fake_hub", "", 7, [aki.entry_id]):
            key = await refused(home, action, config_entry_id=stranger, **data)
            assert key == "unknown_person", action
        assert await refused(home, action, colour="red", **data) == "invalid_field"
        assert await refused(home, action, person=ben, **data) == "person_not_loaded"


async def test_with_no_one_set_up(home):
    await home.set_up("respite")

    assert await refused(home, "start_stretch") == "no_people"


async def test_a_disabled_person_does_not_make_the_choice_ambiguous(home, hass, aki):
    ben = await home.add_person("Ben")
    await hass.config_entries.async_set_disabled_by(
        ben.entry_id, ConfigEntryDisabler.USER
    )

    await home.call("day_off")

    assert home.state("sensor.aki_status") == "day_off"


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(("action", "hours"), LONGEST_HOURS.items())
async def test_a_duration_is_above_zero_and_within_its_limit(home, action, hours):
    data = REQUIRED.get(action, {})
    if action == "extend_rest":
        await home.call("start_rest")
        await home.clock.advance(30)
    for duration in (*BAD_DURATIONS, {"hours": hours, "seconds": 1}):
        key = await refused(home, action, duration=duration, **data)
        assert key == "invalid_duration", duration

    await home.call(action, duration={"hours": hours}, **data)


@pytest.mark.usefixtures("aki")
async def test_a_duration_in_each_of_its_forms(home, clock):
    for form in (
        90,
        90.0,
        "90",
        "９０",
        "00:01:30",
        " ０：０１：３０ ",
        {"minutes": 1.5},
    ):
        await home.call("pause_reminders", duration=form)

        await clock.advance(89)
        assert home.state("sensor.aki_status") == "paused", form
        await clock.advance(1)
        assert home.state("sensor.aki_status") == "counting", form


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(
    ("action", "field", "values", "error"),
    [
        (
            "start_stretch",
            "routine",
            ["yoga", "", 3, ["quick"], "x" * 10**6],
            "unknown_choice",
        ),
        ("set_work_state", "state", ["asleep", None, True], "unknown_choice"),
        ("set_profile", "profile", ["frantic", None, {}], "unknown_choice"),
        ("get_reminder_lines", "language", ["sv"], "unknown_choice"),
        ("get_reminder_lines", "category", ["rude"], "unknown_choice"),
        (
            "get_reminder_lines",
            "count",
            [0, -1, 1.5, 1001, "few", True],
            "invalid_count",
        ),
        ("start_stretch", "cues", BAD_CUES, "invalid_cues"),
        (
            "announce",
            "message",
            [None, "", " \n", "x" * 1001, ["a"], True],
            "invalid_message",
        ),
    ],
)
async def test_a_bad_value(home, action, field, values, error):
    for value in values:
        assert await refused(home, action, **{field: value}) == error, value


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("action", ["start_stretch", "start_rest"])
async def test_a_bad_speaker(home, action):
    group = await home.add_group("all", ["media_player.speaker"])

    for speaker in ("media_player.none", "light.lamp", "speaker", "", 5, [group]):
        assert await refused(home, action, speaker=speaker) == "unknown_speaker"
    assert await refused(home, action, speaker=group) == "group_speaker"


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("action", ["start_stretch", "start_rest", "announce"])
async def test_a_cast_group_is_no_speaker(home, action):
    group = Cast("downstairs")
    group.model = "Google Cast Group"
    data = REQUIRED.get(action, {}) | {"speaker": await home.add(group)}

    assert await refused(home, action, **data) == "group_speaker"


@pytest.mark.usefixtures("aki")
async def test_a_target_of_the_wrong_type(home, connect):
    card = connect()
    for key, value in product(TARGETS, ODD_VALUES):
        with pytest.raises(ServiceValidationError) as caught:
            await home.hass.services.async_call(
                "respite", "start_stretch", {key: value}, blocking=True
            )
        answer = await card.ask("command", action="start_stretch", data={key: value})
        assert answer["error"]["translation_key"] == caught.value.translation_key
    assert not home.events()


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("action", SERVICES)
async def test_no_value_of_any_field_is_an_untranslated_error(home, connect, action):
    card = connect()
    for field in SERVICES[action]["fields"]:
        for value in ODD_VALUES:
            data = REQUIRED.get(action, {}) | {field: value}
            with suppress(ServiceValidationError):
                await home.call(action, **data)
            if not action.startswith("get_"):
                answer = await card.ask("command", action=action, data=data)
                assert answer["success"] or "translation_key" in answer["error"], data


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(
    ("action", "data", "error"),
    [
        ("start_stretch", {"routine": "quick", "cues": [CUE]}, "routine_and_cues"),
        ("announce", {"message": "Hello", "urgent": "very"}, "invalid_field"),
        ("extend_rest", {}, "not_resting"),
        ("check_on_me", {}, "not_resting"),
    ],
)
async def test_a_request_that_cannot_be_met(home, action, data, error):
    assert await refused(home, action, **data) == error


@pytest.mark.usefixtures("aki")
async def test_the_limits_themselves_are_allowed(home, clock):
    cues = [{"text": "x" * 1000, "seconds": 5}, *[CUE | {"seconds": "600"}] * 49]

    await home.call("announce", message="y" * 1000)
    await clock.advance(30)
    await home.call("start_stretch", cues=cues)

    assert home.heard[0].text == "y" * 1000
    assert home.events("stretch_cue")[0]["message"] == "x" * 1000
    assert len((await home.call("get_reminder_lines", count=1000))["lines"]) >= 100


@pytest.mark.usefixtures("aki")
async def test_names_are_accepted_in_any_letter_case(home, clock):
    await home.call("set_work_state", state="ＣＡＳＵＡＬ")
    await home.call("set_profile", profile=" Study ")
    await home.call("start_stretch", routine="Quick", speaker="Media_Player.Speaker")
    await clock.advance(minutes=3)
    answer = await home.call("get_reminder_lines", language="ZH-hans", category="FIRM")

    assert home.state("select.aki_work_state") == "casual"
    assert home.state("select.aki_profile") == "study"
    assert len(home.events("stretch_cue")) == 4
    assert not any(line.isascii() for line in answer["lines"])


@pytest.mark.usefixtures("aki")
async def test_stopping_what_is_not_running_does_nothing(home, clock):
    before = everything(home)

    for action in ("stop_stretch", "skip_cue", "stop_rest", "stop_quiet_hours"):
        await home.call(action)
    await home.call("resume_reminders")
    await clock.advance(10)

    assert everything(home) == before


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("message", ["{{ 6 * 7 }} {minutes} <b>[a|b]</b>", 42])
async def test_a_message_stays_text(home, clock, message):
    await home.call("announce", message=message)
    await clock.advance(10)

    without_tags = str(message).replace("<", " ").replace(">", " ")
    assert [line.text for line in home.heard] == [without_tags]
