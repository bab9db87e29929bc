"""Respite on the real mqtt integration. The bridge is asked what reached the bulbs."""

import pytest

from harness import Mosquitto, wait_for
from tests.live.peers.zigbee import FULL, Bridge, Bulb, Group

# On Zigbee's scale, which ends at 254.
RAISED, DIMMED = 177, 64


class Flat:
    """A group that lists its members, one that does not, and two that are no lamps."""

    def __init__(self):
        self.lit = [Bulb("desk", 100), Bulb("sofa", 120)]
        unlit = [Bulb("shelf", 200, on=False), Bulb("floor", 200, on=False)]
        groups = [
            Group("study", [self.lit[0], unlit[0]], lists_members=True),
            Group("lounge", [self.lit[1], unlit[1]], lists_members=False),
        ]
        others = [Bulb("indicator", 100, category="config"), Bulb("tablet", 100)]
        self.left = [*unlit, *others, *groups]

    def wait_for_levels(self, *levels):
        wait_for(
            lambda: tuple(bulb.level for bulb in self.lit) == levels,
            f"the bulbs to be at {levels}",
        )

    def assert_the_rest_is_left(self):
        assert [light.name for light in self.left if light.commands] == []


@pytest.fixture
def flat():
    return Flat()


@pytest.fixture
def broker(require, tmp_path):
    require("mosquitto")
    with Mosquitto(tmp_path / "mosquitto") as running:
        yield running


@pytest.fixture
def bridge(broker, flat):
    with Bridge(broker.port, [*flat.lit, *flat.left]) as running:
        yield running


@pytest.fixture
def ha(broker, bridge, flat, start_ha):
    ha = start_ha()
    broker.add_to(ha.client)
    for name in ("desk", "sofa", "indicator", "tablet", "study", "lounge"):
        ha.client.wait_for_state(f"light.{name}", "on")
    ha.client.command(
        "config/entity_registry/update", entity_id="light.tablet", hidden_by="user"
    )
    ha.client.add_person("Alex")
    return ha


def test_only_lit_lamps_are_called_and_they_come_back_exactly(ha, flat):
    listed = ha.client.state("light.study", "group_entities")
    assert listed == ["light.desk", "light.shelf"]

    for routine, level in (("stretch", RAISED), ("rest", DIMMED)):
        ha.client.call(f"respite.start_{routine}")
        flat.wait_for_levels(level, level)
        ha.client.call(f"respite.stop_{routine}")
        flat.wait_for_levels(100, 120)

    assert [len(bulb.commands) for bulb in flat.lit] == [4, 4]
    flat.assert_the_rest_is_left()


def test_a_power_cut_a_late_bridge_and_a_remote(ha, bridge, flat):
    ha.client.call("respite.start_rest")
    flat.wait_for_levels(DIMMED, DIMMED)
    bridge.operate(flat.lit[1], level=FULL)
    ha.client.wait_for_state("light.sofa", 255, "brightness")

    # Home Assistant takes a moment to save a new config entry.
    entries = ha.folder / ".storage/core.config_entries"
    wait_for(lambda: '"respite"' in entries.read_text(), "the entry to be saved")
    ha.kill()
    bridge.set_online(False)
    ha.start()
    ha.client.wait_for_state("light.desk", "unavailable")
    ha.client.call("respite.stop_rest")
    bridge.set_online(True)

    flat.wait_for_levels(100, FULL)
    wait_for(lambda: not (ha.folder / ".storage/respite").exists(), "all to be back")
    assert len(flat.lit[1].commands) == 1
    flat.assert_the_rest_is_left()
