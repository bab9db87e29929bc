"""The week view on a phone, from statistics in a real recorder."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from demo.home import add_dashboard
from harness import wait_for

from .browser.chromium import PHONE
from .browser.fixtures import browser, serious_findings, visit  # noqa: F401
from .browser.samples import PAST_DAYS

# ruff: noqa: F811

SENSORS = [
    ("sitting_today", "sum", "min"),
    ("standing_today", "sum", "min"),
    ("breaks_today", "sum", None),
    ("longest_sit_today", "max", "min"),
]


def zone_at_midday():
    """Return a time zone whose day will not turn during the test."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"


def import_past_days(client):
    hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
    for column, (key, statistic, unit) in enumerate(SENSORS):
        rows, total = [], 0
        for index, day in enumerate(PAST_DAYS):
            if (value := day[column]) is not None:
                total += value
                start = (hour - timedelta(days=6 - index)).isoformat()
                rows.append(
                    {"start": start, statistic: total if statistic == "sum" else value}
                )
        metadata = {
            "statistic_id": f"sensor.alex_{key}",
            "source": "recorder",
            "name": None,
            "has_sum": statistic == "sum",
            "mean_type": int(statistic == "max"),
            "unit_class": unit and "duration",
            "unit_of_measurement": unit,
        }
        client.command("recorder/import_statistics", metadata=metadata, stats=rows)
    wait_for(
        lambda: client.command("respite/week")["days"][0]["longest_sit_minutes"],
        "the statistics to be imported",
    )


def test_the_week_fills_from_statistics(start_ha, visit, serious_findings):
    home = {"time_zone": zone_at_midday()}
    chair = {"input_boolean": {"chair": {}}}
    ha = start_ha(config={"recorder": {}, "homeassistant": home, **chair})
    ha.client.add_person("Alex", seat=["input_boolean.chair"])
    page = visit(ha.client, add_dashboard(ha.client), viewport=PHONE, has_touch=True)
    card = page.locator("respite-card")
    rows = card.locator("tbody tr")

    card.get_by_role("radio", name="Week").tap()
    expect(card).to_contain_text("Days at the desk will show here.")
    expect(rows).to_have_count(7)

    import_past_days(ha.client)
    card.get_by_role("button", name="Break taken").tap()

    expect(rows.first.get_by_role("cell")).to_have_text(
        ["6 h 12 min", "1 h 5 min", "7", "1 h 14 min"]
    )
    for day_off in (3, 4):
        expect(rows.nth(day_off).get_by_role("cell", name="None")).to_have_count(4)
    expect(rows.last.get_by_role("cell").nth(2)).to_have_text("1")
    expect(card.locator(".week-note")).to_have_count(0)
    assert serious_findings(card) == []
