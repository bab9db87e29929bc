"""The silent summary of what a sick day really changed."""

from collections.abc import Mapping
from datetime import datetime

from .holds.account import Aspect
from .rest import Rest
from .turn import Turn


def recap(
    rest: Rest, lowered: Mapping[Aspect, int], turn: Turn, language: str, *, times: bool
) -> list[str]:
    """Return the recap. `lowered` counts the devices that it holds down.

    Without `times` it leaves out the end and the next sip, which the card shows.
    """
    settings = turn.settings
    lines: list[str] = []

    def add(key: str, **values: object) -> None:
        lines.append(turn.text(f"recap_{key}", language).format(**values))

    def clock(moment: datetime) -> str:
        local = moment.astimezone(turn.zone)
        far = (moment - turn.now).days >= 1
        return local.strftime("%Y-%m-%d %H:%M" if far else "%H:%M")

    for aspect, key in ((Aspect.BRIGHTNESS, "lights"), (Aspect.VOLUME, "players")):
        if count := lowered.get(aspect):
            plural = "one" if count == 1 else "other"
            add(f"{key}_{plural}", count=count, percent=round(settings.rest_brightness))
    if Aspect.VOLUME in lowered:
        add("cap", percent=round(settings.rest_volume_cap))
    if lowered.get(Aspect.SPEECH_RATE):
        add("speech_rate")
    if times and rest.quiet:
        add("quiet", time=clock(rest.ends))
    if rest.missed_sip:
        add("missed_sip", time=clock(rest.missed_sip))
    if times and rest.sip_ahead:
        add("next_sip", time=clock(rest.sip_ahead))
    return lines
