"""Show given states in real cards, side by side."""

from pathlib import Path

SCRIPT = Path(__file__).with_name("stage.js").read_text(encoding="utf-8")
# What a 360 px phone leaves for a card between the dashboard's margins.
PHONE_WIDTH = 328


def stage(
    page, states, *, language="en", width=PHONE_WIDTH, columns=4, hours="language"
):
    """Return the element that holds one card for each state."""
    layout = {"width": width, "columns": min(columns, len(states))}
    page.evaluate(
        SCRIPT,
        {"states": states, "language": language, "hours": hours} | layout,
    )
    return page.locator("#stage")


def refused(key, people=()):
    """Return the state of a card whose subscription is refused."""
    return {
        "refusal": {"translation_key": key},
        "people": [{"config_entry_id": name, "name": name} for name in people],
    }
