"""A language is files only. Quxish is English with a prefix, and `q` for `k`."""

import shutil

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest
import yaml

from custom_components.respite.home import languages
from tests.integration.fakes import Player, Voice
from tests.integration.flows.driver import open_options, open_setup

pytestmark = pytest.mark.home(language="qx")


@pytest.fixture(autouse=True)
def quxish(monkeypatch, tmp_path):
    folder = shutil.copytree(languages.FOLDER, tmp_path / "languages")
    monkeypatch.setattr(languages, "FOLDER", folder)
    book = yaml.safe_load((folder / "en.yaml").read_text(encoding="utf-8"))
    book |= {"name": "Quxish", "regions": ["qx-NORTH"], "work_rooms": "tinkery"}
    for section in ("lines", "cues"):
        book[section] = {key: f"Qx {text}" for key, text in book[section].items()}
    book["reminders"] = {category: ["Qx up."] for category in book["reminders"]}
    voice = book["voice"]
    book["same_letters"], voice["silent_letters"] = ["q", "k"], "ʔ"
    voice["commands"]["day_off"]["templates"] = ["nok blorp"]
    voice["replies"]["day_off"] = "Blorp."
    (folder / "qx.yaml").write_text(yaml.safe_dump(book), encoding="utf-8")


async def test_it_is_spoken_with_its_own_tag(home, clock):
    await home.add(Voice(languages=["en-US", "qx-SOUTH", "qx-NORTH"]))
    speaker = await home.add(Player("speaker"))
    await home.add_person(speaker=speaker, second_language="en")

    await home.call("start_stretch")
    await clock.advance(10)

    assert [(heard.text, heard.language) for heard in home.heard[:2]] == [
        ("Qx Standing for five minutes. Ready?", "qx-NORTH"),
        ("Standing for five minutes. Ready?", "en-US"),
    ]


async def test_it_is_understood_with_its_own_spelling(home, clock):
    await home.add_person()

    result = await clock.run(
        conversation.async_converse(home.hass, "Noq bloʔrp!", None, Context(), "qx")
    )

    assert result.response.speech["plain"]["speech"] == "Blorp."
    assert home.state("sensor.aki_status") == "day_off"


async def test_it_can_be_chosen(home):
    aki = await home.add_person()
    form = await open_options(home, aki, "general")

    assert {"value": "qx", "label": "Quxish"} in form.fields["language"].config[
        "options"
    ]
    await form.change(language="qx")
    lines = await home.call("get_reminder_lines", language="QX", count=1)
    assert (lines, home.repairs) == ({"lines": ["Qx up."]}, {})


async def test_set_up_knows_its_word_for_an_office(home):
    for area in ("tinkery", "kitchen"):
        await home.add(Player(area, area=area))

    assert (await (await open_setup(home)).submit(name="Aki")).shown["areas"] == [
        "tinkery"
    ]
