"""Respite on the real caldav integration, with Radicale behind it."""

from datetime import UTC, datetime, timedelta
import re
from zoneinfo import ZoneInfo

import pytest

from harness import wait_for
from tests.live.peers.radicale import CALENDAR, Radicale
from tests.live.study import CHAIR, CONFIG, expect
from tests.live.test_privacy import search

# Dates carry no zone, so the home is far from UTC. Its midnight is not near.
ZONE = ZoneInfo("Etc/GMT-14" if datetime.now(UTC).hour >= 11 else "Etc/GMT+12")
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
WORDS = {
    "calendar_ignore": ["delivery"],
    "calendar_focus": ["deep work"],
    "calendar_day_off": ["PTO", "休暇"],
}
# In every title, and in no option.
SECRET = "Zanzibar"
READ = re.compile(rf"Read \d+ events of {CALENDAR}")

FREE = ("counting", "normal")
MEETING = ("meeting", "meeting")
FOCUS = ("counting", "focus")
DAY_OFF = ("day_off", "normal")


class Diary:
    """Alex, who sits, and their calendar."""

    def __init__(self, ha, server):
        self.ha, self.server = ha, server
        server.add_to(ha.client)
        self.entry_id = ha.client.add_person("Alex")
        form = {"seat": [CHAIR], "meeting": [CALENDAR], "advanced": WORDS}
        ha.client.set_options(self.entry_id, {"next_step_id": "signals"}, form)
        self._views = ha.client.subscribe("respite/subscribe")

    def add(self, title, *when):
        self.server.add_event(f"{title} ({SECRET})", *when)

    def poll(self):
        """Do what caldav does every 15 minutes. It spaces such requests by 10 s."""
        self.ha.client.call("homeassistant.update_entity", entity_id=CALENDAR)

    def read(self):
        """Have Respite read the list now, so that no answer is from before it."""
        before = len(READ.findall(self.ha.log()))
        path = f"/api/config/config_entries/entry/{self.entry_id}/reload"
        self.ha.client.rest("POST", path)
        wait_for(lambda: len(READ.findall(self.ha.log())) > before, "a reading")

    def shown(self):
        """Return the status, and the work state that the card shows."""
        view = self._views[-1] if self._views else {}
        status = self.ha.client.state("sensor.alex_status")
        return status, view.get("current_work_state")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Radicale(tmp_path_factory.mktemp("radicale")) as running:
        yield running


@pytest.fixture(scope="module")
def shared_diary(server, start_shared_ha):
    config = {
        "input_boolean": CONFIG["input_boolean"],
        "homeassistant": {"time_zone": ZONE.key},
        "logger": {
            "default": "warning",
            "logs": {"custom_components.respite": "debug"},
        },
    }
    return Diary(start_shared_ha(config=config), server)


@pytest.fixture
def diary(shared_diary):
    shared_diary.server.clear()
    shared_diary.read()
    expect(shared_diary.shown, FREE)
    return shared_diary


def under_way(days_ago=0):
    now = datetime.now(ZONE) - days_ago * DAY
    return now - HOUR / 6, now + HOUR


def floating():
    return [moment.replace(tzinfo=None) for moment in under_way()]


def all_day():
    today = datetime.now(ZONE).date()
    return today, today + DAY


def midnight_to_midnight():
    midnight = datetime.now(ZONE).replace(hour=0, minute=0, second=0)
    return midnight, midnight + DAY


def three_days():
    now = datetime.now(ZONE)
    return now - DAY, now + 2 * DAY


def weekly():
    return *under_way(days_ago=14), "RRULE:FREQ=WEEKLY"


def weekly_on_another_day():
    return *under_way(days_ago=10), "RRULE:FREQ=WEEKLY"


def cancelled():
    return *under_way(), "STATUS:CANCELLED"


@pytest.mark.parametrize(
    ("title", "when", "wanted"),
    [
        ("Review", under_way, MEETING),
        ("Review", floating, MEETING),
        ("Review", weekly, MEETING),
        ("Review", weekly_on_another_day, FREE),
        ("Review", cancelled, FREE),
        ("Fair", all_day, FREE),
        ("Fair", midnight_to_midnight, FREE),
        ("Fair", three_days, FREE),
        ("Sofa DELIVERY", under_way, FREE),
        ("Deep Work", under_way, FOCUS),
        ("pto", under_way, DAY_OFF),
        ("夏季休暇", all_day, DAY_OFF),
        ("PTO", midnight_to_midnight, DAY_OFF),
        ("PTO", three_days, DAY_OFF),
    ],
)
def test_what_an_event_means(diary, title, when, wanted):
    diary.add(title, *when())
    diary.read()

    expect(diary.shown, wanted)


def test_a_meeting_behind_an_all_day_event_ends_on_time(diary):
    now = datetime.now(ZONE)
    diary.add("Fair", *all_day())
    diary.add("Review", now - HOUR / 6, now + timedelta(seconds=20))

    # The state changes to the all-day event, which has Respite read the list.
    diary.poll()

    expect(diary.shown, MEETING)
    assert diary.ha.client.state(CALENDAR, "message").startswith("Fair")
    expect(diary.shown, FREE)


def test_a_day_off_outlasts_the_server(diary):
    diary.ha.expected_in_log.append("Error requesting CalDAV Work data")
    diary.add("PTO", *all_day())
    diary.read()
    diary.server.stop()
    try:
        diary.poll()
        diary.ha.client.wait_for_state(CALENDAR, "unavailable")
        assert diary.shown() == DAY_OFF
    finally:
        diary.server.start()

    diary.server.clear()
    diary.poll()
    expect(diary.shown, FREE)


def test_no_title_is_stored_or_logged(diary):
    diary.add("Review", *under_way())
    diary.add("Deep work", *under_way())
    diary.add("Delivery", *under_way())
    diary.add("PTO", *all_day())
    diary.poll()
    diary.read()
    expect(diary.shown, ("day_off", "meeting"))
    diary.ha.client.wait_for_state(CALENDAR, f"PTO ({SECRET})", "message")

    # Stopping writes out all that waits to be saved.
    diary.ha.restart()

    storage = diary.ha.folder / ".storage"
    assert search(storage, '"sit"'), "Nothing of the desk was saved"
    assert search(storage, SECRET) == {}
    assert SECRET not in diary.ha.log()
