"""The card's websocket commands."""

from datetime import datetime, timedelta

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.const import EVENT_CALL_SERVICE
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.fakes import Light, Signal


@pytest.fixture
async def chair(home):
    return await home.add(Signal("binary_sensor.chair", "on"))


@pytest.fixture
async def aki(home, chair):
    return await home.add_person(seat=[chair])


def minutes(clock, text):
    """Return how far into the test a timestamp is."""
    return text and (datetime.fromisoformat(text) - clock.start) / timedelta(minutes=1)


async def test_people_lists_those_who_are_enabled(home, hass, aki, connect):
    ben = await home.add_person("Ben")
    await hass.config_entries.async_set_disabled_by(
        ben.entry_id, ConfigEntryDisabler.USER
    )

    result = await connect("reader").ask("people")

    assert result["result"] == {
        "people": [{"config_entry_id": aki.entry_id, "name": "Aki"}]
    }


@pytest.mark.usefixtures("aki")
async def test_a_command_is_run_without_an_action_call(home, hass, clock, connect):
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    socket = connect("aki")
    await socket.ask("command", action="pause_reminders", data={"duration": 600})
    await socket.ask("subscribe")

    assert home.state("sensor.aki_status") == socket.views[-1]["status"] == "paused"
    assert minutes(clock, socket.views[-1]["status_until"]) == 10
    assert not calls


@pytest.mark.usefixtures("aki")
async def test_a_refusal_is_translatable_and_is_not_logged(connect, caplog):
    socket = connect()

    too_long = await socket.ask("command", action="start_rest", data={"duration": 1e9})
    too_soon = await socket.ask("command", action="extend_rest")

    assert too_long["error"]["translation_domain"] == "respite"
    assert too_long["error"]["translation_key"] == "invalid_duration"
    assert too_long["error"]["translation_placeholders"] == {"limit": "72"}
    assert too_soon["error"]["translation_key"] == "not_resting"
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(
    "fields", [{}, {"action": "get_status"}, {"action": "snooze", "data": [1]}]
)
async def test_a_malformed_command_is_refused(connect, fields):
    result = await connect().ask("command", **fields)

    assert result["error"]["code"] == "invalid_format"


@pytest.mark.parametrize(
    ("command", "fields"),
    [("subscribe", {}), ("week", {}), ("command", {"action": "snooze"})],
)
async def test_the_person_must_be_clear(home, connect, command, fields):
    async def error(**more):
        result = await connect().ask(command, **fields, **more)
        return result["error"]["translation_key"]

    await home.set_up("respite")
    assert await error() == "no_people"
    await home.add_person("Aki")
    await home.add_person("Ben")
    # A command goes to the first person, as an action does.
    if command != "command":
        assert await error() == "person_required"
    assert await error(config_entry_id="nobody") == "unknown_person"


async def test_the_view_follows_a_morning(home, clock, chair, connect):
    call = await home.add(Signal("binary_sensor.call"))
    await home.add_person(seat=[chair], meeting=[call])
    socket = connect()
    await socket.ask("subscribe")
    assert minutes(clock, socket.views[0]["next_reminder"]) == 50

    await clock.until("10:00")
    await chair.set("off")
    await clock.until("10:10")
    await chair.set("on")
    await clock.until("10:20")
    await call.set("on")

    view = socket.views[-1]
    today = view["today"]
    assert (view["status"], view["current_work_state"]) == ("meeting", "meeting")
    assert (today["sitting_minutes"], today["longest_sit_minutes"]) == (70, 60)
    assert [
        (span["kind"], minutes(clock, span["start"]), minutes(clock, span["end"]))
        for span in today["spans"]
    ] == [("sitting", 0, 60), ("sitting", 70, None), ("meeting", 80, None)]
    assert {m["kind"]: minutes(clock, m["at"]) for m in today["marks"]} == {
        "reminder": 50,
        "break": 60,
    }


@pytest.mark.usefixtures("aki")
async def test_the_view_follows_a_stretch(home, clock, connect):
    socket = connect()
    await home.call("start_stretch", routine="quick")
    await socket.ask("subscribe")

    await clock.until(35)
    stretch = socket.views[-1]["stretch"]
    assert (stretch["index"], stretch["count"], stretch["figure"]) == (1, 4, "reach")
    assert stretch["message"] == home.events("stretch_cue")[1]["message"]
    times = ("started", "cue_started", "cue_ends", "ends")
    assert [minutes(clock, stretch[key]) for key in times] == [0, 0.5, 1, 2]

    await clock.until(125)
    assert socket.views[-1]["stretch"] is None


@pytest.mark.usefixtures("aki")
async def test_the_recap_is_in_the_viewers_language(home, clock, connect):
    await home.add(Light("lamp"))
    await home.call("start_rest")
    views = {}
    for language in ("en-GB", "ja", "sv"):
        socket = connect()
        await socket.ask("subscribe", language=language)
        views[language] = socket.views[-1]["rest"]

    rest = views["en-GB"]
    assert (minutes(clock, rest["next_sip"]), minutes(clock, rest["ends"])) == (
        120,
        480,
    )
    assert "25%" in rest["recap"][0]
    assert views["sv"] == rest
    assert not any(line.isascii() for line in views["ja"]["recap"])


async def test_a_subscription_outlives_a_reload_and_sees_a_removal(
    home, hass, clock, aki, connect
):
    socket = connect()
    await socket.ask("subscribe", config_entry_id=aki)

    await hass.config_entries.async_unload(aki.entry_id)
    assert socket.views[-1] == {"available": False}
    await clock.run(hass.config_entries.async_setup(aki.entry_id))
    await home.call("day_off")
    assert socket.views[-1]["status"] == "day_off"

    await clock.run(hass.config_entries.async_remove(aki.entry_id))
    assert socket.views[-1] == {"available": False}


async def test_a_subscription_hears_of_one_person_until_it_is_closed(
    home, aki, connect, monkeypatch
):
    ben = await home.add_person("Ben")
    socket = connect()
    await socket.ask("subscribe", config_entry_id=aki)

    await home.call("day_off", ben)
    # A closed connection hands its messages to this, which would hide a late one.
    connection = socket.connection
    monkeypatch.setattr(type(connection), "_connect_closed_error", socket.receive)
    connection.async_handle_close()
    await home.call("day_off", aki)

    assert len(socket.views) == 1


async def test_a_meeting_holds_a_due_reminder_and_shows_a_snooze(
    home, clock, chair, connect
):
    call = await home.add(Signal("binary_sensor.call", "on"))
    await home.add_person(seat=[chair], meeting=[call])
    socket = connect()
    await socket.ask("subscribe")
    assert not socket.views[-1]["reminder_due"]

    await clock.advance(minutes=55)
    view = socket.views[-1]
    assert (view["status"], view["reminder_due"]) == ("meeting", True)

    await home.call("snooze")
    assert minutes(clock, socket.views[-1]["snoozed_until"]) == pytest.approx(
        65, abs=0.1
    )


@pytest.mark.parametrize(
    ("ends", "between", "meetings"),
    [("09:55", "reminder", 2), ("09:20", "break", 2), ("09:20", None, 1)],
)
async def test_two_calls_are_one_meeting_only_with_nothing_between(
    home, clock, chair, connect, ends, between, meetings
):
    call = await home.add(Signal("binary_sensor.call", "on"))
    await home.add_person(seat=[chair], meeting=[call])
    await clock.until(ends)
    await call.set("off")
    await clock.advance(seconds=80)
    if between == "break":
        await home.call("log_break")
    await clock.advance(seconds=20)
    await call.set("on")
    await clock.advance(minutes=5)
    await call.set("off")
    await clock.advance(minutes=1)

    socket = connect()
    await socket.ask("subscribe")
    today = socket.views[-1]["today"]
    spans = [span for span in today["spans"] if span["kind"] == "meeting"]
    assert len(spans) == meetings
    gap = (spans[0]["end"], spans[-1]["start"])
    marks = [mark["kind"] for mark in today["marks"] if gap[0] < mark["at"] < gap[1]]
    assert marks == ([between] if between else [])


@pytest.mark.parametrize("goes_on", [True, False])
async def test_the_timeline_keeps_a_meeting_across_a_restart(
    home, clock, chair, connect, goes_on
):
    call = await home.add(Signal("binary_sensor.call"))
    await home.add_person(seat=[chair], meeting=[call])
    await clock.until("09:10")
    await call.set("on")
    await clock.until("09:30")

    await home.restart(minutes=1)
    if goes_on:
        await clock.until("09:40")
    await call.set("off")
    await clock.until("09:50")

    socket = connect()
    await socket.ask("subscribe")
    meetings = [
        (minutes(clock, span["start"]), minutes(clock, span["end"]))
        for span in socket.views[-1]["today"]["spans"]
        if span["kind"] == "meeting"
    ]
    assert meetings[0][0] == 10
    assert meetings[0][1] >= 30
    covered = sum(end - start for start, end in meetings)
    assert covered == pytest.approx(30 if goes_on else 20, abs=2)


async def test_the_view_says_what_is_missing(home, connect):
    await home.add_person()
    socket = connect()
    await socket.ask("subscribe")

    assert socket.views[-1]["missing"] == ["signal", "speaker"]


async def test_the_view_says_whether_sitting_is_assumed(home, aki, connect):
    ben = await home.add_person("Ben", work_start="08:00:00", work_end="17:00:00")
    socket = connect()
    for person in (aki, ben):
        await socket.ask("subscribe", config_entry_id=person)

    assert [view["sitting_assumed"] for view in socket.views] == [False, True]


@pytest.mark.usefixtures("aki")
async def test_time_passing_sends_nothing_but_a_step_of_the_clock_does(clock, connect):
    socket = connect()
    await socket.ask("subscribe")

    await clock.advance(minutes=20)
    assert len(socket.views) == 1

    clock.set_wall_clock(minutes=-3)
    await clock.advance(minutes=1)
    assert len(socket.views) == 2


async def test_a_viewer_whose_person_is_disabled_gets_nobody_else(
    home, hass, clock, users, connect
):
    await home.add_person("Ben")
    resident = await home.add(Signal("person.aki", "home", user_id=users["aki"].id))
    aki = await home.add_person("Aki", person=resident)
    disable, socket = hass.config_entries.async_set_disabled_by, connect("aki")

    await clock.run(disable(aki.entry_id, ConfigEntryDisabler.USER))
    await socket.ask("subscribe")
    assert socket.views == [{"available": False}]
    for result in (
        await socket.ask("week"),
        await socket.ask("command", action="day_off"),
    ):
        assert result["error"]["translation_placeholders"] == {"name": "Aki"}
    assert home.state("sensor.ben_status") != "day_off"

    await clock.run(disable(aki.entry_id, None))
    assert socket.views[-1]["name"] == "Aki"


async def test_of_a_viewers_two_people_the_enabled_one_is_shown(
    home, hass, users, connect
):
    resident = await home.add(Signal("person.aki", "home", user_id=users["aki"].id))
    old = await home.add_person("Old", person=resident)
    await hass.config_entries.async_set_disabled_by(
        old.entry_id, ConfigEntryDisabler.USER
    )
    await home.add_person("New", person=resident)
    socket = connect("aki")

    await socket.ask("subscribe")

    assert socket.views[-1]["name"] == "New"


async def test_disabling_someone_does_not_change_whom_a_card_means(
    home, hass, aki, connect
):
    await hass.config_entries.async_set_disabled_by(
        aki.entry_id, ConfigEntryDisabler.USER
    )
    socket = connect()
    await socket.ask("subscribe")
    assert socket.views == [{"available": False}]

    await home.add_person("Ben")
    result = await socket.ask("subscribe")
    assert result["error"]["translation_key"] == "person_required"
