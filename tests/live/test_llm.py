"""An LLM agent, through the real Ollama integration and a scripted server."""

import json

import pytest

from harness import wait_for
from tests.live.peers.ollama import Ollama
from tests.live.resident import Resident
from tests.live.study import CONFIG

STRETCH = "respite__stretch"


@pytest.fixture(scope="module")
def client(background, start_shared_ha):
    return start_shared_ha(config=CONFIG).client


@pytest.fixture(scope="module")
def alex(client):
    return Resident(client, "Alex")


@pytest.fixture(scope="module")
def server(background, client, alex):
    return Ollama(background, client)


@pytest.fixture
def agent(server, alex):
    alex.call("stop_stretch")
    return server


def test_the_server_receives_five_tools(agent):
    assert agent.hear("Hello") == "Hello."

    functions = [tool["function"] for tool in agent.chats[-1]["tools"]]
    ours = {each["name"]: each for each in functions if "respite" in each["name"]}
    assert len(ours) == 5
    for tool in ours.values():
        assert tool["parameters"]["required"] == ["action"]
        assert all(slot["type"] for slot in tool["parameters"]["properties"].values())
    slots = ours[STRETCH]["parameters"]["properties"]
    assert "pause_stretch" in slots["action"]["enum"]
    assert "wrists" in slots["body_areas"]["items"]["enum"]
    assert set(slots["cues"]["items"]["properties"]) == {"text", "exercise", "seconds"}
    assert slots["minutes"] == {"type": "number", "description": "1 to 15"}
    assert "Never for an emergency" in ours["respite__rest"]["description"]


def test_a_reminder_is_answered_with_a_stretch_for_some_areas(agent, alex, client):
    words = json.dumps(alex.remind()["message"], ensure_ascii=False)
    events = client.events("respite_event")

    reply = agent.hear(
        "Fine, but only a little for my hands",
        STRETCH,
        action="start_stretch",
        body_areas="Wrists",
        minutes="2",
        hours=0,
        cues=[],
        routine=None,
    )

    assert f"waits for an answer: {words}" in agent.prompt
    assert "2 minutes" in reply
    cue = wait_for(
        lambda: next((e for e in events if e["type"] == "stretch_cue"), None), "a cue"
    )
    agent.hear("One moment, the door", STRETCH, action="pause_stretch")
    assert "A stretch is running" in agent.prompt
    assert cue["message"] in agent.prompt
    assert "waits for an answer" not in agent.prompt
    agent.hear("Where were we?")
    assert "A stretch is paused" in agent.prompt


def test_the_agent_gives_cues_of_its_own(agent, client):
    cues = [{"text": "Count to {{ 1 + 1 }}."}, {"exercise": "shrug", "seconds": "20"}]

    agent.hear("Make one up", STRETCH, action="start_stretch", cues=json.dumps(cues))

    assert not agent.result["error"]
    assert client.state("switch.alex_stretch") == "on"
    agent.hear("What now?")
    assert 'at cue 1 of 2: "Count to {{ 1 + 1 }}."' in agent.prompt


def test_a_refusal_names_the_choices(agent, client):
    reply = agent.hear("My tail", STRETCH, action="start_stretch", body_areas=["tail"])

    assert agent.result["error"]
    assert "eyes, neck, shoulders, back, wrists, hips, legs" in reply
    assert client.state("switch.alex_stretch") == "off"
