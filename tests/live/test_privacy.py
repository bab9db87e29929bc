"""What a sick day leaves in the configuration folder of a real Home Assistant."""

from contextlib import closing
import json
from pathlib import Path
import re
import sqlite3
import time

import yaml

from demo.home import CEILING_LIGHT, DEMO_HOME, SPEAKER, add_home
from harness import RESPITE, wait_for

PAGE = Path(__file__).parents[2] / "docs" / "privacy.md"
DATABASE = "home-assistant_v2.db"
SIP_SECONDS = 6

CONTROL = "The parcel is at the door"
SPOKEN = "Rest up|Sip some water|How are you feeling"
# Random tokens hold every short word sooner or later, but not standing alone.
ILLNESS = (
    r"(?<![a-z0-9+/])(sick|sickness|ill|illness|unwell|flu|cold|fever)(?![a-z0-9+/])"
    "|sickday|病|療養|体調|風邪|感冒|发烧"
)
CARD = Path(__file__).parents[2] / "custom_components/respite/www/respite-card.js"
ROWS = """
    SELECT meta.entity_id FROM states JOIN states_meta meta USING (metadata_id)
    WHERE last_updated_ts BETWEEN :a AND :b
    UNION
    SELECT coalesce(json_extract(shared_data, '$.service'), types.event_type)
    FROM events JOIN event_types types USING (event_type_id)
    LEFT JOIN event_data USING (data_id)
    WHERE time_fired_ts BETWEEN :a AND :b
"""


def search(folder, pattern):
    """Return the files whose name or bytes match, each with the text around it."""
    wanted = re.compile(pattern.encode(), re.IGNORECASE)
    found = {}
    # The links to the integrations' source are not followed.
    for path in filter(Path.is_file, folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        # Nor is the card's copy read, which is the same in every home.
        if path.read_bytes() == CARD.read_bytes():
            continue
        content = name.encode() + b"\n" + path.read_bytes()
        # Without its zero bytes, UTF-16 reads as ASCII.
        for text in (content, content.replace(b"\0", b"")):
            if match := wanted.search(text):
                found[name] = text[max(0, match.start() - 150) : match.end() + 50]
    return found


def rows_between(folder, start, end):
    """Return the entities, events and actions of which the recorder has rows."""
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        return {name for (name,) in database.execute(ROWS, {"a": start, "b": end})}


def furnish(start_ha, **config):
    config = {"recorder": {}, "logbook": {}, **config}
    ha = start_ha(components=[RESPITE, DEMO_HOME], config=config)
    add_home(ha.client)
    ha.client.add_person("Alex", speaker=SPEAKER)
    return ha


def hurry_sips(ha, voice):
    """Put sips closer together than the options allow."""
    ha.stop()
    ha.change_options(tts=voice, hydration_hours=SIP_SECONDS / 3600)
    ha.start()


def wait_for_lines(spoken, count):
    wait_for(lambda: len(spoken) >= count, f"line {count} to be spoken")


def wait_until_put_back(ha):
    store = ha.folder / ".storage" / "respite"
    wait_for(lambda: not store.exists(), "the Store to be deleted")


def test_neither_the_words_nor_an_illness_are_left_on_disk(start_ha, add_pico):
    ha = furnish(start_ha, logger={"default": "debug"})
    voice = add_pico(ha.client)
    hurry_sips(ha, voice)
    client = ha.client
    spoken = client.subscribe("demo_home/spoken")
    events = client.events("respite_rest_event")

    began = time.time()
    client.call("respite.start_rest")
    assert client.state(CEILING_LIGHT, "brightness") == 64
    assert (ha.folder / ".storage" / "respite").exists()
    wait_for_lines(spoken, 2)
    client.call("respite.check_on_me")
    wait_for_lines(spoken, 4)
    client.call("respite.stop_rest")
    wait_until_put_back(ha)
    ended = time.time()
    since = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(began))
    logbook = client.command("logbook/get_events", start_time=since)
    statistics = client.command("recorder/list_statistic_ids")
    repairs = client.command("repairs/list_issues")["issues"]
    client.call(
        "tts.speak", entity_id=voice, media_player_entity_id=SPEAKER, message=CONTROL
    )
    wait_for(lambda: list(ha.folder.glob("tts/*.mp3")), "the control to be cached")
    ha.stop()

    # Pico's clips do not say what is in them, but the check-in has its own length.
    _, sip, check_in, next_sip = (line["seconds"] for line in spoken[:4])
    assert sip == next_sip != check_in
    assert {event["type"] for event in events} == {"started", "hydration", "ended"}
    assert " DEBUG " in (ha.folder / "home-assistant.log").read_text()

    assert search(ha.folder, SPOKEN) == {}
    assert search(ha.folder, ILLNESS) == {}
    control = {name.partition("/")[0] for name in search(ha.folder, CONTROL)}
    assert control >= {DATABASE, "tts", "home-assistant.log"}

    assert DATABASE not in search(ha.folder, "respite_rest_event|hydration")
    kept = rows_between(ha.folder, began, ended)
    assert kept >= {"play_media", "turn_on"}
    assert not kept & {"start_rest", "check_on_me", "stop_rest"}
    assert kept >= {CEILING_LIGHT, SPEAKER, voice, "switch.alex_quiet_hours"}
    assert "switch.alex_quiet_hours" in {line.get("entity_id") for line in logbook}
    assert not re.search(r"_rest\b|check_on_me", json.dumps([logbook, statistics]))
    assert [issue for issue in repairs if issue["domain"] == "respite"] == []


def test_one_that_is_asked_for_aloud_is_not_even_an_action(start_ha):
    ha = furnish(start_ha, logger={"logs": {"custom_components.respite": "debug"}})

    def say(text):
        result = ha.client.command("conversation/process", text=text, language="en")
        return result["response"]["speech"]["plain"]["speech"]

    began = time.time()
    assert say("I'm sick") == "Got it. Rest up."
    say("check on me")
    assert (ha.folder / ".storage" / "respite").exists()
    say("I'm feeling better")
    wait_until_put_back(ha)
    ha.stop()

    assert search(ha.folder, f"{SPOKEN}|{ILLNESS}|check on me|feeling better") == {}
    kept = rows_between(ha.folder, began, time.time())
    assert "turn_on" in kept
    assert not kept & {"start_rest", "check_on_me", "stop_rest"}


def test_the_documented_filter_leaves_no_row_at_all(start_ha):
    (example,) = re.findall(r"```yaml\n(recorder:.*?)```", PAGE.read_text(), re.DOTALL)
    ha = furnish(start_ha, **yaml.safe_load(example))
    spoken = ha.client.subscribe("demo_home/spoken")

    began = time.time()
    ha.client.call("respite.start_rest")
    wait_for_lines(spoken, 1)
    ha.client.call("respite.stop_rest")
    wait_until_put_back(ha)
    ha.client.call("respite.set_work_state", state="focus")
    ha.client.wait_for_state("select.alex_work_state", "focus")
    ended = time.time()
    ha.stop()

    assert rows_between(ha.folder, began, ended) == {"select.alex_work_state"}
