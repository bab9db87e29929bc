"""All the books on one device, and the order in which it is told things."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from ..effects import Manner
from . import account as accounts, pause as pauses, tracking
from .account import Account, Aspect, Hold, Kind, Seen
from .pause import Item, Move, Pause, Playback, PlayerSight
from .tracking import SCALES, Sight

# Owns the silence in which a wiped item is loaded and paused again.
_RELOAD = "reload"
_GONE = Sight(Seen.GONE)
_NO_PLAYER = PlayerSight(Playback.GONE)


@dataclass(frozen=True, slots=True)
class Device:
    """What we have changed on one entity, or may change."""

    accounts: Mapping[Aspect, Account] = field(default_factory=dict)
    pause: Pause | None = None

    def __bool__(self) -> bool:
        """Whether there is anything to keep."""
        return bool(self.accounts or self.pause)

    @property
    def owners(self) -> set[str]:
        """Everyone with a hold on it."""
        owners = {owner for book in self.accounts.values() for owner in book.holds}
        return (owners - {_RELOAD}).union(self.pause.holders if self.pause else ())


@dataclass(frozen=True, slots=True)
class View:
    """All that an entity shows now."""

    values: Mapping[Aspect, Sight]
    player: PlayerSight = _NO_PLAYER


@dataclass(frozen=True, slots=True)
class Claim:
    """What one routine wants of one entity."""

    holds: Mapping[Aspect, Hold] = field(default_factory=dict)
    pause: bool = False


@dataclass(frozen=True, slots=True)
class SetValue:
    """Send a value. A light that is switched on gets its `brightness` in that call."""

    aspect: Aspect
    value: float
    brightness: float | None = None


@dataclass(frozen=True, slots=True)
class Operate:
    """Pause, resume or reload a player."""

    move: Move
    item: Item | None = None


type Order = SetValue | Operate


def take(
    device: Device, view: View, now: datetime, *, owner: str, claim: Claim
) -> Device:
    """Add a routine's holds."""
    device = observe(device, view, now, decide=True)
    books = dict(device.accounts)
    for aspect, hold in claim.holds.items():
        book = books.get(aspect) or tracking.observe(
            Account(), SCALES[aspect], view.values.get(aspect, _GONE), now
        )
        if hold.kind is not Kind.URGENT or book.has(Kind.CAP):
            books[aspect] = accounts.take(book, owner, hold)
    pause = pauses.take(device.pause, owner, view.player) if claim.pause else None
    return Device(books, pause or device.pause)


def release(
    device: Device, view: View, now: datetime, *, owner: str, manner: Manner
) -> Device:
    """Take a routine's holds away."""
    device = observe(device, view, now, decide=True)
    books = {
        aspect: accounts.release(book, owner, now, gently=manner is Manner.GENTLY)
        for aspect, book in device.accounts.items()
    }
    resume = manner is Manner.FULLY
    pause = device.pause and pauses.release(device.pause, owner, now, resume=resume)
    return observe(Device(books, _with_silence(books, pause, view, now)), view, now)


def observe(
    device: Device, view: View, now: datetime, *, decide: bool = False
) -> Device:
    """Follow the entity, and close the books that are settled."""
    books = {
        aspect: tracking.observe(
            book, SCALES[aspect], _sight(device, aspect, view), now, decide=decide
        )
        for aspect, book in device.accounts.items()
    }
    if _was_dimmed_by_hand(device.accounts, books):
        books.pop(Aspect.POWER, None)
    pause = device.pause and pauses.observe(device.pause, view.player, now)
    if Aspect.VOLUME in books and not (pause and pause.gives_up_at):
        books[Aspect.VOLUME] = accounts.release(
            books[Aspect.VOLUME], _RELOAD, now, gently=False
        )
    return Device(
        {key: book for key, book in books.items() if not tracking.is_closed(book, now)},
        pause,
    )


def next_order(
    device: Device, view: View, now: datetime
) -> tuple[Device, Order] | None:
    """Return the next thing to tell it, noted as sent.

    A player is paused before its volume rises, and resumed after it is back.
    """
    pause = device.pause
    move = pause and pauses.move(pause, view.player)
    if pause and move is Move.PAUSE:
        return replace(device, pause=replace(pause, asked=True)), Operate(move)
    for aspect in Aspect:
        if (book := device.accounts.get(aspect)) is None:
            continue
        if (value := tracking.order(book, now)) is None:
            continue
        if aspect is Aspect.VOLUME and _would_blare(book, value, pause, view):
            continue
        books = {**device.accounts, aspect: tracking.sent(book, value, now)}
        brightness = None
        if aspect is Aspect.POWER and value and Aspect.BRIGHTNESS in books:
            books[Aspect.BRIGHTNESS] = lit = _light_up(books[Aspect.BRIGHTNESS], now)
            brightness = lit.told
        return replace(device, accounts=books), SetValue(aspect, value, brightness)
    if pause and move:
        return device, Operate(move, pause.item)
    return None


def conclude(device: Device, order: Order, *, done: bool | None) -> Device:
    """Note what came of an order. `None` means that the call hung."""
    if isinstance(order, SetValue):
        if done or (book := device.accounts.get(order.aspect)) is None:
            return device
        book = tracking.failed(book, may_have_arrived=done is None)
        return replace(device, accounts={**device.accounts, order.aspect: book})
    if (pause := device.pause) is None:
        return device
    if order.move is Move.PAUSE:
        return replace(device, pause=replace(pause, failed=done is False))
    # A routine that began during the call wants the player paused again.
    again = Pause(holders=pause.holders, was_playing=True)
    resumed = pause.holders and order.move is not Move.RELOAD_PAUSED
    return replace(device, pause=again if resumed else None)


def deadline(device: Device, now: datetime) -> datetime | None:
    """Return when it must be looked at again, even with no news."""
    moments = [tracking.deadline(book, now) for book in device.accounts.values()]
    moments.append(device.pause.gives_up_at if device.pause else None)
    return min(filter(None, moments), default=None)


def _sight(device: Device, aspect: Aspect, view: View) -> Sight:
    power = device.accounts.get(Aspect.POWER)
    # A light that is going off would be switched on again by a brightness.
    if aspect is Aspect.BRIGHTNESS and power and power.in_flight and not power.told:
        return Sight(Seen.OFF, in_use=False)
    return view.values.get(aspect, _GONE)


def _was_dimmed_by_hand(
    before: Mapping[Aspect, Account], after: Mapping[Aspect, Account]
) -> bool:
    """Whether a light that we switched on has become theirs."""
    old, new = before.get(Aspect.BRIGHTNESS), after.get(Aspect.BRIGHTNESS)
    return bool(old and new and old.told is not None and new.told is None)


def _light_up(book: Account, now: datetime) -> Account:
    """Choose the brightness for a light that is off, which shows none."""
    level = max(
        (hold.level for hold in book.holds.values() if hold.kind is Kind.RAISE),
        default=book.shown or 0,
    )
    level = min(level, book.limit or level)
    holds = {
        owner: Hold(Kind.SET, hold.level) if hold.kind is Kind.RAISE else hold
        for owner, hold in book.holds.items()
    }
    if not book.is_changed:
        book = replace(book, original=level, shown=level)
    return tracking.sent(replace(book, holds=holds, last_value=None), level, now)


def _would_blare(book: Account, value: float, pause: Pause | None, view: View) -> bool:
    """Whether this would turn up music that could not be paused."""
    return bool(
        pause
        and pause.holders
        and pause.failed
        and not pause.replaced
        and view.player.playback is Playback.PLAYING
        and value > (book.shown or 0)
    )


def _with_silence(
    books: dict[Aspect, Account], pause: Pause | None, view: View, now: datetime
) -> Pause | None:
    """Turn a player down for as long as it must play in order to be paused."""
    if pause and pause.item and pauses.move(pause, view.player) is Move.RELOAD_PAUSED:
        book = books.get(Aspect.VOLUME) or tracking.observe(
            Account(), SCALES[Aspect.VOLUME], view.values.get(Aspect.VOLUME, _GONE), now
        )
        books[Aspect.VOLUME] = accounts.take(book, _RELOAD, Hold(Kind.SET, 0))
    return pause
