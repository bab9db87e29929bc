"""An Ollama server with a script in place of a model."""

import json

from harness import wait_for
from harness.processes import LOOPBACK

MODEL = "scripted:latest"


class Ollama:
    """A conversation agent. `chats` holds each request that the server received."""

    def __init__(self, background, client):
        self.chats = []
        self._client = client
        self._call = None
        port = background.serve_json(self._answer, LOOPBACK)
        entry_id = client.add_entry("ollama", {"url": f"http://{LOOPBACK}:{port}"})
        path = "/api/config/config_entries/subentries/flow"
        form = client.rest("POST", path, {"handler": [entry_id, "conversation"]})
        agent = {"name": "Scripted", "model": MODEL, "llm_hass_api": ["assist"]}
        client.rest("POST", f"{path}/{form['flow_id']}", agent)
        self.entity_id = "conversation.scripted"
        wait_for(
            lambda: any(
                state["entity_id"] == self.entity_id
                for state in client.command("get_states")
            ),
            "the agent",
        )

    @property
    def prompt(self):
        return self.chats[-1]["messages"][0]["content"]

    @property
    def result(self):
        """What the last tool gave back."""
        return json.loads(self.chats[-1]["messages"][-1]["content"])

    def hear(self, text, tool=None, **arguments):
        """Have the agent call a tool, if one is given, and return its reply."""
        self._call = tool and {"function": {"name": tool, "arguments": arguments}}
        answer = self._client.command(
            "conversation/process", text=text, agent_id=self.entity_id
        )
        return answer["response"]["speech"]["plain"]["speech"]

    async def _answer(self, request):
        if request.path == "/api/tags":
            return 200, {"models": [{"model": MODEL}]}
        self.chats.append(chat := await request.json())
        if chat["messages"][-1]["role"] == "tool":
            message = {"content": self.result["data"]["speech"]["plain"]["speech"]}
        elif self._call:
            message = {"content": "", "tool_calls": [self._call]}
        else:
            message = {"content": "Hello."}
        message["role"] = "assistant"
        return 200, {"model": MODEL, "message": message, "done": True}
