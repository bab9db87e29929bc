"""Which cues a stretch has: a fixed routine, a saved one, or one that is composed."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import timedelta
from itertools import accumulate, pairwise

from .commands import StartStretch
from .exercises import EXERCISES, BodyArea, Exercise, Posture
from .settings import Settings
from .settings.own_words import Cue, folded
from .specs import RefusedError
from .vocabulary import Routine

CUSTOM_ROUTINE = "custom"

_USUAL_LENGTH = timedelta(minutes=5)
# With few exercises to choose from, a run is cut to this long for each.
_LONGEST_SECONDS = 60


def _five_minutes(keys: str) -> tuple[Cue, ...]:
    *first, last = keys.split()
    return (*(Cue(45, key=key) for key in first), Cue(30, key=last))


_FIXED: dict[str, tuple[Cue, ...]] = {
    Routine.STANDING: _five_minutes("neck reach hips legs chest walk breath"),
    Routine.SEATED: _five_minutes(
        "seated_neck seated_reach seated_twist seated_ankles seated_chest seated_hands"
        " seated_breath"
    ),
    Routine.QUICK: tuple(
        Cue(30, key=key) for key in ("neck", "reach", "chest", "breath")
    ),
}


def choose(
    command: StartStretch, settings: Settings, done: Sequence[str]
) -> tuple[str, tuple[Cue, ...]]:
    """Return the kind of routine and its cues. `done` has the latest exercise last."""
    kind, cues = _asked_for(command, settings)
    avoided = {*settings.stretch_avoid}
    if settings.stays_seated or kind == Routine.SEATED:
        avoided.add(Posture.STANDING)
    if kind == Routine.STANDING and Posture.STANDING in avoided:
        kind, cues = Routine.SEATED, _FIXED[Routine.SEATED]
    allowed = [each for each in EXERCISES.values() if not each.is_among(avoided)]
    allowed.sort(key=lambda each: done.index(each.key) if each.key in done else -1)

    length = command.duration and command.duration.total_seconds()
    if (
        command.body_areas
        or kind == Routine.MIXED
        or length not in (None, _length(cues))
    ):
        length = (
            length or _length(_FIXED.get(kind, ())) or _USUAL_LENGTH.total_seconds()
        )
        kind, chosen = Routine.MIXED, _composed(allowed, command.body_areas, length)
    else:
        chosen = _with_stand_ins(cues, allowed)
    if not chosen or (kind in _FIXED and not any(each.areas for each in allowed)):
        raise RefusedError("nothing_left")
    # A fixed routine's opening line names its length, and a mixed one's the real one.
    is_cut = kind in _FIXED and len(chosen) < len(cues)
    return Routine.MIXED if is_cut else kind, chosen


def with_done(done: tuple[str, ...], cue: Cue) -> tuple[str, ...]:
    """Make an exercise the latest that was done."""
    return (*(key for key in done if key != cue.key), cue.key) if cue.key else done


def _asked_for(
    command: StartStretch, settings: Settings
) -> tuple[str, tuple[Cue, ...]]:
    is_shaped = bool(command.body_areas or command.duration)
    if command.routine and command.cues:
        raise RefusedError("routine_and_cues")
    name = folded(command.routine or settings.stretch_routine)
    saved = {folded(each.name): each.cues for each in settings.routines}
    if is_shaped and (command.cues or (command.routine and name in saved)):
        raise RefusedError("own_cues_and_shape")
    if command.cues:
        return CUSTOM_ROUTINE, command.cues
    if name in Routine:
        return name, _FIXED.get(name, ())
    if name in saved:
        return CUSTOM_ROUTINE, saved[name]
    choices = ", ".join((*Routine, *(each.name for each in settings.routines)))
    raise RefusedError(
        "unknown_choice", field="routine", value=command.routine, choices=choices
    )


def _length(cues: Sequence[Cue]) -> float:
    return sum(cue.seconds for cue in cues)


def _composed(
    allowed: Sequence[Exercise], areas: Collection[BodyArea], length: float
) -> tuple[Cue, ...]:
    """Fill the time with one for each area in turn, and put them head to foot."""
    turns = Counter[BodyArea]()
    waiting: dict[Exercise, int] = {}
    for each in allowed:
        if area := next((a for a in each.areas if a in (areas or BodyArea)), None):
            waiting[each] = turns[area]
            turns[area] += 1
    taken: list[Exercise] = []
    seconds = 0
    for each in sorted(waiting, key=waiting.__getitem__):
        if seconds + each.seconds / 2 <= length:
            taken.append(each)
            seconds += each.seconds
    taken.sort(key=list(EXERCISES.values()).index)
    if not taken:
        return ()
    # Each gets its share of the length, in whole seconds that add up to it.
    scale = min(round(length), _LONGEST_SECONDS * len(taken)) / seconds
    ends = [0, *(round(end * scale) for end in accumulate(e.seconds for e in taken))]
    return tuple(
        Cue(end - start, key=each.key)
        for each, (start, end) in zip(taken, pairwise(ends), strict=True)
    )


def _with_stand_ins(
    cues: Sequence[Cue], allowed: Sequence[Exercise]
) -> tuple[Cue, ...]:
    """Replace each exercise that is avoided, if possible by one for the same area."""
    spare = [each for each in allowed if all(cue.key != each.key for cue in cues)]
    chosen = []
    for cue in cues:
        if cue.key is None or (old := EXERCISES[cue.key]) in allowed:
            chosen.append(cue)
            continue
        alike = [each for each in spare if each.areas[:1] == old.areas[:1]]
        if new := next(iter(alike or [each for each in spare if each.areas]), None):
            spare.remove(new)
            chosen.append(cue._replace(key=new.key))
    return tuple(chosen)
