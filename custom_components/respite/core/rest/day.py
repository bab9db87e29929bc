"""A sick day, from its start through its sips to its end."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .. import effects as do, lines
from ..commands import ExtendRest, SpokenAt, StartRest
from ..effects import NotifyOutcome, Purpose, PutBack, Say, SayOutcome
from ..limits import LONGEST_DURATION, LONGEST_REST
from ..phrasebook import Line, Phrasebooks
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
_CARRIED_ON = ("speaker", "area", "areas", "room", "placed", "picked")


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
    # Where they rest, if the whole home is lowered.
    room: str | None = None
    # False in one saved before its rooms were kept, which reads them from the settings.
    placed: bool = False
    # Nobody asked for `speaker`: it is what was found in `areas`.
    picked: bool = False
    open_ended: bool = False
    quiet: bool = True
    check_in: bool = False
    missed_sip: datetime | None = None
    sips: bool = True
    # The phone of someone who looks after them, and whether a sip shows on a phone.
    carer: str | None = None
    notified: bool = False

    @property
    def over_at(self) -> datetime:
        """When it ends. One left open ends too if Home Assistant is gone for days."""
        # The next sip moves on whether or not it is offered, and so shows a long stop.
        forgotten = self.next_sip + LONGEST_DURATION
        return min(self.ends, forgotten) if self.open_ended else self.ends

    def fits(self, phrasebooks: Phrasebooks) -> bool:
        """Whether this version has the words to go on with it."""
        return self.language in phrasebooks


def start(
    running: Rest | None, last: Rest | None, command: StartRest, turn: Turn
) -> Rest:
    """Begin a sick day, or renew the one that runs. The `last` has just run out."""
    _refuse_two_lengths(command)
    if command.room and command.areas:
        raise RefusedError("room_and_areas")
    settings, now = turn.settings, turn.now
    rest = running or Rest(
        ends=now,
        next_sip=now + timedelta(hours=settings.hydration_hours),
        language=turn.language(command.voice),
        speaker=None,
        started=now,
        carer=last.carer if last else None,
    )
    says_where = command.room or command.areas or command.speaker or command.voice
    # The areas of an action are for one sick day, unless it is asked for `again`.
    goes_on = command.again or not (says_where or running or (last and last.areas))
    if goes_on and (earlier := running or last):
        rest = replace(rest, **{key: getattr(earlier, key) for key in _CARRIED_ON})
    else:
        rest = _placed(rest, command, turn)
    rest = replace(rest, started=now, quiet=True)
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
        room=rest.room,
    )


def speaker_of(rest: Rest | None, settings: Settings) -> str | None:
    """Return the speaker that is nearest to the person, who may be resting."""
    if rest is None:
        return settings.speaker
    return rest.speaker or settings.rest_speaker or settings.speaker


def acknowledge(
    rest: Rest, voice: SpokenAt | None, turn: Turn, *, renewed: bool, silent: bool
) -> None:
    """Say once that it has begun. A spoken request always gets its reply."""
    turn.answer("rest_started", voice)
    if not renewed:
        turn.emit(do.FireEvent(RestEventType.STARTED))
        if not (voice or silent):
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
        _end(rest, PutBack.FULLY, turn)
    else:
        turn.emit(do.ReleaseHolds(purpose=Purpose.REST))


def advance(rest: Rest, turn: Turn, *, leave_alone: bool) -> Rest | None:
    """Offer the sip that is due, or end in silence."""
    if turn.now >= rest.over_at:
        _end(rest, PutBack.GENTLY, turn)
        return None
    if (late := turn.now - rest.next_sip) >= timedelta():
        awake_at_home = is_home(turn) and not turn.signals.asleep
        welcome = awake_at_home and not (leave_alone or in_window(turn.now, turn))
        on_time = late <= _SIP_IS_STALE and turn.now < _sips_end(rest, turn)
        if welcome and on_time and _has_sips(rest, turn):
            turn.emit(do.FireEvent(RestEventType.HYDRATION), _sip(rest, turn))
        every = timedelta(hours=turn.settings.hydration_hours)
        rest = replace(rest, next_sip=rest.next_sip + every * (late // every + 1))
    turn.wake_at(min(rest.next_sip, rest.ends))
    return rest


def sip_ahead(rest: Rest, turn: Turn, asleep_until: datetime | None) -> datetime | None:
    """Return the next sip before the end that no nap or quiet window will skip."""
    moment, end = rest.next_sip, _sips_end(rest, turn)
    while moment < end and (
        moment < (asleep_until or moment) or in_window(moment, turn)
    ):
        moment += timedelta(hours=turn.settings.hydration_hours)
    return moment if moment < end and _has_sips(rest, turn) else None


def note_sip(
    rest: Rest, outcome: SayOutcome | NotifyOutcome, turn: Turn, *, leave_alone: bool
) -> Rest:
    """Note what became of a sip. A check-in waits for one that arrives."""
    if isinstance(outcome, NotifyOutcome):
        key, arrived = outcome.notice.run, outcome.sent
    elif outcome.heard:
        key, arrived, rest = outcome.say.run, True, _without_notice(rest, turn)
    elif (rest.carer or turn.settings.phone) and not leave_alone:
        turn.emit(lines.notice_of(outcome.say, turn)._replace(phone=rest.carer))
        return replace(rest, notified=True)
    else:
        key, arrived = outcome.say.run, False
    if not arrived:
        return replace(rest, missed_sip=turn.now)
    return replace(rest, check_in=rest.check_in and key != "check_in", missed_sip=None)


def send_sips(rest: Rest, carer: str | None, turn: Turn, *, sips: bool) -> Rest:
    """Change where its sips go, or whether there are any."""
    turn.emit(do.CancelSpeech(Purpose.SIP))
    return replace(_without_notice(rest, turn), carer=carer, sips=sips, missed_sip=None)


def _placed(rest: Rest, command: StartRest, turn: Turn) -> Rest:
    """Follow the request to its room and speaker, but not into someone else's."""
    home, settings, voice = turn.housemates, turn.settings, command.voice
    areas = command.areas or rest.areas or settings.rests_within
    if command.room:
        areas = (command.room,) if settings.rests_within else ()
    if voice and not home.is_theirs_to_rest_in(voice.area, areas):
        voice = None
    if not areas and (room := _room(rest, command, voice, turn)):
        heard_on = voice.speaker if voice and voice.area == room else None
        asked = command.speaker or heard_on
        usual = (rest.speaker, settings.rest_speaker, settings.speaker)
        speaker = asked or home.speaker_in([room], usual)
        rest = replace(rest, speaker=speaker, picked=not asked)
        return replace(rest, areas=(), area=None, room=room, placed=True)
    asked = None if rest.picked else rest.speaker
    if speaker := (voice and voice.speaker) or command.speaker:
        rest = replace(rest, speaker=speaker, picked=False)
    elif areas and (areas != rest.areas or not asked):
        speaker = home.speaker_in(
            areas, (asked, settings.rest_speaker, settings.speaker)
        )
        rest = replace(rest, speaker=speaker, picked=speaker != asked)
    area = (voice and voice.area) or rest.area
    return replace(rest, areas=areas, area=area, room=None, placed=True)


def _room(
    rest: Rest, command: StartRest, voice: SpokenAt | None, turn: Turn
) -> str | None:
    """Return the room that is named or remembered, unless they are elsewhere."""
    if command.room:
        turn.settings = replace(turn.settings, rest_room=command.room)
        turn.emit(do.SaveOption("rest_room", command.room))
        return command.room
    home, room = turn.housemates, rest.room if rest.placed else turn.settings.rest_room
    # Whoever says it at their desk is about to leave that.
    is_there = voice and not (voice.names_them or home.is_their_room(voice.area))
    heard_in = voice.area if voice and is_there else None
    is_elsewhere = command.speaker or (heard_in and heard_in != room)
    return room if home.has_area(room) and not is_elsewhere else None


def _bedside(rest: Rest, settings: Settings) -> str | None:
    """Return its speaker. Rooms that have none do not borrow one from elsewhere."""
    return rest.speaker if rest.areas or rest.room else speaker_of(rest, settings)


def _has_sips(rest: Rest, turn: Turn) -> bool:
    # A check-in was promised, and so comes even with sips switched off.
    return rest.check_in or (
        rest.sips and turn.settings.hydration_channel is not SipChannel.OFF
    )


def _refuse_two_lengths(command: StartRest | ExtendRest) -> None:
    if command.open_ended and command.duration:
        raise RefusedError("open_ended_and_duration")


def _sips_end(rest: Rest, turn: Turn) -> datetime:
    return rest.ends - timedelta(hours=turn.settings.hydration_hours) * _VERY_END


def _say(rest: Rest, purpose: Purpose, key: str, turn: Turn) -> Say:
    words = turn.fixed_lines(key, rest.language)
    say = lines.say(purpose, _bedside(rest, turn.settings), words, turn)
    return say._replace(named=rest.speaker is not None and not rest.picked)


def _end(rest: Rest, manner: PutBack, turn: Turn) -> None:
    turn.emit(
        do.CancelSpeech(Purpose.REST),
        do.CancelSpeech(Purpose.SIP),
        do.ReleaseHolds(purpose=Purpose.REST, manner=manner),
        do.FireEvent(RestEventType.ENDED),
    )
    _without_notice(rest, turn)


def _without_notice(rest: Rest, turn: Turn) -> Rest:
    if rest.notified:
        turn.emit(do.Dismiss(Purpose.SIP, rest.carer))
    return replace(rest, notified=False)


def _sip(rest: Rest, turn: Turn) -> Say:
    """Return a sip or a check-in. Its run says which."""
    key = "check_in" if rest.check_in else "sip"
    say = _say(rest, Purpose.SIP, key, turn)._replace(run=key)
    if rest.carer:
        words = turn.text(f"{key}_for", rest.language).format(name=turn.name)
        return say._replace(speaker=None, lines=(Line(words, rest.language),))
    by_phone = turn.settings.hydration_channel is SipChannel.PHONE
    return say._replace(speaker=None) if by_phone else say
