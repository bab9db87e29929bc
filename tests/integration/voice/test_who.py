"""Whose request it is."""

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import device_registry as dr
import pytest

from tests.integration.fakes import Satellite


@pytest.fixture
def paused(home):
    def find():
        states = home.hass.states.async_all("sensor")
        return [state.entity_id for state in states if state.state == "paused"]

    return find


@pytest.fixture
def tie(home):
    async def add(name, *, state="home", group="system-users"):
        user = await home.hass.auth.async_create_user(name, group_ids=[group])
        home.hass.states.async_set(
            f"person.{name.lower()}", state, {"user_id": user.id}
        )
        return user

    return add


@pytest.fixture
async def sam(home, office, kitchen, tie):
    """Return the user of a second person, whose room is the kitchen."""
    await home.hass.auth.async_create_user("Owner")
    user = await tie("Sam")
    await home.add_person("Sam Reed", areas=["kitchen"], person="person.sam")
    return user


@pytest.mark.parametrize(
    "sentence",
    [
        "pause reminders for Sam",
        "This is Sam Reed. Pause reminders.",
        "pause Sam's reminders",
        "Samのリマインダーを止めて",
        "我是Sam，暂停提醒",
    ],
)
async def test_a_name_comes_first(office, sam, say, paused, sentence):
    await say(sentence, office.satellite)
    assert paused() == ["sensor.sam_reed_status"]


async def test_then_the_user(office, sam, say, paused):
    await say("pause reminders", office.satellite, user=sam)
    assert paused() == ["sensor.sam_reed_status"]


async def test_a_user_whose_person_is_disabled_is_nobody_else(
    home, office, tie, say, paused
):
    kim = await tie("Kim", group="system-admin")
    entry = await home.add_person("Kim", person="person.kim")
    await home.hass.config_entries.async_set_disabled_by(
        entry.entry_id, ConfigEntryDisabler.USER
    )

    reply = await say("pause reminders", office.satellite, user=kim)

    assert (reply.partition("?")[0], paused()) == ("Who is this for", [])
    await say("pause reminders for Aki", user=kim)
    assert paused() == ["sensor.aki_status"]


async def test_then_the_device(home, office, kitchen, sam, say, paused):
    await home.add_person("Yui", areas=["office"], speaker=kitchen)
    await say("pause reminders", kitchen)
    assert paused() == ["sensor.yui_status"]


async def test_then_its_room(home, office, sam, say, paused):
    tablet = dr.async_get(home.hass).async_get_or_create(
        config_entry_id="fake_hub", identifiers={("fake_hub", "tablet")}
    )
    dr.async_get(home.hass).async_update_device(tablet.id, area_id="kitchen")
    await say("pause reminders", device_id=tablet.id)
    assert paused() == ["sensor.sam_reed_status"]


async def test_then_the_only_one_at_home(home, sam, say, paused):
    home.hass.states.async_set("person.sam", "not_home", {"user_id": sam.id})
    await say("pause reminders")
    assert paused() == ["sensor.aki_status"]


async def test_otherwise_the_reply_gives_a_sentence_that_works(home, sam, say, paused):
    hall = await home.add(Satellite("hall", area="hall"))
    reply = await say("Pause reminders for an hour.", hall)
    assert paused() == []
    assert reply.startswith("Who is this for?")
    assert (
        await say(reply.partition(": ")[2], hall) == "Reminders are paused for 1 hour."
    )
    assert paused() == ["sensor.aki_status"]


@pytest.mark.parametrize(
    ("sentence", "instead"),
    [
        ("I've got the flu", "this is Aki, start rest mode"),
        ("風邪ひいた", "Akiです、休息モードにして"),
        ("我感冒了", "我是Aki，开启休息模式"),
    ],
)
async def test_that_reply_does_not_repeat_an_illness(
    office, sam, say, status, sentence, instead
):
    assert instead in await say(sentence)
    assert not (await status(office.aki))["resting"]
    await say(instead)
    assert (await status(office.aki))["resting"]


async def test_follow_ups_go_to_whoever_rests_there(office, kitchen, sam, say, status):
    await say("this is Aki, I'm resting in the kitchen", kitchen)
    await say("I'm feeling better", kitchen)
    assert not (await status(office.aki))["resting"]


async def test_another_user_neither_controls_nor_sees(home, sam, tie, say, paused):
    guest = await tie("Guest")
    await say("I'm sick", user=sam)
    assert (
        await say("pause reminders for Sam", user=guest)
        == "You can't do that for Sam Reed."
    )
    for sentence in (
        "check on Sam",
        "this is Sam, what should I take",
        "Sam here, stop",
    ):
        assert await say(sentence, user=guest) is None
    assert "check on you" in await say("check on me", user=sam)


async def test_no_reply_tells_another_user_who_is_resting(home, sam, say):
    guest = await home.hass.auth.async_create_user("Guest", group_ids=["system-users"])
    before = await say("end sick day", user=guest)
    await say("I'm sick", user=sam)
    assert await say("end sick day", user=guest) == before


async def test_a_user_who_may_read_nothing_hears_no_sitting_time(home, office, say):
    await home.hass.auth.async_create_user("Owner")
    nobody = await home.hass.auth.async_create_user("Nobody", group_ids=[])
    reply = await say("how long have I been sitting", user=nobody)
    assert reply == "You can't do that for Aki."


async def test_a_read_only_user_changes_nothing(home, office, tie, say, paused):
    await home.hass.auth.async_create_user("Owner")
    viewer = await tie("Viewer", group="system-read-only")
    assert await say("pause reminders", user=viewer) == "You can't do that for Aki."
    assert paused() == []


async def test_someone_known_to_be_another_is_not_the_only_person(
    home, tie, say, status
):
    await tie("Sam")
    await home.add_person("Sam", person="person.sam")
    partner = await tie("Kim", group="system-admin")
    assert (await say("I'm sick", user=partner)).startswith("Who is this for?")
    await say("Sam is sick", user=partner)
    assert (await status())["resting"]


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("Jo (work) [2]", "pause reminders for Jo"),
        ('"Mo" <b>{x}|\\', "pause reminders for Mo"),
        ("🦊 Lu; O'Neil", "this is Lu O'Neil, pause reminders"),
        ("An", "pause reminders for An"),
        ("山田 太郎", "太郎さんのリマインダーを止めて"),
        ("小明", "帮小明暂停提醒"),
    ],
)
async def test_odd_names_break_nothing(home, office, say, status, name, sentence):
    person = await home.add_person(name)
    await say(sentence, office.satellite)
    assert (await status(person))["status"] == "paused"
    assert await say("turn off the lamp", office.satellite)
    assert (
        await say("no reminders today", office.satellite) == "No more reminders today."
    )


async def test_a_name_that_is_also_a_word(home, office, say, paused):
    await home.add_person("Will")
    await say("will you pause reminders", office.satellite)
    assert paused() == ["sensor.aki_status"]


@pytest.mark.parametrize("name", ["Stop", "Skip"])
async def test_a_name_does_not_change_what_a_sentence_asks(
    home, office, say, status, name
):
    namesake = await home.add_person(name, areas=["kitchen"])
    await say("stretch break", office.satellite)
    await say(f"{name} stretching", office.satellite)
    assert not (await status(office.aki))["stretching"]
    assert not (await status(namesake))["stretching"]
    await say(f"this is {name}, stretch break", office.satellite)
    assert (await status(namesake))["stretching"]


async def test_names_that_cannot_be_said(home, say):
    for name in ("🦊", "🐻"):
        await home.add_person(name)
    assert await say("pause reminders") == "I can't tell who this is for."


async def test_a_new_name_works_at_once(home, office, sam, say, paused):
    home.hass.config_entries.async_update_entry(office.aki, title="Robin")
    assert await say("pause reminders for Aki") is None
    await say("pause reminders for Robin")
    assert paused() == ["sensor.aki_status"]


async def test_an_administrator_who_feels_better_ends_nobody_elses_day(home, sam, say):
    admin = await home.hass.auth.async_create_user("Kim", group_ids=["system-admin"])
    await say("I'm sick", user=sam)

    await say("I'm feeling better", user=admin)

    assert home.state("switch.sam_reed_quiet_hours") == "on"


@pytest.mark.parametrize("word", ["enough", "stop", "stop the stretch", "I feel dizzy"])
@pytest.mark.parametrize("has_own_entry", [False, True])
async def test_whoever_asked_for_anothers_stretch_ends_it_with_no_name(
    home, sam, tie, say, word, has_own_entry
):
    kim, lee = [await tie(name, group="system-admin") for name in ("Kim", "Lee")]
    if has_own_entry:
        await home.add_person("Kim", person="person.kim")
    await say("this is Sam, stretch break", user=kim)

    await say(word, user=lee)
    assert home.state("switch.sam_reed_stretch") == "on"
    await say(word, user=kim)
    assert home.state("switch.sam_reed_stretch") == "off"

    await say("stretch break", user=sam)
    await say(word, user=kim)
    assert home.state("switch.sam_reed_stretch") == "on"


async def test_nor_once_they_may_no_longer_control_that_person(home, sam, tie, say):
    kim = await tie("Kim", group="system-admin")
    await say("this is Sam, stretch break", user=kim)
    await home.hass.auth.async_update_user(kim, group_ids=["system-users"])

    for word in ("enough", "stop the stretch", "ow"):
        await say(word, user=kim)

    assert home.state("switch.sam_reed_stretch") == "on"
