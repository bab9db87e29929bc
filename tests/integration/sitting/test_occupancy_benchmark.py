"""The occupancy benchmark reads files rightly, and its scores can be other than 0."""

import random

import pytest

from tests.benchmarks.occupancy import compare, last_active, now_and_then, score
from tests.benchmarks.occupancy_file import UnreadableError, read_occupancy


def in_seconds(*minutes):
    return [minute * 60 for minute in minutes]


@pytest.mark.parametrize(
    ("reminders", "wasted", "missed"),
    [
        ([50, 100], 0, 0),
        ([29, 60.5, 100, 152, 170], 4, 0),
        ([50], 0, 1),
        ([], 0, 1),
    ],
)
def test_the_score(reminders, wasted, missed):
    periods = [in_seconds(0, 60), in_seconds(61, 150), in_seconds(155, 200)]
    result = score(in_seconds(*reminders), periods)
    assert (result["wasted"], result["missed"]) == (wasted, missed)


async def test_a_long_morning_is_replayed(hass_fixture_setup):
    hass_fixture_setup.append(True)
    totals = await compare([[(0, True), (145 * 60, False)]], seed=1)

    assert [(n["reminders"], n["wasted"], n["missed"]) for n in totals.values()] == [
        *[(4, 0, 0), (1, 0, 1), (3, 1, 0)],
        *[(4, 0, 0), (0, 0, 1), (3, 1, 0)],
        *[(4, 0, 0), (4, 0, 0), (4, 0, 0)],
        *[(4, 0, 0), (3, 1, 0)],
    ]


def test_faults_come_again_and_again_until_the_end():
    spells = now_and_then(100, (5, 5), (30, 30), random.Random(1))
    assert spells == [(30, 35), (65, 70)]


def test_a_computer_reports_every_five_minutes_if_it_was_used():
    _, *reports = last_active([(0, 500), (2000, 2100)], random.Random(1))

    assert [(at, state[11:19]) for at, state in reports] == [
        (68, "08:01:08"),
        (368, "08:06:08"),
        (668, "08:08:20"),
        (2168, "08:35:00"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        b'"date","Occupancy"\n"1","2015-02-04 07:51:00",1\n"2","2015-02-04 07:53:00",0',
        b"Room\nOccupancy;date;CO2\r\n0,0;2015/2/4 7:53;1,5\r\n\r\n1;2015/2/4 7:51;0",
        b"2015-02-04T07:51:00Z,on,,\n2015-02-04T08:53:00+01:00,OFF,,\n",
        "date\tseat\n2015-02-04 07:51\tTRUE\n2015-02-04 07:53\tFALSE".encode("utf-16"),
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    (path := tmp_path / "room.csv").write_bytes(content)
    assert read_occupancy(path) == [(0, True), (120, False)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("02/04/2015 07:53,0", "line 2: write the time '02/04/2015 07:53' like"),
        ("2015-02-04 07:53,23.5", "line 2: the occupancy '23.5' should be 0 or 1"),
        ("2015-02-04 07:51,0", "line 2: .* is both occupied and empty"),
        ("later,0", "line 2: expected a time"),
        ("2051-02-04 07:53,0", "more than 366 days"),
        ("", "at least two rows"),
    ],
)
def test_a_doubtful_file_is_refused(tmp_path, row, message):
    (path := tmp_path / "room.csv").write_text(f"2015-02-04 07:51,1\n{row}\n")
    with pytest.raises(UnreadableError, match=message):
        read_occupancy(path)
