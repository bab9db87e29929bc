"""The exercises that built-in stretches are made of.

Each has its cue under `cues` in the language files, and its figure in the card.
"""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import NamedTuple


class BodyArea(StrEnum):
    """A part of the body, from head to foot."""

    EYES = auto()
    NECK = auto()
    SHOULDERS = auto()
    BACK = auto()
    WRISTS = auto()
    HIPS = auto()
    LEGS = auto()


class Posture(StrEnum):
    """A seated exercise needs no standing."""

    SEATED = auto()
    STANDING = auto()


class Exercise(NamedTuple):
    """Its first area is its place in a run. Its `key` names its cue and figure."""

    key: str
    posture: Posture
    seconds: int
    areas: tuple[BodyArea, ...]

    @property
    def name(self) -> str:
        """What people call it in options and actions, where an area has its key."""
        return f"{self.posture}_{self.key}" if self.key in BodyArea else self.key

    def is_among(self, avoided: Collection[str]) -> bool:
        """Whether it is named, by itself, by an area or by its posture."""
        return any(each in avoided for each in (self.name, self.posture, *self.areas))


def _seated(key: str, seconds: int, areas: str = "") -> Exercise:
    return Exercise(key, Posture.SEATED, seconds, tuple(map(BodyArea, areas.split())))


def _standing(key: str, seconds: int, areas: str = "") -> Exercise:
    return _seated(key, seconds, areas)._replace(posture=Posture.STANDING)


_ALL = (
    _seated("far_look", 30, "eyes"),
    _seated("slow_blink", 30, "eyes"),
    _seated("covered_eyes", 30, "eyes"),
    _seated("side_glance", 30, "eyes"),
    _seated("near_and_far", 30, "eyes"),
    _seated("head_turn", 45, "neck"),
    _seated("chin_tuck", 30, "neck"),
    _seated("chin_drop", 30, "neck"),
    _seated("seated_neck", 45, "neck shoulders"),
    _standing("neck", 45, "neck shoulders"),
    _seated("shrug", 30, "shoulders"),
    _seated("elbow_circles", 45, "shoulders"),
    _seated("arm_across", 45, "shoulders"),
    _seated("seated_chest", 45, "shoulders"),
    _seated("seated_reach", 45, "shoulders"),
    _standing("chest", 45, "shoulders"),
    _standing("wall_lean", 45, "shoulders"),
    _seated("round_and_lift", 45, "back"),
    _seated("forward_reach", 45, "back shoulders"),
    _seated("side_lean", 45, "back"),
    _seated("seated_twist", 45, "back"),
    _standing("back_arch", 30, "back"),
    _standing("reach", 45, "back shoulders"),
    _seated("fingers_up", 45, "wrists"),
    _seated("fingers_down", 45, "wrists"),
    _seated("soft_fists", 30, "wrists"),
    _seated("palms_together", 30, "wrists"),
    _seated("seated_hands", 45, "wrists"),
    _seated("knee_lift", 45, "hips legs"),
    _seated("pelvic_rock", 45, "hips back"),
    _standing("step_back", 45, "hips legs"),
    _standing("side_lift", 45, "hips legs"),
    _standing("hips", 45, "hips"),
    _seated("knee_straighten", 45, "legs"),
    _seated("heel_rock", 30, "legs"),
    _seated("seated_ankles", 45, "legs"),
    _standing("heel_raise", 30, "legs"),
    _standing("calf_press", 45, "legs"),
    _standing("legs", 45, "legs"),
    _standing("walk", 45, "legs"),
    # These only close a routine.
    _seated("seated_breath", 30),
    _standing("breath", 30),
)
EXERCISES = {each.key: each for each in _ALL}
BY_NAME = {each.name: each for each in _ALL}
AVOIDABLE = (Posture.STANDING, *BodyArea, *BY_NAME)
