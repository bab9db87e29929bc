"""docs/architecture.md draws the tables. Run this module to redraw it."""

from collections import defaultdict
from pathlib import Path
import re

from custom_components.respite.core.holds import pause, value

PAGE = Path(__file__).parents[3] / "docs" / "architecture.md"
TABLES = {"value": value.TRANSITIONS, "pause": pause.TRANSITIONS}
DIAGRAM = re.compile(r"(stateDiagram-v2\n    %% From core/holds/(\w+)\.py\n)[^`]*")


def draw(table):
    arrows = defaultdict(list)
    for state, row in table.items():
        for event, after in row.items():
            arrows[state or "any_state", after].append(event.name.replace("_", " "))
    return "".join(
        f"    {state} --> {after}: {', '.join(events).lower()}\n"
        for (state, after), events in arrows.items()
    )


def redrawn(page):
    return DIAGRAM.sub(lambda found: found[1] + draw(TABLES[found[2]]), page)


def test_the_page_draws_both_tables():
    page = PAGE.read_text(encoding="utf-8")
    assert [name for _, name in DIAGRAM.findall(page)] == list(TABLES)
    assert page == redrawn(page), f"Run `python -m {__name__}`"


if __name__ == "__main__":
    PAGE.write_text(redrawn(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
