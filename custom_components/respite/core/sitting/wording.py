"""Which line a sit reminder uses."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from ..exercises import BodyArea
from ..phrasebook import Line
from ..settings import Settings
from ..times import whole_minutes
from ..turn import Turn
from ..vocabulary import Category, Level, Profile, Tone, WorkState
from .profiles import Rhythm, rhythm_for

_ORDER = (
    Category.MINIMAL,
    Category.FRIENDLY,
    Category.ACTION,
    Category.CUTE,
    Category.INFORMATIVE,
)


class Rotation(NamedTuple):
    """The next place in the order, and how many lines each category has given."""

    place: int = 0
    used: Mapping[Category, int] = {}
    was_own: bool = False


def next_category(
    rotation: Rotation,
    level: Level,
    rhythm: Rhythm,
    state: WorkState,
    settings: Settings,
) -> tuple[Rotation, Category]:
    """Take the next category in turn."""
    profile, tone = rhythm.profile, settings.tone
    # Firm and informative lines tell how long the sit is, which only a sensor knows.
    if level is Level.FIRM:
        return rotation, Category.FIRM if settings.has_sensors else Category.ACTION
    if settings.own_lines and not rotation.was_own:
        return rotation._replace(was_own=True), Category.OWN
    rotation = rotation._replace(was_own=False)
    if profile is Profile.FOCUS:
        return rotation, Category.MINIMAL
    place = rotation.place % len(_ORDER)
    playful = tone is Tone.PLAYFUL or (
        state is WorkState.CASUAL and tone is not Tone.PROFESSIONAL
    )
    if _ORDER[place] is Category.CUTE and not playful:
        place += 1
    category = _ORDER[place]
    if level is Level.STANDARD and category in (Category.MINIMAL, Category.CUTE):
        category = Category.ACTION
    if category is Category.ACTION and _suggests_desk(settings):
        used = rotation.used
        if used.get(Category.RAISE_DESK, 0) <= used.get(Category.ACTION, 0):
            category = Category.RAISE_DESK
    # Those lines name movements, which may be of an area that they avoid.
    if category is Category.ACTION and any(
        a in settings.stretch_avoid for a in BodyArea
    ):
        category = Category.FRIENDLY
    tells_time = settings.has_sensors and profile not in (Profile.STUDY, Profile.GENTLE)
    if category is Category.INFORMATIVE and not tells_time:
        category = Category.FRIENDLY
    return rotation._replace(place=(place + 1) % len(_ORDER)), category


def _suggests_desk(settings: Settings) -> bool:
    return bool(settings.desk_height) and not settings.stays_seated


def next_lines(
    rotation: Rotation, category: Category, minutes: int, turn: Turn
) -> tuple[Rotation, tuple[Line, ...]]:
    """Take the next line of a category."""
    used = rotation.used.get(category, 0)
    seated = turn.settings.stays_seated
    if category is Category.OWN:
        own = turn.settings.own_lines
        lines: tuple[Line, ...] = (turn.own_line(own[used % len(own)]),)
    else:
        lines = turn.lines(
            lambda book: book.reminder(category, used, seated=seated, minutes=minutes),
            turn.language(),
        )
    return rotation._replace(used={**rotation.used, category: used + 1}), lines


def sample_lines(
    turn: Turn, language: str | None, category: Category | None, count: int | None
) -> list[str]:
    """Return reminder lines without using any up. Categories take turns."""
    if category is Category.OWN:
        return list(turn.settings.own_lines[:count])
    book = turn.phrasebooks[language or turn.language()]
    seated = turn.settings.stays_seated
    minutes = whole_minutes(rhythm_for(turn.settings, WorkState.NORMAL).first)
    lists = [
        [
            book.reminder(each, index, seated=seated, minutes=minutes)
            for index in range(len(book.reminders[each]))
        ]
        for each in ([category] if category else Category)
        if each is not Category.OWN
        if each is not Category.RAISE_DESK or category or _suggests_desk(turn.settings)
    ]
    return [line for row in zip_longest(*lists) for line in row if line][:count]
