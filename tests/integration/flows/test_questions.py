"""What is asked when a form's answers leave a doubt, in each flow that has the form."""

import pytest

from tests.integration.fakes import Signal

from .driver import open_options, open_repair, open_setup

QUIET = {"quiet_start": "22:00:00", "quiet_end": "07:00:00"}


def hours(start, end):
    return {"work_start": f"{start}:00:00", "work_end": f"{end}:00:00"}


@pytest.fixture(params=["set-up", "options", "repair"])
def give(request, home):
    """Return a way to submit some values for Aki, who has a quiet night."""

    async def submit(page, **values):
        if request.param == "set-up":
            return await (await open_setup(home)).answer(name="Aki", **QUIET, **values)
        if request.param == "options":
            aki = await home.add_person(**QUIET)
            return await (await open_options(home, aki, page)).submit(**values)
        chair = await home.add(Signal("binary_sensor.chair"))
        await home.add_person(seat=[chair], **QUIET)
        await home.remove(chair)
        form = await (await open_repair(home, "entity_removed")).submit()
        return await form.submit(**values)

    return submit


async def test_a_night_shift_cannot_be_all_quiet(home, clock, give):
    form = await give("reminders", **hours("22", "06"))
    assert (form.step, form.shown) == ("overlap", QUIET | hours("22", "06"))
    assert (await form.change()).errors == {"base": "work_all_quiet"}
    await form.submit(**hours("22", "06"), quiet_start="08:00:00")
    assert form.errors == {"quiet_end": "window_incomplete"}

    await form.change(quiet_end="15:00:00")
    await clock.until("22:55")

    assert len(home.events("reminder")) == 1


@pytest.mark.parametrize(
    ("start", "end", "asks"),
    [("06", "14", True), ("15", "23", True), ("21", "08", True), ("07", "22", False)],
)
async def test_some_overlap_is_named_and_may_stay(hass, give, start, end, asks):
    form = await give("reminders", **hours(start, end))
    assert (form.step == "overlap", form.errors) == (asks, {})

    if asks:
        await form.change()

    [aki] = hass.config_entries.async_entries("respite")
    assert aki.options.items() >= (QUIET | hours(start, end)).items()


async def test_quiet_hours_that_are_laid_over_work_are_named_once(home):
    aki = await home.add_person(**hours("15", "23"))

    form = await (await open_options(home, aki, "quiet")).submit(**QUIET)
    assert (form.step, aki.options) == ("overlap", hours("15", "23"))
    await form.change()

    form = await (await open_options(home, aki, "quiet")).change()
    assert (form.step, aki.options) == ("create_entry", QUIET | hours("15", "23"))


@pytest.mark.parametrize(
    ("answer", "at_zero", "at_900"),
    [("idle_time", "present", "away"), ("head_count", "away", "present")],
)
async def test_a_bare_number_is_read_as_they_say(
    home, clock, give, answer, at_zero, at_900
):
    sensor = await home.add(Signal("sensor.desktop", "0"))

    form = await give("signals", presence=[sensor])
    assert form.result["menu_options"] == ("idle_time", "head_count")
    await form.submit(next_step_id=answer)
    await home.rename(sensor, "sensor.computer")

    assert home.state("sensor.aki_presence") == at_zero
    await sensor.set("900")
    await clock.advance(minutes=10)
    assert home.state("sensor.aki_presence") == at_900


@pytest.mark.parametrize(
    ("state", "attributes", "asks"),
    [
        ("3", {"unit_of_measurement": "s"}, False),
        ("3", {"unit_of_measurement": "seconds"}, True),
        ("Available", {}, False),
        ("unknown", {"device_class": "timestamp"}, False),
        ("unavailable", {}, True),
    ],
)
async def test_only_what_may_be_a_bare_number_is_asked_about(
    home, state, attributes, asks
):
    home.hass.states.async_set("sensor.desktop", state, attributes)
    form = await open_options(home, await home.add_person(), "signals")

    await form.submit(presence=["sensor.desktop"])

    assert form.step == ("number" if asks else "create_entry")


async def test_each_is_asked_about_once_and_the_answer_can_be_changed(home):
    states = {"sensor.desktop": "3", "sensor.radar": "1", "sensor.teams": "unknown"}
    for entity_id, state in states.items():
        await home.add(Signal(entity_id, state))
    aki = await home.add_person()
    form = await (await open_options(home, aki, "signals")).submit(presence=[*states])
    for answer in ("idle_time", "head_count", "no_number"):
        await form.submit(next_step_id=answer)
    home.hass.states.async_set("sensor.teams", "Available")

    form = await (await open_options(home, aki, "signals")).change()
    assert (form.step, aki.options["signal_idle"]) == (
        "create_entry",
        ["sensor.desktop"],
    )

    form = await open_options(home, aki, "signal_states")
    await (await form.submit(signal="sensor.desktop")).submit()
    await form.submit(next_step_id="head_count")
    assert aki.options == {
        "presence": [*states],
        "signal_above": {"sensor.radar": 0, "sensor.desktop": 0},
    }
