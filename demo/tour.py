"""A short run through the three routines that checks what it sees."""

from collections.abc import Callable
import time

import yaml

from harness import RESPITE, Client, wait_for

from .home import DESK_LAMP, LIGHTS, OTHER_SPEAKER, SPEAKER
from .narrator import Narrator, describe

type Scene = dict[str, str | None]


class TourError(Exception):
    """The home did not do what it should have."""


class Tour:
    """Drives the demo home. The first reminder must be due after a minute."""

    def __init__(self, client: Client, narrator: Narrator, language: str) -> None:
        self._client = client
        self._narrator = narrator
        self._events = client.events("respite_event")
        file = RESPITE / "languages" / f"{language}.yaml"
        self._words = yaml.safe_load(file.read_text(encoding="utf-8"))
        self._checked_lines = 0
        self._at_first = self._look()

    def run(self) -> None:
        """Take the tour, raising TourError at the first thing amiss."""
        self._stretch_break()
        self._sit_reminder()
        self._sick_day()

    def _stretch_break(self) -> None:
        print("Stretch Break, stopped after two cues")
        lines, cues = self._words["lines"], self._words["cues"]
        self._client.call("respite.start_stretch")
        self._expect_line(lines["opening_standing"], volume=40)
        self._expect_scene({DESK_LAMP: "70%", SPEAKER: "paused, volume 40"})
        self._expect_line(cues["neck"], volume=40)
        self._client.call("respite.skip_cue")
        self._expect_line(cues["reach"], volume=40)
        self._client.call("respite.stop_stretch")
        self._expect_line(lines["stretch_stopped"], volume=40)
        self._expect_scene({})

    def _sit_reminder(self) -> None:
        print("\nSit Reminders, set to remind after one minute in the chair")

        def find_reminder() -> str | None:
            reminders = (event for event in self._events if event["type"] == "reminder")
            return next((event["message"] for event in reminders), None)

        self._expect_line(self._wait(find_reminder, "a reminder", 200), volume=30)
        self._expect_scene({})

    def _sick_day(self) -> None:
        print("\nSick Day, started and ended")
        self._client.call("respite.start_rest")
        self._expect_line(self._words["lines"]["rest_started"], volume=15)
        lit = (light for light in LIGHTS if self._at_first[light] != "off")
        lowered = dict.fromkeys((SPEAKER, OTHER_SPEAKER), "playing, volume 15")
        self._expect_scene(dict.fromkeys(lit, "25%") | lowered)
        self._wait(self._notifications, "the recap")
        self._client.call("respite.stop_rest")
        self._expect_scene({})
        self._wait(lambda: not self._notifications(), "the recap to go away")

    def _expect_line(self, text: str, volume: int) -> None:
        """Check the next line that is played, and hear it out."""
        unchecked = self._wait(
            lambda: self._narrator.lines[self._checked_lines :], f'the line "{text}"'
        )
        self._checked_lines += 1
        line = unchecked[0]
        heard = (line["text"], line["speaker"], round(line["volume"] * 100))
        if heard != (text, SPEAKER, volume):
            raise TourError(f"Heard {heard} instead of {(text, SPEAKER, volume)}")
        time.sleep(line["seconds"])

    def _expect_scene(self, changes: Scene) -> None:
        """Check that the home comes to differ from its first state in just this."""
        scene = self._at_first | changes
        self._wait(lambda: self._look() == scene, f"the home to show {scene}")

    def _look(self) -> Scene:
        states = self._client.states()
        devices = (*LIGHTS, SPEAKER, OTHER_SPEAKER)
        return {device: describe(states[device]) for device in devices}

    def _notifications(self) -> object:
        return self._client.command("persistent_notification/get")

    def _wait[T](
        self, check: Callable[[], T | None], what: str, timeout: int = 40
    ) -> T:
        try:
            return wait_for(check, what, timeout)
        except TimeoutError as error:
            raise TourError(f"{error}. The home shows {self._look()}") from error
