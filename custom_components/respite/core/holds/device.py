"""The held values and the pause of one device, and the order of its calls."""

from collections.abc import Callable, Mapping
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from ..effects import PutBack
from . import observing, pause as pauses, tracking, value as values
from .hold import Hold, HoldKind, owner_of_key
from .observing import OFF, UNAVAILABLE, ValueReport
from .pause import MediaItem, Pause, Playback, PlayerMove, PlayerReport
from .tracking import CallOutcome, Tolerance
from .value import HeldValue, Quiet

FULL_BRIGHTNESS = 255

# Owns the silence in which a wiped item is loaded and paused again.
_RELOAD = "reload"


class Aspect(StrEnum):
    """Which value of a device. Values are raw, in the device's own units."""

    POWER = auto()
    BRIGHTNESS = auto()
    VOLUME = auto()
    SPEECH_RATE = auto()


TOLERANCES = {
    Aspect.POWER: Tolerance(),
    Aspect.BRIGHTNESS: Tolerance(jitter=2, amendment=8, rounding=32, fades=True),
    Aspect.VOLUME: Tolerance(jitter=0.005, amendment=0.018, rounding=0.07),
    Aspect.SPEECH_RATE: Tolerance(),
}


class HeldDevice(NamedTuple):
    """What we have changed on one entity, or may change."""

    values: Mapping[Aspect, HeldValue] = {}
    pause: Pause | None = None

    def __bool__(self) -> bool:
        """Whether there is anything to keep."""
        return bool(self.values or self.pause)

    @property
    def owners(self) -> set[str]:
        """Everyone who holds it, or has yet to put it back."""
        keys = {k for v in self.values.values() for k in (*v.holds, v.lowered_by) if k}
        owners = set(map(owner_of_key, keys))
        return (owners - {_RELOAD}).union(self.pause.holders if self.pause else ())

    @property
    def has_missed_a_call(self) -> bool:
        """Whether a value that it was sent seems not to have arrived."""
        return any(held.track.missed for held in self.values.values())


class DeviceReport(NamedTuple):
    """All that an entity reports now."""

    values: Mapping[Aspect, ValueReport] = {}
    player: PlayerReport = PlayerReport(Playback.GONE)


class Claim(NamedTuple):
    """What one routine wants of one entity."""

    holds: Mapping[Aspect, Hold] = {}
    pause: bool = False


class SetValue(NamedTuple):
    """Send a value. A light that is switched on gets its `brightness` in that call."""

    aspect: Aspect
    value: float
    original: float | None
    brightness: float | None = None


class MovePlayer(NamedTuple):
    """Refresh, pause, resume or reload a player."""

    move: PlayerMove
    item: MediaItem | None = None


type Values = Mapping[Aspect, HeldValue]
type Order = SetValue | MovePlayer


def take(
    device: HeldDevice, report: DeviceReport, now: datetime, *, owner: str, claim: Claim
) -> HeldDevice:
    """Add a routine's holds."""
    device = observe(device, report, now)
    taken = {
        aspect: values.take(_open(device, aspect, report, now), owner, hold, now)
        for aspect, hold in claim.holds.items()
    }
    pause = device.pause
    if claim.pause:
        pause = _unless_done(pauses.take(pause, owner, report.player))
    return HeldDevice(_unfinished({**device.values, **taken}, now), pause)


def release(
    device: HeldDevice,
    report: DeviceReport,
    now: datetime,
    *,
    owner: str,
    manner: PutBack,
) -> HeldDevice:
    """Take a routine's holds away."""
    device = observe(device, report, now)
    if manner is PutBack.GENTLY:
        device = _each(device, lambda v: values.run_out(v, owner, now, night=False))
    else:
        device = _each(device, lambda v: values.release(v, owner, now))
    if pause := device.pause:
        pause = pauses.release(pause, owner, now, resume=manner is PutBack.FULLY)
        pause = pauses.observe(pause, report.player, now)
        device = device._replace(pause=_unless_done(pause))
    if pause and pauses.move(pause, report.player, now) is PlayerMove.RELOAD_PAUSED:
        # It has to play for a moment in order to be paused.
        volume = _open(device, Aspect.VOLUME, report, now)
        volume = values.take(volume, _RELOAD, Hold(HoldKind.SET, 0), now)
        device = device._replace(values={**device.values, Aspect.VOLUME: volume})
    return observe(device, report, now)


def run_out_at_night(device: HeldDevice, owner: str, ended: datetime) -> HeldDevice:
    """Let holds run out at a moment in what is or may be their owner's night."""
    left = {
        aspect: values.run_out(held, owner, ended, night=aspect is Aspect.BRIGHTNESS)
        for aspect, held in device.values.items()
    }
    return device._replace(values=left)


def release_at_night(
    device: HeldDevice, report: DeviceReport, now: datetime, *, owner: str
) -> HeldDevice:
    """Take a routine's holds away gently, during its owner's quiet hours."""
    device = run_out_at_night(observe(device, report, now), owner, now)
    return observe(device, report, now)


def overwrite(
    device: HeldDevice, report: DeviceReport, now: datetime, *, owner: str
) -> HeldDevice:
    """Note what speech is about to wipe from a player that cannot announce."""
    return device._replace(pause=pauses.overwrite(device.pause, owner, report.player))


def end_night(device: HeldDevice, owner: str, now: datetime) -> HeldDevice:
    """Stop keeping a lamp dim for an owner's night."""
    return _each(device, lambda held: values.end_night(held, owner, now))


def observe(device: HeldDevice, report: DeviceReport, now: datetime) -> HeldDevice:
    """Follow the entity, and drop what is done."""
    found = {
        aspect: _observe(held, device, aspect, report, now)
        for aspect, held in device.values.items()
    }
    if _was_dimmed_by_user(device.values, found):
        found.pop(Aspect.POWER, None)
    if pause := device.pause:
        pause = _unless_done(pauses.observe(pause, report.player, now))
    if Aspect.VOLUME in found and not (pause and pause.gives_up_at):
        found[Aspect.VOLUME] = values.release(found[Aspect.VOLUME], _RELOAD, now)
    return HeldDevice(_unfinished(found, now), pause)


def reopen(device: HeldDevice, report: DeviceReport, now: datetime) -> HeldDevice:
    """Take up one that was saved."""
    pause = device.pause and pauses.reopen(device.pause)
    return heard_from(device._replace(pause=pause), report, now)


def heard_from(device: HeldDevice, report: DeviceReport, now: datetime) -> HeldDevice:
    """Follow a sign of life, which is worth another try at putting it back."""
    return _each(
        observe(device, report, now),
        lambda v: v if v.is_held else v.with_track(tracking.heard_from(v.track, now)),
    )


def try_again(device: HeldDevice, report: DeviceReport, now: datetime) -> HeldDevice:
    """Start afresh on the values that it has failed to take back."""
    device = _each(
        device,
        lambda v: v if v.holds else v.with_track(tracking.try_again(v.track, now)),
    )
    return observe(device, report, now)


def next_order(
    device: HeldDevice, report: DeviceReport, now: datetime, quiet: Quiet
) -> tuple[HeldDevice, Order] | None:
    """Return the next call to make, and the device with that noted as sent.

    A player is paused before its volume rises, and resumed after it is back.
    """
    pause = device.pause
    move = pauses.move(pause, report.player, now) if pause else None
    if move is PlayerMove.REFRESH:
        return device, MovePlayer(move)
    if pause and move is PlayerMove.PAUSE:
        pause = pause.after(pauses.Event.PAUSE_SENT)
        return device._replace(pause=pause), MovePlayer(move)
    for aspect in Aspect:
        held = device.values.get(aspect)
        value = values.to_send(held, quiet, now) if held else None
        if held is None or value is None or _must_wait(device, aspect, value, report):
            continue
        noted, brightness = (
            {**device.values, aspect: values.send(held, value, now)},
            None,
        )
        if aspect is Aspect.POWER and value and Aspect.BRIGHTNESS in noted:
            noted[Aspect.BRIGHTNESS] = lit = _light_up(noted[Aspect.BRIGHTNESS], now)
            brightness = lit.track.last_sent
        original = None if held.guessed else held.original
        order = SetValue(aspect, value, original, brightness)
        return device._replace(values=noted), order
    if move is PlayerMove.PLAY and _is_stuck_loud(device):
        return None
    return (device, MovePlayer(move, pause.item)) if pause and move else None


def could_be_undone(saved: HeldDevice, order: Order) -> bool:
    """Whether what is on disk would do to put the device back after an order."""
    if isinstance(order, MovePlayer):
        unsent = (pauses.State.REFRESHING, pauses.State.PLAYING)
        is_noted = saved.pause is not None and saved.pause.state not in unsent
        return is_noted or order.move is not PlayerMove.PAUSE
    held = saved.values.get(order.aspect)
    return order.value in (order.original, held.track.last_sent if held else None)


def is_still_wanted(device: HeldDevice, order: Order) -> bool:
    """Whether an order stands after the time that it took to save it."""
    if isinstance(order, MovePlayer):
        return device.pause is not None
    held = device.values.get(order.aspect)
    return held is not None and held.goal == order.value


def note_outcome(
    device: HeldDevice, order: Order, outcome: CallOutcome, now: datetime
) -> HeldDevice:
    """Note what came of an order."""
    if isinstance(order, SetValue):
        sent = {order.aspect, Aspect.BRIGHTNESS} if order.brightness else {order.aspect}
        noted = {
            aspect: held.with_track(tracking.note_outcome(held.track, outcome))
            for aspect, held in device.values.items()
            if aspect in sent
        }
        return device._replace(values={**device.values, **noted})
    if pause := device.pause:
        pause = _unless_done(pauses.note_outcome(pause, order.move, outcome, now))
    return device._replace(pause=pause)


def deadline(
    device: HeldDevice, report: DeviceReport, now: datetime
) -> datetime | None:
    """Return when it must be looked at again, even with no news."""
    moments = [values.deadline(held, now) for held in device.values.values()]
    if device.pause:
        moments.append(pauses.deadline(device.pause, report.player, now))
    return min(filter(None, moments), default=None)


def _each(device: HeldDevice, change: Callable[[HeldValue], HeldValue]) -> HeldDevice:
    return HeldDevice({k: change(v) for k, v in device.values.items()}, device.pause)


def _open(
    device: HeldDevice, aspect: Aspect, report: DeviceReport, now: datetime
) -> HeldValue:
    untouched = HeldValue(values.State.UNTOUCHED)
    return device.values.get(aspect) or _observe(untouched, device, aspect, report, now)


def _observe(
    held: HeldValue,
    device: HeldDevice,
    aspect: Aspect,
    report: DeviceReport,
    now: datetime,
) -> HeldValue:
    its_own = report.values.get(aspect, UNAVAILABLE)
    power = device.values.get(Aspect.POWER)
    # A brightness would switch on again a light that is being switched off.
    if aspect is Aspect.BRIGHTNESS and power and power.track.in_flight[-1:] == (0,):
        its_own = OFF
    return observing.observe(held, TOLERANCES[aspect], its_own, now)


def _unfinished(found: Values, now: datetime) -> Values:
    return {
        aspect: held
        for aspect, held in found.items()
        if values.finish(held, now).state is not values.State.DONE
    }


def _unless_done(pause: Pause) -> Pause | None:
    return None if pause.state is pauses.State.DONE else pause


def _must_wait(
    device: HeldDevice, aspect: Aspect, value: float, report: DeviceReport
) -> bool:
    if aspect is Aspect.POWER:
        # If the light turns out to have been dimmed by the user, it stays on.
        brightness = device.values.get(Aspect.BRIGHTNESS)
        return bool(not value and brightness and brightness.track.uncertain)
    if aspect is not Aspect.VOLUME:
        return False
    # Music is not turned up for a stretch until it is seen to have stopped.
    held = device.values[aspect]
    return report.player.volume_is_borrowed or (
        report.player.plays_music
        and held.has(HoldKind.SET)
        and not held.has(HoldKind.URGENT)
        and value > (held.track.reported or 0)
    )


def _is_stuck_loud(device: HeldDevice) -> bool:
    """Whether a player that we turned up has refused to be turned down again."""
    held = device.values.get(Aspect.VOLUME)
    if held is None or held.original is None or not held.track.missed:
        return False
    return (held.track.reported or 0) > held.original


def _was_dimmed_by_user(before: Values, after: Values) -> bool:
    """Whether a light that we switched on has become theirs."""
    old, new = before.get(Aspect.BRIGHTNESS), after.get(Aspect.BRIGHTNESS)
    if old is None or new is None:
        return False
    return old.track.last_sent is not None and new.track.last_sent is None


def _light_up(held: HeldValue, now: datetime) -> HeldValue:
    """Choose the brightness for a light that is off, which reports none."""
    holds = {
        owner: Hold(HoldKind.SET, hold.level) if hold.kind is HoldKind.RAISE else hold
        for owner, hold in held.holds.items()
    }
    levels = [hold.level for hold in holds.values() if hold.kind is HoldKind.SET]
    level = max(levels, default=FULL_BRIGHTNESS)
    held = held._replace(holds=holds)
    if held.original is None:
        held = held._replace(original=level, guessed=True)
    held = values.send(held, min(level, held.limit or level), now)
    # It may come on at any brightness, and fade from there.
    window = held.track.window and held.track.window._replace(span=(0, FULL_BRIGHTNESS))
    return held.with_track(held.track._replace(latest=None, window=window))
