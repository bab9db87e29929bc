"""All that a second user can ask of a real Home Assistant, on a sick day and not."""

from collections import defaultdict
from datetime import UTC, datetime
import json
import re

import pytest
import requests

from demo.home import CALL, CHAIR, CHAIR_SWITCH, DEMO_HOME, SPEAKER, add_home
from harness import RESPITE, wait_for
from harness.client import CommandError

from .test_privacy import hurry_sips, wait_for_lines

# What the routine does in the room cannot be hidden.
IN_THE_ROOM = ("light.", "media_player.", "tts.")
# Instants, ids and lengths of time, which differ between any two runs.
INCIDENTAL = re.compile(
    r"\d{4}-\d\d-\d\dT[\d:.]+(\+00:00|Z)|\b[0-9a-f]{32}\b|\b[0-9A-Z]{26}"
    r"|\d+\.\d+(e-\d+)?|:\d{5}\b"
)
STATES = """
    {% for s in integration_entities('respite') | sort | expand %}
    {{ s.entity_id, s.state, s.attributes, s.context.user_id, s.context.parent_id }}
    {% endfor %}
"""
EVENTS = (
    "*",
    "call_service",
    "respite_event",
    "respite_rest_event",
    "service_registered",
    "entity_registry_updated",
    "device_registry_updated",
    "repairs_issue_registry_updated",
)
PROBES = ("extend_rest", "check_on_me", "stop_rest", "start_rest", "stop_quiet_hours")


def attempt(ask, *arguments, **fields):
    try:
        return ask(*arguments, **fields)
    except CommandError as refusal:
        return refusal.error
    except requests.HTTPError as refusal:
        return refusal.response.status_code


def by_entity(items):
    """Sort what is not in the room by entity, keeping each one's order."""
    found = defaultdict(list)
    for item in items:
        if not (name := item.get("entity_id") or "").startswith(IN_THE_ROOM):
            found[name].append(item)
    return found


class Housemate:
    """A user who is no administrator, and tries every route to Alex."""

    def __init__(self, client, entry_id):
        self.client, self.alex = client, {"config_entry_id": entry_id}
        self.since = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        found = client.command(
            "config/entity_registry/get", entity_id="sensor.alex_status"
        )
        self.device = found["device_id"]
        self.live = client.subscribe("logbook/event_stream", start_time=self.since)

    def condition(self, kind):
        device = {"condition": "device", "domain": "respite", "device_id": self.device}
        return {"condition": device | {"type": kind}}

    def listen(self):
        """Return lists that grow, or refusals."""
        wanted = {
            "card": ("respite/subscribe", self.alex),
            "notifications": ("persistent_notification/subscribe", {}),
            "is_resting": ("subscribe_condition", self.condition("is_resting")),
            "is_quiet": ("subscribe_condition", self.condition("is_quiet")),
            **{kind: ("subscribe_events", {"event_type": kind}) for kind in EVENTS},
        }
        return {
            name: attempt(self.client.subscribe, command, **fields)
            for name, (command, fields) in wanted.items()
        }

    def entry_written(self):
        [entry] = self.client.command("config_entries/get", domain="respite")
        return entry["modified_at"]

    def ask_now(self):
        client, device = self.client, {"device_id": self.device}
        event = {"trigger": "event", "event_type": "respite_rest_event"}
        commands = {
            "respite/people": {},
            "respite/week": self.alex,
            "repairs/list_issues": {},
            "persistent_notification/get": {},
            "config_entries/get": {"domain": "respite"},
            "config/entity_registry/get": {"entity_id": "switch.alex_rest"},
            "validate_config": {
                "conditions": self.condition("is_resting")["condition"]
            },
            "test_condition": self.condition("is_resting"),
            "subscribe_trigger": {"trigger": event},
            "trace/list": {"domain": "automation"},
            "system_log/list": {},
        }
        told = {
            name: attempt(client.command, name, **fields)
            for name, fields in commands.items()
        }
        for kind in ("condition", "trigger"):
            # They come in no set order.
            offered = client.command(f"device_automation/{kind}/list", **device)
            told[f"{kind}s"] = sorted(each["type"] for each in offered)
        for action in PROBES:
            told[action] = (
                attempt(client.call, f"respite.{action}", **self.alex),
                attempt(client.command, "respite/command", action=action, **self.alex),
            )
        for path in (
            "/api/error_log",
            f"/api/diagnostics/config_entry/{self.alex['config_entry_id']}",
        ):
            told[path] = attempt(client.rest, "GET", path)
        # Lights that are held are listened to, so only the other names count.
        events = {each["event"] for each in client.rest("GET", "/api/events")}
        told["events"] = sorted(events - {"state_reported"})
        related = client.command(
            "search/related", item_type="device", item_id=self.device
        )
        rendered = client.subscribe("render_template", template=STATES)
        devices = client.command("config/device_registry/list")
        return told | {
            "status": client.call("respite.get_status", respond=True, **self.alex),
            "states": by_entity(client.rest("GET", "/api/states")),
            "template": wait_for(lambda: rendered, "the template")[0]["result"],
            "search": {kind: sorted(ids) for kind, ids in related.items()},
            "entities": by_entity(client.command("config/entity_registry/list")),
            "device": [each for each in devices if each["id"] == self.device],
        }

    def ask_of_the_past(self):
        client, since = self.client, {"start_time": self.since}
        ours = [name for name in client.states() if ".alex" in name]
        history = client.command(
            "history/history_during_period",
            entity_ids=ours,
            include_start_time_state=False,
            **since,
        )
        logbook = client.command("logbook/get_events", **since)
        # Not even a light's change is put down to an action of Sick Day.
        assert not re.search(r"_rest\b|check_on_me", json.dumps([logbook, self.live]))
        return {
            "history": history,
            "logbook": by_entity(logbook),
            "logbook by REST": by_entity(
                client.rest("GET", f"/api/logbook/{self.since}")
            ),
        }


def move_in(ha):
    """Set Alex up with an account, and return their entry's id."""
    add_home(ha.client)
    user_id = ha.add_user("Alex").command("auth/current_user")["id"]
    ha.client.command("person/create", name="Alex", user_id=user_id)
    entry_id = ha.client.add_person(
        "Alex", person="person.alex", speaker=SPEAKER, seat=[CHAIR], meeting=[CALL]
    )
    ha.client.set_options(entry_id, {"next_step_id": "reminders"}, {"first_minutes": 1})
    ha.client.call("respite.set_profile", profile="balanced")
    [voice] = [name for name in ha.client.states() if name.startswith("tts.")]
    hurry_sips(ha, voice)
    return entry_id


def seen_of_a_day(ha, *, is_sick):
    """Run a reminder, a stretch, and then a sick day or quiet hours."""
    entry_id = move_in(ha)
    alex, spoken = (
        ha.log_in("alex", ha.password),
        ha.client.subscribe("demo_home/spoken"),
    )
    sam = Housemate(ha.add_user("Sam"), entry_id)
    changes, heard = sam.client.events("state_changed"), sam.listen()

    def sit(state, presence):
        alex.call(f"switch.turn_{state}", entity_id=CHAIR_SWITCH)
        alex.wait_for_state("sensor.alex_presence", presence)

    def wait_for_quiet(answers):
        wait_for(lambda: len(heard["is_quiet"]) == answers, "the condition to follow")

    sit("on", "present")
    alex.call("respite.set_profile", profile="custom")
    alex.call("respite.mark_breakpoint")
    wait_for_lines(spoken, 1)
    alex.call("respite.set_profile", profile="balanced")
    alex.call("respite.start_stretch", cues=[{"text": "Reach up.", "seconds": 60}])
    wait_for_lines(spoken, 3)
    alex.call("respite.stop_stretch")
    wait_for_lines(spoken, 4)

    written = sam.entry_written()
    alex.call("respite.start_rest" if is_sick else "respite.start_quiet_hours")
    seen = {"entry written at the start": sam.entry_written() != written}
    wait_for_quiet(2)
    if is_sick:
        assert alex.call("respite.get_status", respond=True)["resting"]
        alex.call("respite.check_on_me")
        alex.call("respite.extend_rest")
        wait_for_lines(spoken, 7)
    sit("off", "away")
    sit("on", "present")
    seen |= {f"{name}, during": told for name, told in sam.ask_now().items()}

    written = sam.entry_written()
    alex.call("respite.stop_rest" if is_sick else "respite.stop_quiet_hours")
    seen["entry written at the end"] = sam.entry_written() != written
    wait_for_quiet(3)
    alex.call("respite.set_work_state", state="study")
    wait_for(
        lambda: "select.alex_work_state" in sam.ask_of_the_past()["logbook"],
        "the recorder to catch up",
    )
    seen |= {f"{name}, after": told for name, told in sam.ask_now().items()}
    seen |= sam.ask_of_the_past() | heard | {"state_changed": by_entity(changes)}
    ha.stop()

    assert {"counting", "stretching", "quiet"} <= {v["status"] for v in heard["card"]}
    return {
        INCIDENTAL.sub("…", name): INCIDENTAL.sub(
            "…", json.dumps(told, indent=1, sort_keys=True)
        )
        for name, told in seen.items()
    }


@pytest.mark.parametrize("release", ["oldest", "newest"])
def test_a_second_user_cannot_tell_a_sick_day_from_quiet_hours(start_ha, release):
    def day(*, is_sick):
        config = {"recorder": {"commit_interval": 0}, "logbook": {}, "history": {}}
        ha = start_ha(release=release, components=[RESPITE, DEMO_HOME], config=config)
        ha.expected_in_log += ("to allow Sam", "Unauthorized", "You are not allowed")
        return seen_of_a_day(ha, is_sick=is_sick)

    sick, quiet = day(is_sick=True), day(is_sick=False)

    for route, told in quiet.items():
        assert sick[route] == told, route
