"""Stretch Break."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from . import effects as do, lines, routines
from .commands import SpokenAt, StartStretch
from .effects import Purpose, PutBack, Say, SayOutcome
from .phrasebook import Line, Phrasebook, Phrasebooks, as_text
from .sensing.whereabouts import is_home
from .settings.own_words import Cue
from .turn import Turn
from .vocabulary import Button, EndReason, EventType, Routine

# Longer than this after a stretch was over, its media would start as a surprise.
_RESUME_WITHIN = timedelta(minutes=10)
_LONGEST_PAUSE = timedelta(minutes=10)
_TIME_TO_FOLLOW = timedelta(seconds=15)
# Long enough for a slow voice, and well within the time that a clip is kept.
_PREPARE_AHEAD = timedelta(minutes=1)


@dataclass(frozen=True, slots=True, kw_only=True)
class Stretch:
    """A running stretch. Cues are timed from `origin`, which a skip moves back.

    A pause moves both that and `started` on by its length, once it is over.
    """

    run: str
    routine: str
    cues: tuple[Cue, ...]
    language: str
    speaker: str | None
    started: datetime
    origin: datetime
    named: bool = False
    area: str | None = None
    # It began during a call in its room, and so leaves every player alone.
    silent: bool = False
    # An automation's, during their own call. Nothing says that they took part.
    started_during_call: bool = False
    index: int = 0
    counted_as_break: bool = False
    notified: bool = False
    # The cue that told them why the speaker is silent.
    explained_at: int | None = None
    next_prepared: bool = False
    paused_at: datetime | None = None

    def cue_starts(self, index: int) -> datetime:
        """Return when a cue begins. The one after the last is the end."""
        return self.origin + timedelta(
            seconds=sum(cue.seconds for cue in self.cues[:index])
        )

    @property
    def ends(self) -> datetime:
        """When the backstop ends it."""
        return self.cue_starts(len(self.cues))

    @property
    def over_at(self) -> datetime:
        """When it is over, if it is left alone."""
        return self.paused_at + _LONGEST_PAUSE if self.paused_at else self.ends

    @property
    def is_mostly_skipped(self) -> bool:
        """Whether more of it was skipped than was done."""
        return self.started - self.origin > self.ends - self.started

    def fits(self, phrasebooks: Phrasebooks) -> bool:
        """Whether this version has the words to go on with it."""
        return (
            (book := phrasebooks.get(self.language)) is not None
            and f"opening_{self.routine}" in book.lines
            and 0 <= self.index < len(self.cues)
            and all(cue.key in (None, *book.cues) for cue in self.cues)
        )


def start(
    running: Stretch | None,
    command: StartStretch,
    done: Sequence[str],
    turn: Turn,
    *,
    on_call: bool,
) -> Stretch:
    """Begin a stretch. Asking again changes only one that is paused."""
    voice = command.voice
    routine, cues = routines.choose(command, turn.settings, done)
    is_another = (
        command.routine or command.cues or command.body_areas or command.duration
    )
    if running and not (running.paused_at and is_another):
        return unpause(running, turn)
    if running:
        # It keeps its run, and so its holds on the room.
        anew = replace(running, routine=routine, cues=cues, paused_at=None)
        return _open(replace(anew, started=turn.now, origin=turn.now), voice, turn)
    usual = None if command.in_browser else turn.settings.speaker
    speaker = (voice and voice.speaker) or command.speaker or usual
    area, aloud = voice.area if voice else None, bool(voice and voice.speaker)
    stretch = Stretch(
        run=turn.new_run(),
        routine=routine,
        cues=cues,
        language=turn.language(voice),
        speaker=speaker,
        named=command.speaker is not None,
        started=turn.now,
        origin=turn.now,
        area=area,
        silent=(on_call and not aloud)
        or turn.housemates.another_is_on_call(speaker, area),
        started_during_call=on_call and not voice,
    )
    turn.emit(holds_of(stretch), do.FireEvent(EventType.STRETCH_STARTED))
    return _open(stretch, voice, turn)


def holds_of(stretch: Stretch) -> do.TakeHolds:
    """Return where it holds the home."""
    return do.TakeHolds(
        purpose=Purpose.STRETCH,
        run=stretch.run,
        speaker=stretch.speaker,
        named=stretch.named,
        area=stretch.area,
        players=not stretch.silent,
    )


def advance(stretch: Stretch, turn: Turn) -> Stretch | None:
    """Give the cue that is due, or end the stretch."""
    if stretch.paused_at:
        if turn.is_before(stretch.over_at):
            return stretch
        _end(stretch, EndReason.STOPPED, _say(stretch, (), turn), turn, resume=True)
        return None
    if turn.now >= stretch.ends:
        closing = _fixed_say(stretch, "stretch_finished", None, turn)
        _end(stretch, EndReason.FINISHED, closing, turn, resume=True)
        return None
    if (index := _index_at(stretch, turn.now)) > stretch.index:
        stretch = _give_cue(stretch, index, turn)
    turn.wake_at(stretch.cue_starts(stretch.index + 1))
    return _prepare_next(stretch, turn)


def skip(stretch: Stretch, turn: Turn) -> Stretch:
    """Bring the next cue, and all after it, forward to now."""
    turn.emit(do.CancelSpeech(Purpose.STRETCH, stretch.run))
    stretch = _unpaused(stretch, turn.now)
    saved = stretch.cue_starts(stretch.index + 1) - turn.now
    return replace(stretch, origin=stretch.origin - max(saved, timedelta()))


def pause(stretch: Stretch, turn: Turn) -> Stretch:
    """Hold it at its cue. The room stays as it is."""
    if stretch.paused_at:
        return stretch
    stretch = replace(stretch, paused_at=turn.now, next_prepared=False)
    turn.emit(do.CancelSpeech(Purpose.STRETCH, stretch.run))
    if stretch.notified:
        turn.emit(_notice(stretch, _cue(stretch, turn), turn))
    return stretch


def unpause(stretch: Stretch, turn: Turn) -> Stretch:
    """Go on, with the cue said again and time enough to follow it."""
    if not stretch.paused_at:
        return stretch
    stretch = _unpaused(stretch, turn.now)
    turn.emit(_cue(stretch, turn))
    return _with_time_to_follow(stretch, turn.now)


def repeat(stretch: Stretch, voice: SpokenAt | None, turn: Turn) -> Stretch:
    """Say the cue again."""
    say = _cue(stretch, turn)
    if voice:
        turn.reply = "" if stretch.silent and voice.speaker else say.lines[0].text
    else:
        turn.emit(say)
    return stretch if stretch.paused_at else _with_time_to_follow(stretch, turn.now)


def stop(stretch: Stretch | None, voice: SpokenAt | None, turn: Turn) -> None:
    """End it early, on request."""
    turn.answer("stretch_stopped", voice)
    if stretch:
        closing = _fixed_say(stretch, "stretch_stopped", voice, turn)
        _end(stretch, EndReason.STOPPED, closing, turn, resume=True)


def interrupt(stretch: Stretch | None, reason: EndReason, turn: Turn) -> None:
    """End it in silence and leave media paused, even if it is already closing."""
    turn.emit(do.CancelSpeech(Purpose.STRETCH))
    if stretch:
        _end(stretch, reason, _say(stretch, (), turn), turn, resume=False)


def resume(stretch: Stretch, turn: Turn, *, on_call: bool) -> Stretch | None:
    """Go on after a restart with the next cue that is still ahead."""
    if (over := turn.now >= stretch.over_at) or not stretch.fits(turn.phrasebooks):
        is_finished = over and not stretch.paused_at
        reason = EndReason.FINISHED if is_finished else EndReason.STOPPED
        recent = turn.now - stretch.over_at <= _RESUME_WITHIN
        _end(stretch, reason, None, turn, resume=recent and not on_call)
        return None
    index = max(stretch.index, _index_at(stretch, stretch.paused_at or turn.now))
    return replace(stretch, index=index, next_prepared=False)


def note_cue(stretch: Stretch, outcome: SayOutcome, turn: Turn) -> Stretch:
    """Keep the current cue written down if, and only if, it was not spoken."""
    say = outcome.say
    if (say.run, say.lines) != (stretch.run, cue_lines(stretch, stretch.index, turn)):
        return stretch
    if outcome.heard:
        if stretch.notified:
            turn.emit(do.Dismiss(Purpose.STRETCH))
        return replace(stretch, notified=False)
    if outcome.spared_media and stretch.explained_at is None:
        stretch = replace(stretch, explained_at=stretch.index)
    turn.emit(_notice(stretch, say, turn))
    return replace(stretch, notified=True)


def note(stretch: Stretch, turn: Turn) -> str | None:
    """Return why the speaker is silent, during the one cue that says so."""
    if stretch.explained_at != stretch.index:
        return None
    return turn.text("stretch_spares_media", stretch.language)


def cue_lines(stretch: Stretch, index: int, turn: Turn) -> tuple[Line, ...]:
    """Return the words of a cue."""
    cue = stretch.cues[index]
    if key := cue.key:
        return turn.lines(lambda book: book.cues[key], stretch.language)
    return (turn.own_line(cue.text),)


def _open(stretch: Stretch, voice: SpokenAt | None, turn: Turn) -> Stretch:
    turn.emit(_reply(stretch, partial(_opening, stretch), voice, turn))
    return _give_cue(stretch, 0, turn)


def _opening(stretch: Stretch, book: Phrasebook) -> str:
    if stretch.routine != Routine.MIXED:
        return book.lines[f"opening_{stretch.routine}"]
    length = round(sum(cue.seconds for cue in stretch.cues))
    minutes, seconds = divmod(length, 60)
    if minutes > 1:
        form = "_and_seconds" if seconds else ""
    else:
        form, seconds = "_one" if length == 60 else "_seconds", length
    return book.lines[f"opening_mixed{form}"].format(minutes=minutes, seconds=seconds)


def _notice(stretch: Stretch, cue: Say, turn: Turn) -> do.Notify:
    notice = lines.notice_of(cue, turn)
    title = turn.text("stretch_step", stretch.language).format(
        title=notice.title,
        number=stretch.index + 1,
        count=len(stretch.cues),
        seconds=round(stretch.cues[stretch.index].seconds),
    )
    buttons, ends = dict(notice.buttons), stretch.cue_starts(stretch.index + 1)
    if stretch.paused_at:
        title, ends = turn.text("stretch_paused", stretch.language), stretch.over_at
        del buttons[Button.PAUSE]
        buttons[Button.RESUME] = turn.text("button_resume", stretch.language)
    return notice._replace(
        title=title,
        buttons=buttons,
        message="\n".join(filter(None, (notice.message, note(stretch, turn)))),
        step=do.Step(ends, not stretch.notified),
    )


def _unpaused(stretch: Stretch, now: datetime) -> Stretch:
    lasted = now - (stretch.paused_at or now)
    started, origin = stretch.started + lasted, stretch.origin + lasted
    return replace(stretch, started=started, origin=origin, paused_at=None)


def _with_time_to_follow(stretch: Stretch, now: datetime) -> Stretch:
    """Keep the next cue from cutting in on one that is said again."""
    left = stretch.cue_starts(stretch.index + 1) - now
    wanted = min(
        _TIME_TO_FOLLOW, timedelta(seconds=stretch.cues[stretch.index].seconds)
    )
    return replace(stretch, origin=stretch.origin + max(wanted - left, timedelta()))


def _cue(stretch: Stretch, turn: Turn) -> Say:
    return _say(stretch, cue_lines(stretch, stretch.index, turn), turn)


def _index_at(stretch: Stretch, now: datetime) -> int:
    return sum(stretch.cue_starts(i) <= now for i in range(1, len(stretch.cues)))


def _give_cue(stretch: Stretch, index: int, turn: Turn) -> Stretch:
    stretch = replace(stretch, index=index, next_prepared=False)
    words = cue_lines(stretch, index, turn)
    event = do.FireEvent(
        EventType.STRETCH_CUE, {"index": index, "message": as_text(words)}
    )
    turn.emit(event, _say(stretch, words, turn))
    return stretch


def _prepare_next(stretch: Stretch, turn: Turn) -> Stretch:
    if stretch.next_prepared or stretch.silent or not stretch.speaker:
        return stretch
    following = stretch.index + 1
    if turn.now < (moment := stretch.cue_starts(following) - _PREPARE_AHEAD):
        turn.wake_at(moment)
        return stretch
    if following < len(stretch.cues):
        words = cue_lines(stretch, following, turn)
    else:
        words = turn.fixed_lines("stretch_finished", stretch.language)
    turn.emit(do.PrepareLines(_say(stretch, words, turn)))
    return replace(stretch, next_prepared=True)


def _say(stretch: Stretch, words: tuple[Line, ...], turn: Turn) -> Say:
    speaker = None if stretch.silent else stretch.speaker
    say = lines.say(Purpose.STRETCH, speaker, words, turn, stretch.run)
    if stretch.silent or turn.housemates.another_is_on_call(speaker, stretch.area):
        return say._replace(named=stretch.named)
    # A phone that has gone out is in a pocket, among strangers.
    return say._replace(named=stretch.named, in_browser=True, on_phone=is_home(turn))


def _fixed_say(stretch: Stretch, key: str, voice: SpokenAt | None, turn: Turn) -> Say:
    return _reply(stretch, lambda book: book.lines[key], voice, turn)


def _reply(
    stretch: Stretch,
    pick: Callable[[Phrasebook], str],
    voice: SpokenAt | None,
    turn: Turn,
) -> Say:
    """Return a line, which is Assist's reply if the request was spoken."""
    if voice:
        is_hushed = stretch.silent and voice.speaker
        turn.reply = "" if is_hushed else pick(turn.phrasebooks.nearest(voice.language))
    say = _say(stretch, turn.lines(pick, stretch.language), turn)
    return say._replace(reply=voice is not None)


def _end(
    stretch: Stretch,
    reason: EndReason,
    closing: Say | None,
    turn: Turn,
    *,
    resume: bool,
) -> None:
    resume = resume and turn.settings.stretch_resume_media and is_home(turn)
    turn.emit(
        do.CancelSpeech(Purpose.STRETCH, stretch.run),
        do.ReleaseHolds(
            purpose=Purpose.STRETCH,
            run=stretch.run,
            manner=PutBack.FULLY if resume else PutBack.LEAVE_PAUSED,
            after=closing,
            taken=holds_of(stretch),
        ),
        do.FireEvent(EventType.STRETCH_ENDED, {"reason": reason.value}),
    )
    if stretch.notified:
        turn.emit(do.Dismiss(Purpose.STRETCH))
