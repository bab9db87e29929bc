"""Every YAML example in the docs runs, and every link between them leads somewhere."""

import re
from types import SimpleNamespace

from homeassistant.util.yaml import parse_yaml
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.fakes import Player, Signal, Voice

from .files import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    (page.name, block)
    for page in PAGES
    for block in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]
# These pages' examples need Assist or a recorder.
RUN_ELSEWHERE = {
    "privacy.md": "live/test_privacy.py",
    "voice.md": "integration/voice/test_intents.py",
}
RUN_HERE = set()


def runs(phrase):
    """Give a test the one example that holds a phrase."""
    [block] = [block for _, block in EXAMPLES if phrase in block]
    RUN_HERE.add(block)
    return pytest.mark.parametrize("block", [block], ids=["example"])


def test_every_example_is_run():
    # The card's is run in a browser.
    others = {b for page, b in EXAMPLES if page in RUN_ELSEWHERE or "custom:" in b}
    assert {block for _, block in EXAMPLES} - others == RUN_HERE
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

    async def load(block):
        example = parse_yaml(block)
        if "action" in example:
            domain, example = "script", {"example": {"sequence": [example]}}
        else:
            domain = "automation"
        await home.clock.run(home.set_up(domain, {domain: example}))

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
    assert "Look out of the window." in office.speaker.said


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


@runs("Open the blind")
async def test_only_a_firm_reminder_opens_the_blind(home, clock, office, block):
    opened = async_mock_service(home.hass, "cover", "open_cover")
    await office.load(block)
    await office.chair.set("on")

    await clock.advance(minutes=125)

    levels = [event["level"] for event in home.events("reminder", person=office.aki)]
    assert len(levels) > len(opened) == levels.count("firm") == 1


@runs("The washing is done")
async def test_an_announcement(home, clock, office, block):
    await office.load(block)

    await home.call("script.example")
    await clock.advance(10)

    assert office.speaker.said == ["The washing is done."]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {
        re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings
    }


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name
)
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
