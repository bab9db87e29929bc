"""docs/images has the tables as diagrams. Run this module to redraw them."""

from collections import defaultdict
from pathlib import Path

from custom_components.respite.core.holds import pause, value

IMAGES = Path(__file__).parents[3] / "docs" / "images"
TABLES = {"value": value.TRANSITIONS, "pause": pause.TRANSITIONS}


def draw(table):
    arrows = defaultdict(list)
    for state, row in table.items():
        for event, after in row.items():
            arrows[state or "any_state", after].append(event.name.replace("_", " "))
    return "stateDiagram-v2\n" + "".join(
        f"    {state} --> {after}: {', '.join(events).lower()}\n"
        for (state, after), events in arrows.items()
    )


def test_both_tables_are_drawn():
    for name, table in TABLES.items():
        drawn = (IMAGES / f"{name}.mmd").read_text(encoding="utf-8")
        assert drawn == draw(table), f"Run `python -m {__name__}`"


if __name__ == "__main__":
    for name, table in TABLES.items():
        (IMAGES / f"{name}.mmd").write_text(draw(table), encoding="utf-8")
