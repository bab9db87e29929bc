"""The silent summary of what a sick day really changed."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from ..holds.device import Aspect, HeldDevice
from ..holds.hold import HoldKind
from ..holds.value import HeldValue
from ..person import Person
from ..times import DAY
from ..turn import Turn
from .day import sip_ahead

_FULL = {Aspect.BRIGHTNESS: 255, Aspect.VOLUME: 1}

type _Item = tuple[str, dict[str, object]]


def recap(
    person: Person, changes: Iterable[_Item], turn: Turn, language: str, *, times: bool
) -> list[str]:
    """Return the recap's lines.

    Without `times` it leaves out the end and the next sip, which the card shows.
    """
    if (rest := person.rest) is None:
        return []
    items = list(changes)
    if times and rest.quiet and rest.open_ended:
        items.append(("quiet_open_ended", {}))
    moments = {
        "quiet": rest.ends if times and rest.quiet and not rest.open_ended else None,
        "missed_sip": rest.missed_sip,
        "next_sip": sip_ahead(rest, turn, person.quiet.asleep_until) if times else None,
    }
    items += [(key, {"time": _clock(at, turn)}) for key, at in moments.items() if at]
    return [
        turn.text(f"recap_{key}", language).format(**values) for key, values in items
    ]


def changes_by(owner: str, devices: Iterable[HeldDevice]) -> Iterator[_Item]:
    """Read what was changed from the ledger, as the settings may have moved on."""
    held: dict[Aspect, list[HeldValue]] = {aspect: [] for aspect in Aspect}
    for device in devices:
        for aspect, each in device.values.items():
            if (hold := each.holds.get(owner)) and hold.kind is not HoldKind.KEEP_LOW:
                held[aspect].append(each)

    def limit(aspect: Aspect) -> int:
        highest = max(each.holds[owner].limit or 0 for each in held[aspect])
        return round(100 * highest / _FULL[aspect])

    for aspect, key in ((Aspect.BRIGHTNESS, "lights"), (Aspect.VOLUME, "players")):
        if count := sum(each.is_lowered for each in held[aspect]):
            plural = "one" if count == 1 else "other"
            yield f"{key}_{plural}", {"count": count, "percent": limit(aspect)}
    if any(each.holds[owner].kind is HoldKind.CAP for each in held[Aspect.VOLUME]):
        yield "cap", {"percent": limit(Aspect.VOLUME)}
    if any(each.is_lowered for each in held[Aspect.SPEECH_RATE]):
        yield "speech_rate", {}


def _clock(moment: datetime, turn: Turn) -> str:
    far = moment - turn.now >= DAY
    return moment.astimezone(turn.zone).strftime("%Y-%m-%d %H:%M" if far else "%H:%M")
