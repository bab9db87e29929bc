"""Furnish a running Home Assistant: the demo home, Respite and a dashboard."""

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


def add_home(client: Client) -> None:
    """Set up the demo's devices."""
    client.add_entry("demo_home")


def add_respite(client: Client, name: str = "Alex") -> str:
    """Set Respite up in the office through its own forms, and return the entry id."""
    return client.add_person(
        name, areas=["office"], speaker=SPEAKER, seat=[CHAIR], meeting=[CALL]
    )


def hurry_reminders(client: Client, entry_id: str, minutes: int) -> None:
    """Remind every few minutes, as nobody sits through a demo for fifty."""
    _set_sitting_options(
        client,
        entry_id,
        "reminders",
        profile="custom",
        first_minutes=minutes,
        follow_up_minutes=minutes,
        safeguard_minutes=4 * minutes,
    )


def add_dashboard(client: Client) -> str:
    """Make the dashboard that Home Assistant opens on, and return its address."""
    client.command(
        "lovelace/dashboards/create",
        url_path=DASHBOARD,
        title="Respite",
        icon="mdi:human-handsup",
    )
    sections = [
        [{"type": "custom:respite-card", "grid_options": {"columns": "full"}}],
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
    view = {
        "title": "Respite",
        "type": "sections",
        "sections": [{"type": "grid", "cards": cards} for cards in sections],
    }
    client.command("lovelace/config/save", url_path=DASHBOARD, config={"views": [view]})
    client.command(
        "frontend/set_system_data", key="core", value={"default_panel": DASHBOARD}
    )
    return f"{client.url}/{DASHBOARD}"


def _set_sitting_options(
    client: Client, entry_id: str, page: str, **form: object
) -> None:
    menus = ({"next_step_id": step} for step in ("sitting", page))
    client.set_options(entry_id, *menus, form)


def _heading(text: str) -> dict[str, object]:
    return {"type": "heading", "heading": text}


def _tile(entity_id: str, feature: str, **settings: object) -> dict[str, object]:
    features = [{"type": feature}]
    return {"type": "tile", "entity": entity_id, "features": features, **settings}
