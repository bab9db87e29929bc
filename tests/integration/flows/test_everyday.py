"""What people come to the options for. It applies, or the form says what it needs."""

import pytest

from tests.integration.fakes import Phone, Player, Satellite, Signal

from .driver import open_options

WEEKDAYS = ["mon", "tue", "wed", "thu", "fri"]


@pytest.fixture
async def chair(home):
    return await home.add(Signal("binary_sensor.chair", "on"))


async def change(home, person, page, **values):
    return await (await open_options(home, person, page)).change(**values)


async def planned(home):
    return [each["sitting_minutes"] for each in (await home.call("get_status"))["plan"]]


@pytest.mark.home(start="2026-03-06 09:00")
async def test_every_40_minutes_on_weekdays_on_my_phone(home, clock, chair):
    phone = await home.add(Phone())
    aki = await home.add_person(seat=[chair])

    form = await change(
        home,
        aki,
        "reminders",
        first_minutes=40,
        work_days=WEEKDAYS,
        reminder_channel="silent",
        phone=phone.action,
    )
    await clock.until("12:30")

    assert form.step == "create_entry"
    assert [each["at"] // 60 for each in phone.received] == [40, 80, 120, 160, 200]
    await clock.until("09:00")
    assert home.state("sensor.aki_status") == "off_hours"


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ({"first_minutes": 120}, [120, 240, 360]),
        ({"first_minutes": 40, "follow_up_minutes": 20}, [40, 60, 80]),
        ({"follow_up_minutes": 15}, [35, 50, 65]),
        ({"safeguard_minutes": 70}, [35, 55, 70]),
    ],
)
async def test_any_typed_minutes_apply(home, chair, typed, minutes):
    aki = await home.add_person(seat=[chair], profile="gentle")

    await change(home, aki, "reminders", **typed)

    assert (await planned(home))[:3] == minutes
    assert home.state("select.aki_profile") == "custom"


async def test_own_minutes_stay_even_and_wait_while_another_profile_is_on(home, chair):
    aki = await home.add_person(seat=[chair])
    await change(home, aki, "reminders", first_minutes=40)
    await change(home, aki, "reminders", first_minutes=60)

    await change(home, aki, "reminders", profile="study")
    assert (await planned(home))[:2] == [45, 65]
    assert "first_minutes" not in (await open_options(home, aki, "reminders")).shown

    await change(home, aki, "reminders", tone="playful")
    await change(home, aki, "reminders", profile="custom")
    assert (await planned(home))[:3] == [60, 120, 180]


@pytest.mark.parametrize(
    ("earlier", "page", "values", "error"),
    [
        (
            {},
            "reminders",
            {"profile": "focus", "first_minutes": 40},
            "profile_or_minutes",
        ),
        ({}, "reminders", {"reminder_channel": "both"}, "speaker_needed"),
        (
            {"speaker": "media_player.radio"},
            "reminders",
            {"reminder_channel": "ask"},
            "satellite_needed",
        ),
        (
            {"seat": ["binary_sensor.chair"]},
            "reminders",
            {"assume_breaks": True},
            "sensor_knows",
        ),
        (
            {"assume_breaks": True},
            "reminders",
            {"follow_up_minutes": 25},
            "breaks_assumed",
        ),
        (
            {},
            "reminders",
            {"lunch_start": "12:30:00", "lunch_end": "01:30:00"},
            "lunch_outside_work",
        ),
        (
            {"work_start": "09:00", "work_end": "17:00"},
            "reminders",
            {"lunch_start": "00:30:00", "lunch_end": "01:30:00"},
            "lunch_outside_work",
        ),
        ({}, "signals", {"calendar_focus": ["deep work"]}, "calendar_needed"),
        ({}, "rest", {"hydration_channel": "phone"}, "phone_needed"),
        ({"hydration_channel": "off"}, "rest", {"hydration_hours": 1}, "sips_off"),
        ({"rest_open_ended": True}, "rest", {"rest_hours": 12}, "open_ended"),
        ({"rest_areas": ["office"]}, "rest", {"rest_room": "attic"}, "rooms_fixed"),
        (
            {"rest_room": "attic"},
            "rest",
            {"rest_speaker": "media_player.radio"},
            "speaker_elsewhere",
        ),
    ],
)
async def test_a_change_that_would_do_nothing_says_what_it_needs(
    home, chair, earlier, page, values, error
):
    await home.add(Player("radio"))
    aki = await home.add_person(**earlier)

    form = await change(home, aki, page, **values)

    assert (list(form.errors.values()), aki.options) == ([error], earlier)
    assert values.items() <= form.shown.items()


@pytest.mark.parametrize("by_its_player", [False, True])
async def test_a_satellite_that_listens_can_ask(home, by_its_player):
    puck = await home.add(Satellite("puck", can_listen=True))
    aki = await home.add_person(speaker=puck.player if by_its_player else puck)

    await change(home, aki, "reminders", reminder_channel="ask")

    assert aki.options["reminder_channel"] == "ask"


async def test_advanced_is_closed_until_it_has_an_error(home):
    form = await open_options(home, await home.add_person(), "reminders")
    assert form.result["data_schema"].schema["advanced"].options["collapsed"]

    await form.change(break_minutes=900)

    assert form.errors == {"advanced": "out_of_range"}
    assert form.result["description_placeholders"]["value"] == "900"
    assert not form.result["data_schema"].schema["advanced"].options["collapsed"]


async def test_a_phone_is_listed_once_by_its_name(home):
    await (await home.add(Phone())).register("Android")
    home.hass.services.async_register("notify", "notify", print)
    home.hass.services.async_register("notify", "family_chat", print)

    form = await open_options(home, await home.add_person(), "general")

    labels = [each["label"] for each in form.fields["phone"].config["options"]]
    assert labels == ["pixel", "Family chat"]


async def test_a_child_has_only_the_pages_that_apply(home):
    menu = await open_options(home, await home.add_person("Mia", rest_only=True))

    assert list(menu.result["menu_options"]) == [
        "rest",
        "quiet",
        "general",
        "signal_states",
    ]
    assert menu.result["description_placeholders"]["name"] == "Mia"


async def test_own_lines_are_reordered_as_text(home):
    aki = await home.add_person(own_lines=["One.", "Two."])

    await change(home, aki, "own_words", own_lines=" Two.\r\n\nOne.\n")

    assert aki.options["own_lines"] == ["Two.", "One."]


async def test_an_exercise_is_shown_by_name_and_a_bad_cue_by_number(home):
    cues = [{"exercise": "soft_fists", "seconds": 30}]
    aki = await home.add_person(routines=[{"name": "Hands", "cues": cues}])
    form = await open_options(home, aki, "own_words")
    [shown] = form.shown["routines"]
    assert shown["cues"][0]["exercise"] == "Soft fists"

    short = {"text": "Hm.", "seconds": 2}
    await form.submit(routines=[shown | {"cues": [*shown["cues"], short]}])
    assert form.result["description_placeholders"]["cue"] == "2"

    await form.submit(routines=[shown])
    assert aki.options["routines"] == [{"name": "Hands", "cues": cues}]


async def test_custom_is_even_until_a_follow_up_is_in_sight(home, chair):
    aki = await home.add_person(seat=[chair])
    for _ in ("chosen", "cleared"):
        await (await open_options(home, aki, "reminders")).submit(profile="custom")
        await change(home, aki, "reminders", first_minutes=40)
    assert (await planned(home))[:3] == [40, 80, 120]

    await change(home, aki, "reminders", follow_up_minutes=20)

    form = await open_options(home, aki, "reminders")
    assert not form.result["data_schema"].schema["advanced"].options["collapsed"]


async def test_the_safeguard_of_an_even_rhythm_comes_in_a_meeting(home, clock, chair):
    aki = await home.add_person(seat=[chair])
    await change(home, aki, "reminders", first_minutes=60, safeguard_minutes=80)
    await clock.advance(minutes=62)

    await home.call("set_work_state", state="meeting")
    await clock.advance(minutes=50)

    assert [each["at"] // 60 for each in home.events("reminder")] == [60, 80]
