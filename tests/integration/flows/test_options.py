"""The options: every setting can be set, kept and cleared."""

from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.respite.core.settings import OPTIONS, Settings
from custom_components.respite.flows import rhythm
from custom_components.respite.flows.forms import PAGES
from tests.integration.fakes import Light, Mpd, Phone, Player, Signal, Switch, Voice

from .driver import open_options

ON_OFF = "binary_sensor.signal"
EVERYTHING = {
    "profile": "custom",
    "first_minutes": 2,
    "work_days": ["mon", "sun"],
    "work_start": "22:00:00",
    "work_end": "00:00:00",
    "reminder_channel": "silent",
    "follow_up_minutes": 1,
    "safeguard_minutes": 3,
    "break_minutes": 1,
    "tone": "playful",
    "lunch_start": "23:00:00",
    "lunch_end": "23:30:00",
    "work_schedule": ON_OFF,
    "assume_breaks": False,
    "stretch_routine": "seated",
    "stretch_avoid": ["neck", "walk"],
    "stretch_volume": 35,
    "stretch_brightness": 90,
    "stretch_lights_on": ["light.lamp"],
    "stretch_resume_media": False,
    "rest_room": "office",
    "rest_hours": 72,
    "rest_open_ended": False,
    "rest_brightness": 10,
    "keep_dim": False,
    "rest_volume": 0,
    "rest_volume_cap": 0,
    "hydration_channel": "speech",
    "hydration_hours": 1.5,
    "rest_areas": ["office"],
    "rest_speaker": "media_player.speaker",
    "asleep": [ON_OFF],
    "talkback_device": "media_player.tv",
    "quiet_start": "01:00:00",
    "quiet_end": "06:00:00",
    "quiet_schedule": ON_OFF,
    "quiet_switches": ["switch.do_not_disturb"],
    "areas": ["office"],
    "speaker": "media_player.speaker",
    "tts": "tts.voice",
    "phone": "mobile_app_pixel",
    "language": "ja",
    "never_touch": ["media_player.tv"],
    "person": "person.aki",
    "rest_only": False,
    "second_language": "zh-Hans",
    "voice_sentences": False,
    "former_names": ["Akiko"],
    "seat": [ON_OFF],
    "presence": [ON_OFF],
    "away": [ON_OFF],
    "meeting": ["calendar.work"],
    "desk_height": "sensor.desk",
    "standing_above": 0.95,
    "focus": [ON_OFF],
    "breakpoints": ["light.lamp"],
    "calendar_ignore": ["lunch"],
    "calendar_focus": ["deep work"],
    "calendar_day_off": ["PTO", "休暇"],
    "signal_states": {ON_OFF: ["off"]},
    "signal_above": {"sensor.desk": 0},
    "signal_idle": [],
    "eye_minutes": 20,
    "water_minutes": 60,
    "stand_minutes": 45,
    "routines": [{"name": "Wrists", "cues": [{"text": "Circle.", "seconds": 30}]}],
    "own_lines": ["Up you get.", "Off you go."],
}


@pytest.fixture(autouse=True)
async def devices(home):
    for device in (
        Player("speaker"),
        Player("tv", platform="androidtv"),
        Mpd("mpd"),
        Voice("voice"),
        Phone(),
        Light("lamp"),
        Switch("do_not_disturb"),
        Signal(ON_OFF),
        Signal("calendar.work"),
        Signal("sensor.desk", "0.7"),
        Signal("person.aki", "home"),
    ):
        await home.add(device)


def test_these_tests_cover_every_setting():
    assert EVERYTHING.keys() == OPTIONS.keys()


@pytest.mark.parametrize("page", PAGES)
async def test_a_page_stores_its_fields_and_shows_them_again(home, page):
    earlier = {"desk_height": "sensor.desk", "standing_above": 1, "rest_room": "office"}
    aki = await home.add_person(**earlier)
    stored = {key: EVERYTHING[key] for key in PAGES[page]}
    typed = {k: "\n".join(v) if k == "own_lines" else v for k, v in stored.items()}

    await (await open_options(home, aki, page)).submit(**typed)

    assert aki.options == earlier | stored
    assert (await open_options(home, aki, page)).shown == typed


@pytest.mark.parametrize("page", PAGES)
async def test_clearing_a_page_removes_its_keys_and_no_others(home, page):
    aki = await home.add_person(**EVERYTHING)

    await (await open_options(home, aki, page)).submit()

    # The nudge to sit down needs the desk, and its page would refuse it without.
    gone = [*PAGES[page], "signal_idle", "stand_minutes" if page == "signals" else ""]
    # Their own minutes are kept for the next time that Custom is chosen.
    gone = set(gone) - set(rhythm.KEYS)
    assert aki.options == {k: v for k, v in EVERYTHING.items() if k not in gone}


@pytest.mark.parametrize("page", PAGES)
async def test_a_page_opens_with_the_defaults(home, page):
    aki = await home.add_person()

    form = await (await open_options(home, aki, page)).change()

    assert form.step == "create_entry"
    assert Settings.from_options(aki.options, ()) == Settings()


async def test_defaults_are_shown(home):
    form = await open_options(home, await home.add_person(), "stretch")

    assert form.shown == {
        "stretch_routine": "standing",
        "stretch_volume": 40,
        "stretch_brightness": 70,
        "stretch_resume_media": True,
    }


@pytest.mark.parametrize(
    ("page", "values", "errors"),
    [
        ("general", {"person": "person.aki"}, {"person": "person_taken"}),
        (
            "general",
            {"language": "ja", "second_language": "ja"},
            {"advanced": "same_language"},
        ),
        ("general", {"tts": "tts.nowhere"}, {"tts": "unknown_entity"}),
        (
            "reminders",
            {"safeguard_minutes": 40},
            {"first_minutes": "first_not_below_safeguard"},
        ),
        ("reminders", {"break_minutes": "nan"}, {"advanced": "invalid_number"}),
        (
            "signals",
            {"desk_height": "sensor.desk"},
            {"standing_above": "desk_incomplete"},
        ),
        ("signals", {"standing_above": 0}, {"desk_height": "desk_incomplete"}),
        ("reminders", {"work_start": "09:00:00"}, {"work_end": "window_incomplete"}),
        (
            "reminders",
            {"work_start": "9:00", "work_end": "9:00"},
            {"work_end": "window_empty"},
        ),
        ("quiet", {"quiet_end": "07:00:00"}, {"quiet_start": "window_incomplete"}),
        ("rest", {"rest_volume": 21}, {"rest_volume_cap": "cap_below_volume"}),
        (
            "rest",
            {"rest_speaker": "media_player.all"},
            {"advanced": "group_speaker"},
        ),
        (
            "rest",
            {"talkback_device": "media_player.mpd"},
            {"advanced": "not_adb_player"},
        ),
    ],
)
async def test_a_fault_is_shown_at_its_field_and_can_be_mended(
    home, page, values, errors
):
    await home.add_group("all", ["media_player.speaker"])
    await home.add_person("Ben", person="person.aki")
    aki = await home.add_person()

    form = await (await open_options(home, aki, page)).submit(**values)
    assert (form.step, form.errors, aki.options) == (page, errors, {})
    assert form.shown.keys() == values.keys()

    assert (await form.submit()).step == "create_entry"


@pytest.mark.parametrize(
    ("page", "key", "other"),
    [
        ("general", "never_touch", "stretch_lights_on"),
        ("stretch", "stretch_lights_on", "never_touch"),
    ],
)
async def test_a_light_cannot_be_both_used_and_never_touched(home, page, key, other):
    aki = await home.add_person(**{other: ["light.lamp"]})

    form = await (await open_options(home, aki, page)).submit(**{key: ["light.lamp"]})

    assert list(form.errors.values()) == ["light_never_touched"]


@pytest.mark.parametrize(
    ("page", "values"),
    [
        ("reminders", {"profile": "frantic"}),
        ("reminders", {"break_minutes": "two"}),
        ("quiet", {"quiet_schedule": "switch.aki_quiet_hours"}),
        ("signals", {"breakpoints": ["sensor.aki_status"]}),
    ],
)
async def test_what_a_selector_does_not_offer_is_refused(home, page, values):
    form = await open_options(home, await home.add_person(), page)

    with pytest.raises(InvalidData):
        await form.submit(**values)


async def test_an_earlier_choice_that_is_offline_does_not_block_its_page(home):
    earlier = {"speaker": "media_player.unplugged", "phone": "mobile_app_flat"}
    aki = await home.add_person(**earlier)

    await (await open_options(home, aki, "general")).change(language="en")

    assert aki.options == earlier | {
        "language": "en",
        "voice_sentences": True,
        "rest_only": False,
    }


@pytest.mark.parametrize(
    ("page", "key"), [("general", "speaker"), ("rest", "rest_speaker")]
)
async def test_a_speaker_that_cannot_announce_is_warned_of_once(home, page, key):
    aki = await home.add_person()
    form = await open_options(home, aki, page)

    await form.submit(**{key: "media_player.mpd"})
    assert (form.step, aki.options) == ("cannot_announce", {})
    await form.submit(keep_speaker=False)
    assert (form.step, form.shown[key]) == (page, "media_player.mpd")
    await form.submit(**{key: "media_player.mpd"})
    await form.submit()
    assert aki.options == {key: "media_player.mpd"}

    form = await (await open_options(home, aki, page)).change()
    assert form.step == "create_entry"


async def test_a_new_option_takes_effect_without_interrupting_a_stretch(home, clock):
    aki = await home.add_person()
    await home.call("start_stretch")
    await clock.advance(50)

    await (await open_options(home, aki, "reminders")).change(profile="gentle")
    await clock.advance(300)

    assert home.state("select.aki_profile") == "gentle"
    assert [cue["index"] for cue in home.events("stretch_cue")] == list(range(7))
    assert [(e["at"], e["reason"]) for e in home.events("stretch_ended")] == [
        (300, "finished")
    ]


async def test_the_profile_is_the_same_in_the_options_and_everywhere_else(home):
    aki = await home.add_person(profile="study")
    await home.call("set_profile", profile="focus")

    form = await open_options(home, aki, "reminders")
    assert form.shown["profile"] == "focus"
    await form.change(profile="study")

    assert home.state("select.aki_profile") == "study"


async def test_a_sensor_that_is_read_backwards_can_be_corrected(home):
    mat = await home.add(Signal("binary_sensor.mat", "off", device_class="door"))
    other = {ON_OFF: ["on"]}
    aki = await home.add_person(seat=[mat], signal_states=other)
    assert home.state("sensor.aki_presence") == "away"

    form = await open_options(home, aki, "signal_states")
    assert form.fields["signal"].config["include_entities"] == [mat.entity_id, ON_OFF]
    await form.submit(signal=mat)
    assert form.fields["states"].config["entity_id"] == mat.entity_id
    await form.submit(states=[" off ", "off", ""])

    assert aki.options["signal_states"] == other | {mat.entity_id: ["off"]}
    assert home.state("sensor.aki_presence") == "present"


async def test_clearing_the_states_brings_back_the_built_in_reading(home, hass):
    aki = await home.add_person(seat=[ON_OFF], signal_states={ON_OFF: ["off"]})
    form = await open_options(home, aki, "signal_states")

    await form.submit(signal="0" * 32)
    assert form.errors == {"signal": "unknown_entity"}
    await form.submit(signal=er.async_get(hass).async_get(ON_OFF).id)
    assert form.shown == {"states": ["off"]}
    await form.submit(states=[])

    assert aki.options == {"seat": [ON_OFF]}


@pytest.mark.parametrize("above", [300, 0])
async def test_a_pad_that_gives_a_number_gets_a_threshold(home, above):
    pad = await home.add(Signal("sensor.pad", "700"))
    aki = await home.add_person(seat=[pad, ON_OFF], signal_states={pad: ["9"]})
    form = await open_options(home, aki, "signal_states")
    await form.submit(signal=pad)

    assert (await form.change(above=above)).errors == {"above": "states_and_above"}
    await form.submit(above=above)
    await home.rename(pad, "sensor.cushion")

    assert aki.options["signal_above"] == {"sensor.cushion": above}
    assert "signal_states" not in aki.options
    assert home.state("sensor.aki_presence") == "present"


async def test_a_threshold_needs_a_number_and_sitting_down_needs_a_desk(home):
    aki = await home.add_person(seat=[ON_OFF])
    form = await open_options(home, aki, "signal_states")
    await form.submit(signal=ON_OFF)
    assert (await form.submit(above=1)).errors == {"above": "not_numeric"}

    form = await open_options(home, aki, "nudges")
    assert (await form.submit(stand_minutes=30)).errors == {
        "stand_minutes": "desk_needed"
    }


async def test_there_is_nothing_to_correct_without_a_signal(home):
    form = await open_options(home, await home.add_person(), "signal_states")

    assert form.result["reason"] == "no_signals"


@pytest.mark.parametrize(
    ("page", "key", "value", "limits"),
    [
        ("reminders", "break_minutes", 0, ("1", "720")),
        ("nudges", "eye_minutes", 721, ("1", "720")),
        ("stretch", "stretch_volume", 0, ("1", "100")),
        ("rest", "rest_hours", -1, ("0.25", "72")),
    ],
)
async def test_a_number_out_of_range_is_told_the_range(home, page, key, value, limits):
    aki = await home.add_person()

    form = await (await open_options(home, aki, page)).change(**{key: value})

    told = form.result["description_placeholders"]
    assert (list(form.errors.values()), aki.options) == (["out_of_range"], {})
    assert (told["least"], told["most"]) == limits


async def test_the_usual_stretch_is_a_saved_one_for_as_long_as_that_is_saved(home):
    saved = [{"name": "Wrists", "cues": [{"exercise": "Soft fists", "seconds": 30}]}]
    aki = await home.add_person()
    await (await open_options(home, aki, "own_words")).submit(routines=saved)
    await (await open_options(home, aki, "stretch")).submit(stretch_routine="Wrists")
    assert aki.options["stretch_routine"] == "Wrists"

    await (await open_options(home, aki, "own_words")).submit(routines=[])

    assert ("stretch_routine" in aki.options, home.repairs) == (False, {})
