"""A sick day, from its start through its sips to its end."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .. import effects as do, lines
from ..commands import ExtendRest, SpokenAt, StartRest
from ..effects import NotifyOutcome, Purpose, PutBack, Say, SayOutcome
from ..limits import LONGEST_DURATION, LONGEST_REST
from ..phrasebook import Phrasebooks, as_text
from ..quiet import extended, in_window
from ..sensing.whereabouts import is_home
from ..settings import Settings
from ..specs import RefusedError
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import RestEventType, SipChannel

# A sip that is later than this fell in a stop, and is not made up for.
_SIP_IS_STALE = MINUTE
# The part of the time between sips that counts as the very end.
_VERY_END = 0.01


@dataclass(frozen=True, slots=True, kw_only=True)
class Rest:
    """A running sick day.

    `speaker` and `area` are where it was asked for, and `areas` the rooms that the
    request or the settings named. One that is `open_ended` has its backstop in `ends`.
    """

    ends: datetime
    next_sip: datetime
    language: str
    speaker: str | None
    started: datetime
    area: str | None = None
    areas: tuple[str, ...] = ()
    # False in one saved before its rooms were kept, which reads them from the settings.
    placed: bool = False
    # Nobody asked for `speaker`: it is what was found in `areas`.
    picked: bool = False
    open_ended: bool = False
    quiet: bool = True
    check_in: bool = False
    missed_sip: datetime | None = None

    @property
    def over_at(self) -> datetime:
        """When it ends. One left open ends too if Home Assistant is gone for days."""
        # The next sip moves on whether or not it is offered, and so shows a long stop.
        forgotten = self.next_sip + LONGEST_DURATION
        return min(self.ends, forgotten) if self.open_ended else self.ends

    def fits(self, phrasebooks: Phrasebooks) -> bool:
        """Whether this version has the words to go on with it."""
        return self.language in phrasebooks


def start(running: Rest | None, command: StartRest, turn: Turn) -> Rest:
    """Begin a sick day, or renew the one that runs."""
    _refuse_two_lengths(command)
    settings, now = turn.settings, turn.now
    rest = running or Rest(
        ends=now,
        next_sip=now + timedelta(hours=settings.hydration_hours),
        language=turn.language(command.voice),
        speaker=None,
        started=now,
    )
    rest = replace(_placed(rest, command, turn), started=now, quiet=True)
    open_ended = command.open_ended
    if open_ended is None and not command.duration:
        open_ended = rest.open_ended if running else settings.rest_open_ended
    usual = now + timedelta(hours=settings.rest_hours)
    if open_ended or command.duration:
        ends = now + (command.duration or LONGEST_REST)
    else:
        ends = usual if rest.open_ended else max(usual, rest.ends)
    rest = replace(rest, ends=ends, open_ended=bool(open_ended))
    turn.emit(holds_of(rest, settings))
    return rest


def holds_of(rest: Rest, settings: Settings) -> do.TakeHolds:
    """Return where it holds the home."""
    return do.TakeHolds(
        purpose=Purpose.REST,
        speaker=_bedside(rest, settings),
        area=rest.area,
        areas=rest.areas or (() if rest.placed else settings.rest_areas),
    )


def speaker_of(rest: Rest | None, settings: Settings) -> str | None:
    """Return the speaker that is nearest to the person, who may be resting."""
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


def extend(rest: Rest, command: ExtendRest, turn: Turn) -> Rest:
    """Add time, or give it another end or none, and bring its quiet hours back."""
    _refuse_two_lengths(command)
    if command.open_ended:
        return replace(rest, ends=turn.now + LONGEST_REST, open_ended=True, quiet=True)
    if command.until:
        return replace(rest, ends=command.until, open_ended=False, quiet=True)
    if rest.open_ended:
        return replace(rest, quiet=True)
    return replace(rest, ends=extended(rest.ends, command.duration, turn), quiet=True)


def stop(rest: Rest | None, voice: SpokenAt | None, turn: Turn) -> None:
    """End it on request. With none running, this puts back what the last one left."""
    turn.answer("rest_stopped", voice)
    if rest:
        _end(PutBack.FULLY, turn)
    else:
        turn.emit(do.ReleaseHolds(purpose=Purpose.REST))


def advance(rest: Rest, turn: Turn, *, leave_alone: bool) -> Rest | None:
    """Offer the sip that is due, or end in silence."""
    if turn.now >= rest.over_at:
        _end(PutBack.GENTLY, turn)
        return None
    if (late := turn.now - rest.next_sip) >= timedelta():
        awake_at_home = is_home(turn) and not turn.signals.asleep
        welcome = awake_at_home and not (leave_alone or in_window(turn.now, turn))
        on_time = late <= _SIP_IS_STALE and turn.now < _sips_end(rest, turn)
        if welcome and on_time and _has_sips(rest, turn):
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
    return moment if moment < end and _has_sips(rest, turn) else None


def note_sip(rest: Rest, outcome: SayOutcome | NotifyOutcome, turn: Turn) -> Rest:
    """Note what became of a sip. A check-in waits for one that arrives."""
    if isinstance(outcome, NotifyOutcome):
        words, arrived = outcome.notice.message, outcome.sent
    elif lines.write_down(outcome, turn):
        return rest
    else:
        words, arrived = as_text(outcome.say.lines), outcome.heard
    if not arrived:
        return replace(rest, missed_sip=turn.now)
    asked = words == as_text(turn.fixed_lines("check_in", rest.language))
    return replace(rest, check_in=rest.check_in and not asked, missed_sip=None)


def _placed(rest: Rest, command: StartRest, turn: Turn) -> Rest:
    """Follow the request to its room and speaker, but not into someone else's."""
    home, voice = turn.housemates, command.voice
    areas = command.areas or rest.areas or turn.settings.rest_areas
    if voice and not home.is_theirs_to_rest_in(voice.area, areas):
        voice = None
    asked = None if rest.picked else rest.speaker
    if speaker := (voice and voice.speaker) or command.speaker:
        rest = replace(rest, speaker=speaker, picked=False)
    elif areas and (areas != rest.areas or not asked):
        chosen = (asked, turn.settings.rest_speaker, turn.settings.speaker)
        speaker = home.speaker_in(areas, chosen)
        rest = replace(rest, speaker=speaker, picked=speaker != asked)
    area = (voice and voice.area) or rest.area
    return replace(rest, areas=areas, area=area, placed=True)


def _bedside(rest: Rest, settings: Settings) -> str | None:
    """Return its speaker. Rooms that have none do not borrow one from elsewhere."""
    return rest.speaker if rest.areas else speaker_of(rest, settings)


def _has_sips(rest: Rest, turn: Turn) -> bool:
    # A check-in was promised, and so comes even with sips switched off.
    return rest.check_in or turn.settings.hydration_channel is not SipChannel.OFF


def _refuse_two_lengths(command: StartRest | ExtendRest) -> None:
    if command.open_ended and command.duration:
        raise RefusedError("open_ended_and_duration")


def _sips_end(rest: Rest, turn: Turn) -> datetime:
    return rest.ends - timedelta(hours=turn.settings.hydration_hours) * _VERY_END


def _say(rest: Rest, purpose: Purpose, key: str, turn: Turn) -> Say:
    words = turn.fixed_lines(key, rest.language)
    say = lines.say(purpose, _bedside(rest, turn.settings), words, turn)
    return say._replace(named=rest.speaker is not None and not rest.picked)


def _end(manner: PutBack, turn: Turn) -> None:
    turn.emit(
        do.CancelSpeech(Purpose.REST),
        do.CancelSpeech(Purpose.SIP),
        do.ReleaseHolds(purpose=Purpose.REST, manner=manner),
        do.FireEvent(RestEventType.ENDED),
    )
    if turn.settings.hydration_channel is SipChannel.PHONE:
        turn.emit(do.Dismiss(Purpose.SIP))
