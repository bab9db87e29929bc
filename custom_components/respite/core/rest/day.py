"""A sick day, from its start through its sips to its end."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .. import effects as do, lines
from ..commands import SpokenAt, StartRest
from ..effects import Purpose, PutBack, Say, SayOutcome
from ..limits import LONGEST_DURATION
from ..phrasebook import Phrasebooks
from ..quiet import in_window
from ..settings import Settings
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import RestEventType

_DEFAULT_EXTENSION = timedelta(hours=2)
# A sip that is later than this fell in a stop, and is not made up for.
_SIP_IS_STALE = MINUTE
# The part of the time between sips that counts as the very end.
_VERY_END = 0.01


@dataclass(frozen=True, slots=True, kw_only=True)
class Rest:
    """A running sick day. `speaker` and `area` are where it was asked for."""

    ends: datetime
    next_sip: datetime
    language: str
    speaker: str | None
    started: datetime
    area: str | None = None
    quiet: bool = True
    check_in: bool = False
    missed_sip: datetime | None = None

    def fits(self, phrasebooks: Phrasebooks) -> bool:
        """Whether this version has the words to go on with it."""
        return self.language in phrasebooks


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
            started=turn.now,
            quiet=True,
        )
    else:
        rest = Rest(
            ends=ends,
            next_sip=turn.now + timedelta(hours=settings.hydration_hours),
            language=turn.language(voice),
            speaker=asked_on,
            started=turn.now,
        )
    if voice and voice.area:
        rest = replace(rest, area=voice.area)
    speaker = speaker_of(rest, settings)
    turn.emit(do.TakeHolds(purpose=Purpose.REST, speaker=speaker, area=rest.area))
    return rest


def speaker_of(rest: Rest | None, settings: Settings) -> str | None:
    """Return the speaker that is near the person, who may be resting."""
    if rest is None:
        return settings.speaker
    return rest.speaker or settings.rest_speaker or settings.speaker


def acknowledge(
    rest: Rest, voice: SpokenAt | None, turn: Turn, *, renewed: bool, on_call: bool
) -> None:
    """Say once that it has begun. A spoken request always gets its reply."""
    turn.answer("rest_started", voice)
    if not renewed:
        turn.emit(do.FireEvent(RestEventType.STARTED))
        if not (voice or on_call):
            turn.emit(_say(rest, Purpose.REST, "rest_started", turn))


def extend(rest: Rest, duration: timedelta | None, turn: Turn) -> Rest:
    """Add time, and bring its quiet hours back."""
    ends = rest.ends + (duration or _DEFAULT_EXTENSION)
    return replace(rest, ends=min(ends, turn.now + LONGEST_DURATION), quiet=True)


def stop(rest: Rest | None, voice: SpokenAt | None, turn: Turn) -> None:
    """End it on request. With none running, this pays what the last one left owed."""
    turn.answer("rest_stopped", voice)
    if rest:
        _end(PutBack.FULLY, turn)
    else:
        turn.emit(do.ReleaseHolds(purpose=Purpose.REST))


def advance(rest: Rest, turn: Turn, *, leave_alone: bool) -> Rest | None:
    """Offer the sip that is due, or end in silence."""
    if turn.now >= rest.ends:
        _end(PutBack.GENTLY, turn)
        return None
    if (late := turn.now - rest.next_sip) >= timedelta():
        signals = turn.signals
        awake_at_home = signals.home and not signals.asleep
        welcome = awake_at_home and not (leave_alone or in_window(turn.now, turn))
        if welcome and late <= _SIP_IS_STALE and turn.now < _sips_end(rest, turn):
            key = "check_in" if rest.check_in else "sip"
            turn.emit(
                do.FireEvent(RestEventType.HYDRATION),
                _say(rest, Purpose.SIP, key, turn),
            )
        every = timedelta(hours=turn.settings.hydration_hours)
        rest = replace(rest, next_sip=rest.next_sip + every * (late // every + 1))
    turn.wake_at(min(rest.next_sip, rest.ends))
    return rest


def sip_ahead(rest: Rest, turn: Turn) -> datetime | None:
    """Return the next sip before the end that the daily quiet window will not skip."""
    moment, end = rest.next_sip, _sips_end(rest, turn)
    while moment < end and in_window(moment, turn):
        moment += timedelta(hours=turn.settings.hydration_hours)
    return moment if moment < end else None


def conclude(rest: Rest, outcome: SayOutcome, turn: Turn) -> Rest:
    """Note what became of a sip."""
    if lines.follow_up(outcome, turn) is lines.Fallback.RECAP:
        return replace(rest, missed_sip=turn.now)
    asked = outcome.say.lines == turn.fixed_lines("check_in", rest.language)
    return replace(rest, check_in=rest.check_in and not asked, missed_sip=None)


def _sips_end(rest: Rest, turn: Turn) -> datetime:
    return rest.ends - timedelta(hours=turn.settings.hydration_hours) * _VERY_END


def _say(rest: Rest, purpose: Purpose, key: str, turn: Turn) -> Say:
    words = turn.fixed_lines(key, rest.language)
    say = lines.say(purpose, speaker_of(rest, turn.settings), words, turn)
    return replace(say, named=rest.speaker is not None)


def _end(manner: PutBack, turn: Turn) -> None:
    turn.emit(
        do.Hush(Purpose.REST),
        do.Hush(Purpose.SIP),
        do.ReleaseHolds(purpose=Purpose.REST, manner=manner),
        do.FireEvent(RestEventType.ENDED),
    )
