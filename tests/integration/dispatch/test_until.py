"""An end, wherever there is a duration. It is Monday, 09:00 in US/Pacific."""

from datetime import UTC, date, datetime, time

from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.respite.dispatch.actions import ACTIONS
from tests.integration.fakes import Signal

TIMED = [name for name, spec in ACTIONS.items() if "until" in spec.fields]


@pytest.fixture(autouse=True)
async def aki(home):
    return await home.add_person(seat=[await home.add(Signal("binary_sensor.c", "on"))])


ENDS = [
    *(
        (typed, "2026-03-02 17:30")
        for typed in (
            *(
                "17:30",
                " 17:30:00 ",
                "17.30",
                "５:３０ ＰＭ",
                "5:30pm",
                "5:30 p.m.",
            ),
            *("2026-03-02 17:30", "2026-03-02t17:30:00", "2026-03-03T01:30:00Z"),
            *("2026-03-02T20:30:00-05:00", "20:30-05:00", time(17, 30)),
            datetime(2026, 3, 3, 1, 30, tzinfo=UTC),
        )
    ),
    ("8:00", "2026-03-03 08:00"),
    ("09:00", "2026-03-03 09:00"),
    ("12 am", "2026-03-03 00:00"),
    ("24:00", "2026-03-03 00:00"),
    ("12 pm", "2026-03-02 12:00"),
    ("2026-03-09 09:00", "2026-03-09 09:00"),
]


async def test_the_forms_of_an_end(home, clock, connect):
    card = connect()
    await card.ask("subscribe")

    for until, end in ENDS:
        await home.call("pause_reminders", until=until)
        shown = card.views[-1]["status_until"]
        assert datetime.fromisoformat(shown) == clock.local(end), until
        await home.call("resume_reminders")


@pytest.mark.parametrize("action", TIMED)
async def test_each_action_ends_at_the_time_given(home, clock, action):
    if action == "extend_rest":
        await home.call("start_rest", duration=600)
    fields = {"state": "meeting"} if action == "set_work_state" else {}

    await home.call(action, until="09:40", **fields)

    await clock.until("09:39:59")
    assert home.state("sensor.aki_status") != "counting"
    await clock.until("09:40")
    assert home.state("sensor.aki_status") == "counting"


BAD_ENDS = [
    ({"until": "17:00", "duration": 60}, "duration_and_until"),
    ({"until": "17:00", "open_ended": True}, "open_ended_and_duration"),
    ({"until": "2026-03-02 09:00"}, "until_passed"),
    ({"until": "2026-03-05 09:01"}, "until_too_far"),
    *(
        ({"until": bad}, "invalid_until")
        for bad in (
            *("", "soon", "17", "25:00", "13 pm", "2026-03-03", "2026-02-30 10:00"),
            *(1050, True, [], date(2026, 3, 3), "9999-12-31 23:59"),
        )
    ),
]


async def test_a_bad_end_changes_nothing(home):
    for fields, error in BAD_ENDS:
        with pytest.raises(ServiceValidationError) as refused:
            await home.call("start_rest", **fields)

        assert (refused.value.translation_key, home.stored()) == (error, {}), fields
