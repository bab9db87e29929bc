"""The card is a dashboard resource for as long as anyone is set up."""

from homeassistant.setup import async_setup_component
import pytest

from custom_components.respite.card.serving import BUNDLE

ADDRESS = "/local/respite/respite-card.js"


@pytest.fixture
async def resources(hass):
    assert await async_setup_component(hass, "frontend", {})
    return hass.data["lovelace"].resources


def urls(resources):
    return [resource["url"] for resource in resources.async_items()]


async def test_it_comes_with_the_first_person_and_goes_with_the_last(
    home, hass, clock, resources
):
    copy = home.config_dir / "www/respite/respite-card.js"
    aki, ben = await home.add_person("Aki"), await home.add_person("Ben")
    await clock.run(hass.config_entries.async_remove(aki.entry_id))
    await clock.advance(1)
    assert [url.split("?")[0] for url in urls(resources)] == [ADDRESS]
    assert copy.read_bytes() == BUNDLE.read_bytes()

    await clock.run(hass.config_entries.async_remove(ben.entry_id))
    await clock.advance(1)
    assert urls(resources) == []
    assert not copy.parent.exists()

    await home.add_person("Cy")
    await clock.advance(1)
    assert len(urls(resources)) == 1


async def test_an_older_one_is_replaced_and_others_are_left(home, resources):
    for url in (f"{ADDRESS}?v=old", "/local/other.js"):
        await resources.async_create_item({"res_type": "module", "url": url})
    copy = home.config_dir / "www/respite/respite-card.js"
    copy.parent.mkdir(parents=True)
    copy.write_text("old")

    await home.add_person()

    other, ours = urls(resources)
    assert other == "/local/other.js"
    assert ours != f"{ADDRESS}?v=old"
    assert copy.read_bytes() == BUNDLE.read_bytes()


async def test_resources_in_yaml_are_left_alone(home, hass, caplog):
    config = {"lovelace": {"resource_mode": "yaml", "resources": []}}
    assert await async_setup_component(hass, "frontend", config)

    await home.add_person()

    assert urls(hass.data["lovelace"].resources) == []
    assert "page reload" not in caplog.text


@pytest.mark.usefixtures("resources")
async def test_respite_runs_where_the_copy_cannot_be_written(home, caplog):
    (home.config_dir / "www").write_text("not a folder")

    await home.add_person()

    assert home.state("switch.aki_reminders") == "on"
    assert "page reload" in caplog.text
