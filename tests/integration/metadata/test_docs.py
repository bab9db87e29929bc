"""Every YAML example in the docs runs, and every link between them leads somewhere."""

import logging
import re
from types import SimpleNamespace

from homeassistant.helpers import device_registry as dr
from homeassistant.util.yaml import parse_yaml
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.fakes import Light, Player, Signal, Voice

from .files import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    (page.name, block)
    for page in PAGES
    for block in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]
ANY_DEVICE = "0123456789abcdef0123456789abcdef"
# These pages' examples need Assist, a recorder or a browser, or have a table of cases.
RUN_ELSEWHERE = {
    "card.md": "live/test_browser_setup.py",
    "privacy.md": "live/test_privacy.py",
    "sensors.md": "integration/sitting/test_recipes.py",
    "voice.md": "integration/voice/test_intents.py",
}
RUN_HERE = set()


def runs(phrase):
    """Give a test the one example that holds a phrase."""
    [block] = [block for _, block in EXAMPLES if phrase in block]
    RUN_HERE.add(block)
    return pytest.mark.parametrize("block", [block], ids=["example"])


def test_every_example_is_run():
    assert {b for page, b in EXAMPLES if page not in RUN_ELSEWHERE} == RUN_HERE
    for page, test in RUN_ELSEWHERE.items():
        assert page in (ROOT / "tests" / test).read_text("utf-8")


@pytest.fixture
async def office(home, caplog):
    """Set Aki up second, so that an example which names nobody misses them."""
    speaker = await home.add(Player("speaker"))
    await home.add(Voice())
    chair = await home.add(Signal("binary_sensor.chair"))
    await home.add_person("Ben", seat=[chair])
    aki = await home.add_person("Aki", speaker=speaker, seat=[chair])
    [device] = dr.async_entries_for_config_entry(dr.async_get(home.hass), aki.entry_id)

    async def load(block):
        example = parse_yaml(block.replace(ANY_DEVICE, device.id))
        if "action" in example:
            example = {"script": {"example": {"sequence": [example]}}}
        for domain in example:
            await home.clock.run(home.set_up(domain, example))

    yield SimpleNamespace(speaker=speaker, chair=chair, aki=aki, load=load)
    assert [r for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


@runs("Stretch after lunch")
async def test_a_stretch_after_lunch(home, clock, office, block):
    await office.load(block)
    await clock.until("13:20")
    await office.chair.set("on")

    await clock.until("13:35")

    [started, ended] = home.events(
        "stretch_started", "stretch_ended", person=office.aki
    )
    assert (started["at"] // 60, ended["reason"]) == (270, "finished")


@runs("Wrists after lunch")
@pytest.mark.parametrize("chair", ["on", "off"])
async def test_own_cues_for_someone_who_sits(clock, office, block, chair):
    await office.load(block)
    await clock.until("13:20")
    await office.chair.set(chair)

    await clock.until("13:35")

    said = "Open and close your hands slowly." in office.speaker.said
    assert said == (chair == "on")


@pytest.mark.parametrize(
    "block",
    [
        b
        for _, b in EXAMPLES
        if "triggers:" in b and re.search(r"start_stretch|announce", b)
    ],
    ids=lambda block: re.search("alias: (.*)", block)[1],
)
@pytest.mark.parametrize("day", ["sick", "sick, not quiet", "empty home", "meeting"])
async def test_no_example_speaks_unasked_at_a_bad_time(home, clock, office, block, day):
    await office.load(block)
    await clock.until("13:20")
    await office.chair.set("off" if day == "empty home" else "on")
    if day.startswith("sick"):
        await home.call("start_rest", office.aki)
    if day == "sick, not quiet":
        await home.call("stop_quiet_hours", office.aki)
    if day == "meeting":
        await home.call("set_work_state", office.aki, state="meeting")
    await clock.until("13:25")
    before = list(home.heard)

    await clock.until("13:40")

    assert (home.heard, home.events("stretch_started")) == (before, [])


@runs("long_lunch")
async def test_a_pause_for_two_until_a_time(home, clock, office, block):
    await office.load(block)

    await home.call("script.long_lunch")

    for time, paused in (("13:59", True), ("14:01", False)):
        await clock.until(time)
        for name in ("aki", "ben"):
            assert (home.state(f"sensor.{name}_status") == "paused") == paused


@runs("how_long")
async def test_an_answer_is_announced(home, clock, office, block):
    await office.load(block)
    await office.chair.set("on")
    await clock.advance(minutes=12)

    await home.call("script.how_long")
    await clock.advance(10)

    assert office.speaker.said == ["You have been sitting for 12 minutes."]


@runs("Open the blind")
async def test_only_a_firm_reminder_opens_the_blind(home, clock, office, block):
    opened = async_mock_service(home.hass, "cover", "open_cover")
    await office.load(block)
    await office.chair.set("on")

    await clock.advance(minutes=125)

    levels = [event["level"] for event in home.events("reminder", person=office.aki)]
    assert len(levels) > len(opened) == levels.count("firm") == 1


@runs("Lamp down for a film")
@pytest.mark.parametrize(
    ("resting", "guarded", "during", "after"),
    [(False, True, 26, 200), (True, True, 64, 200), (True, False, 26, 64)],
    ids=["an ordinary day", "a sick day", "the trap, without the condition"],
)
async def test_a_scene_and_a_sick_day(
    home, clock, office, block, resting, guarded, during, after
):
    lamp = await home.add(Light("lamp", brightness=200))
    await home.set_up("scene")
    if not guarded:
        block = re.sub(r"(?s)conditions:.*?(?=actions:)", "", block)
    await office.load(block)
    if resting:
        await home.call("start_rest", office.aki)
    await clock.advance(minutes=5)

    home.hass.states.async_set("media_player.tv", "playing")
    await clock.advance(minutes=5)
    assert lamp.brightness == during
    await home.call("stop_rest", office.aki)
    await clock.advance(minutes=5)
    home.hass.states.async_set("media_player.tv", "off")
    await clock.advance(minutes=5)

    assert lamp.brightness == after


@runs("person: Aki\n  routine: quick")
async def test_a_quick_stretch(home, clock, office, block):
    await office.load(block)

    await home.call("script.example")

    assert home.state("switch.aki_stretch") == "on"
    await clock.advance(minutes=3)
    assert home.state("switch.aki_stretch") == "off"


@runs("Look out of the window")
async def test_own_cues(home, clock, office, block):
    await office.load(block)

    await home.call("script.example")
    await clock.advance(minutes=2)

    assert "Look out of the window." in office.speaker.said


@runs("The washing is done")
async def test_an_announcement(home, clock, office, block):
    await office.load(block)

    await home.call("script.example")
    await clock.advance(10)

    assert office.speaker.said == ["The washing is done."]


@runs("logger:")
async def test_the_debug_log(office, block, caplog):
    # Through caplog, which puts the level back afterwards.
    caplog.set_level(logging.INFO, "custom_components.respite")

    await office.load(block)

    assert logging.getLogger("custom_components.respite").level == logging.DEBUG


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {
        re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
