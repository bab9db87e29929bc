"""Sick Day. It is called rest, because Home Assistant stores the names we use."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .commands import StartRest, Voice
from .effects import Fire, Hush, Manner, Purpose, Release, Say, Spoke, Take
from .limits import LONGEST_DURATION
from .quiet import is_night
from .times import MINUTE
from .turn import Turn
from .vocabulary import RestEventType

_DEFAULT_EXTENSION = timedelta(hours=2)
# A sip that is later than this fell in a stop, and is not made up for.
_SIP_IS_STALE = MINUTE


@dataclass(frozen=True, slots=True, kw_only=True)
class Rest:
    """A running sick day."""

    ends: datetime
    next_sip: datetime
    language: str
    speaker: str | None
    quiet: bool = True
    check_in: bool = False
    missed_sip: datetime | None = None

    @property
    def sip_ahead(self) -> datetime | None:
        """The next sip, if there is one before the end."""
        return self.next_sip if self.next_sip < self.ends else None


def start(running: Rest | None, command: StartRest, turn: Turn) -> Rest:
    """Begin a sick day, or renew the one that runs."""
    settings, voice = turn.settings, command.voice
    ends = turn.now + (command.duration or timedelta(hours=settings.rest_hours))
    asked_on = (voice and voice.speaker) or command.speaker
    if running:
        rest = replace(
            running,
            ends=ends if command.duration else max(ends, running.ends),
            speaker=asked_on or running.speaker,
            quiet=True,
        )
    else:
        rest = Rest(
            ends=ends,
            next_sip=turn.now + timedelta(hours=settings.hydration_hours),
            language=turn.language(voice),
            speaker=asked_on or settings.rest_speaker or settings.speaker,
        )
    area = voice.area if voice else None
    turn.emit(Take(purpose=Purpose.REST, speaker=rest.speaker, area=area))
    turn.answer("rest_started", voice)
    if not running:
        turn.emit(Fire(RestEventType.STARTED))
        if not voice:
            turn.emit(_say(rest, Purpose.REST, "rest_started", turn))
    return rest


def extend(rest: Rest, duration: timedelta | None, turn: Turn) -> Rest:
    """Add time, and bring its quiet hours back."""
    ends = rest.ends + (duration or _DEFAULT_EXTENSION)
    return replace(rest, ends=min(ends, turn.now + LONGEST_DURATION), quiet=True)


def stop(rest: Rest | None, voice: Voice | None, turn: Turn) -> None:
    """End it on request. With none running, this pays what the last one left owed."""
    turn.answer("rest_stopped", voice)
    if rest:
        _end(Manner.FULLY, turn)
    else:
        turn.emit(Release(purpose=Purpose.REST))


def advance(rest: Rest, turn: Turn, *, on_call: bool) -> Rest | None:
    """Offer the sip that is due, or end in silence."""
    if turn.now >= rest.ends:
        _end(Manner.GENTLY, turn)
        return None
    if (late := turn.now - rest.next_sip) >= timedelta():
        signals = turn.signals
        left_alone = on_call or signals.asleep or not signals.home or is_night(turn)
        if late <= _SIP_IS_STALE and not left_alone:
            key = "check_in" if rest.check_in else "sip"
            turn.emit(Fire(RestEventType.HYDRATION), _say(rest, Purpose.SIP, key, turn))
        every = timedelta(hours=turn.settings.hydration_hours)
        rest = replace(rest, next_sip=rest.next_sip + every * (late // every + 1))
    turn.wake_at(min(rest.next_sip, rest.ends))
    return rest


def conclude(rest: Rest, outcome: Spoke, turn: Turn) -> Rest:
    """Note what became of a sip."""
    if not outcome.heard:
        return replace(rest, missed_sip=turn.now)
    asked = outcome.say.lines == turn.fixed_lines("check_in", rest.language)
    return replace(rest, check_in=rest.check_in and not asked, missed_sip=None)


def _say(rest: Rest, purpose: Purpose, key: str, turn: Turn) -> Say:
    lines = turn.fixed_lines(key, rest.language)
    return Say(purpose=purpose, speaker=rest.speaker, lines=lines)


def _end(manner: Manner, turn: Turn) -> None:
    turn.emit(
        Hush(Purpose.REST),
        Hush(Purpose.SIP),
        Release(purpose=Purpose.REST, manner=manner),
        Fire(RestEventType.ENDED),
    )
