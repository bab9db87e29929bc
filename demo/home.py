"""Furnish a running Home Assistant: the demo home, Respite and a dashboard."""

from collections.abc import Sequence
from pathlib import Path

from harness import Client

DEMO_HOME = Path(__file__).parent / "demo_home"
DASHBOARD = "respite-demo"

SPEAKER = "media_player.office_speaker"
OTHER_SPEAKER = "media_player.living_room_speaker"
DESK_LAMP = "light.desk_lamp"
CEILING_LIGHT = "light.ceiling_light"
READING_LAMP = "light.reading_lamp"
FLOOR_LAMP = "light.floor_lamp"
LIGHTS = (DESK_LAMP, CEILING_LIGHT, READING_LAMP, FLOOR_LAMP)
CHAIR = "binary_sensor.desk_chair"
CALL = "binary_sensor.video_call"
CHAIR_SWITCH = "switch.desk_chair"
CALL_SWITCH = "switch.video_call"

BROWSER_DESK = (
    "Kim has only a laptop. On Kim's card, in Chrome or Edge, turn on",
    '"Use this computer as my desk" and allow what the browser asks.',
    "Then work in another window. The reminder comes as a notification,",
    "and its Stretch button has the browser speak the cues.",
)


def add_home(client: Client) -> None:
    """Set up the demo's devices."""
    client.add_entry("demo_home")


def add_respite(client: Client, name: str = "Alex", **options: object) -> str:
    """Set Respite up in the office through its own forms, and return the entry id."""
    return client.add_person(
        name, areas=["office"], speaker=SPEAKER, seat=[CHAIR], meeting=[CALL], **options
    )


def add_laptop_user(client: Client) -> str:
    """Set Kim up with no device, in a room of their own, and return the entry id."""
    room = client.command("config/area_registry/create", name="Guest room")
    return client.add_person("Kim", areas=[room["area_id"]])


def hurry_reminders(client: Client, entry_id: str, minutes: int) -> None:
    """Remind every few minutes, as nobody sits through a demo for fifty."""
    client.set_options(
        entry_id, {"next_step_id": "reminders"}, {"first_minutes": minutes}
    )


def add_dashboard(client: Client, laptop_user: str | None = None) -> str:
    """Make the dashboard that Home Assistant opens on, and return its address."""
    client.command(
        "lovelace/dashboards/create",
        url_path=DASHBOARD,
        title="Respite",
        icon="mdi:human-handsup",
    )
    card = {"type": "custom:respite-card", "grid_options": {"columns": "full"}}
    sections = [
        [card],
        [
            _heading("Pretend"),
            _tile(CHAIR_SWITCH, "toggle", name="Sitting", icon="mdi:seat"),
            _tile(CALL_SWITCH, "toggle", name="In a call", icon="mdi:video"),
            _heading("Lights"),
            *(_tile(light, "light-brightness") for light in LIGHTS),
            _heading("Speakers"),
            *(
                _tile(
                    speaker,
                    "media-player-volume-slider",
                    state_content=["state", "volume_level"],
                )
                for speaker in (SPEAKER, OTHER_SPEAKER)
            ),
        ],
    ]
    views = [_view("Office", *sections)]
    if laptop_user:
        steps = {"type": "markdown", "content": " ".join(BROWSER_DESK)}
        views.append(_view("Laptop", [steps, card | {"config_entry_id": laptop_user}]))
    client.command("lovelace/config/save", url_path=DASHBOARD, config={"views": views})
    client.command(
        "frontend/set_system_data", key="core", value={"default_panel": DASHBOARD}
    )
    return f"{client.url}/{DASHBOARD}"


def _view(title: str, *sections: Sequence[object]) -> dict[str, object]:
    grids = [{"type": "grid", "cards": cards} for cards in sections]
    return {"title": title, "type": "sections", "sections": grids}


def _heading(text: str) -> dict[str, object]:
    return {"type": "heading", "heading": text}


def _tile(entity_id: str, feature: str, **settings: object) -> dict[str, object]:
    features = [{"type": feature}]
    return {"type": "tile", "entity": entity_id, "features": features, **settings}
