"""All the books on one device, and the order in which it is told things."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from ..effects import PutBack
from . import account as accounts, night, pause as pauses, tracking
from .account import TOLERANCES, Account, Aspect, LastSeen, ShownValue
from .hold import Hold, HoldKind
from .pause import MediaItem, PauseAccount, Playback, PlayerMove, ShownPlayer
from .tracking import CallOutcome

FULL_BRIGHTNESS = 255

# Owns the silence in which a wiped item is loaded and paused again.
_RELOAD = "reload"
_GONE = ShownValue(LastSeen.GONE)
_NO_PLAYER = ShownPlayer(Playback.GONE)

type Books = dict[Aspect, Account]


@dataclass(frozen=True, slots=True)
class HeldDevice:
    """What we have changed on one entity, or may change."""

    accounts: Mapping[Aspect, Account] = field(default_factory=dict)
    pause: PauseAccount | None = None

    def __bool__(self) -> bool:
        """Whether there is anything to keep."""
        return bool(self.accounts or self.pause)

    @property
    def owners(self) -> set[str]:
        """Everyone who holds it, or owes it a value."""
        books = self.accounts.values()
        keys = {key for b in books for key in (*b.holds, b.debtor) if key}
        owners = set(map(night.owner_of, keys))
        return (owners - {_RELOAD}).union(self.pause.holders if self.pause else ())


@dataclass(frozen=True, slots=True)
class ShownDevice:
    """All that an entity shows now."""

    values: Mapping[Aspect, ShownValue]
    player: ShownPlayer = _NO_PLAYER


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
    original: float | None
    brightness: float | None = None


@dataclass(frozen=True, slots=True)
class MovePlayer:
    """Refresh, pause, resume or reload a player."""

    move: PlayerMove
    item: MediaItem | None = None


type Order = SetValue | MovePlayer


def take(
    device: HeldDevice, view: ShownDevice, now: datetime, *, owner: str, claim: Claim
) -> HeldDevice:
    """Add a routine's holds."""
    device = observe(device, view, now)
    books = dict(device.accounts)
    for aspect, hold in claim.holds.items():
        books[aspect] = accounts.take(
            _open(device, aspect, view, now), owner, hold, now
        )
    pause = pauses.take(device.pause, owner, view.player) if claim.pause else None
    return HeldDevice(_still_open(books, now), pause or device.pause)


def release(
    device: HeldDevice, view: ShownDevice, now: datetime, *, owner: str, manner: PutBack
) -> HeldDevice:
    """Take a routine's holds away."""
    device = observe(device, view, now)
    books = {
        aspect: accounts.release(book, owner, now, gently=manner is PutBack.GENTLY)
        for aspect, book in device.accounts.items()
    }
    resume = manner is PutBack.FULLY
    pause = device.pause and pauses.release(device.pause, owner, now, resume=resume)
    move = pause and pauses.move(pause, view.player, now)
    if pause and pause.item and move is PlayerMove.RELOAD_PAUSED:
        # It has to play for a moment in order to be paused.
        volume = _open(HeldDevice(books), Aspect.VOLUME, view, now)
        books[Aspect.VOLUME] = accounts.take(
            volume, _RELOAD, Hold(HoldKind.SET, 0), now
        )
    return observe(HeldDevice(books, pause), view, now)


def observe(device: HeldDevice, view: ShownDevice, now: datetime) -> HeldDevice:
    """Follow the entity, and close the books that are settled."""
    books = {
        aspect: accounts.observe(
            book, TOLERANCES[aspect], _sight(device, aspect, view), now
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
    return HeldDevice(_still_open(books, now), pause)


def reopen(device: HeldDevice) -> HeldDevice:
    """Take up books that were saved. A call that they note may never have left."""
    pause = device.pause
    if pause and pause.asked and pause.rests_as is None and not pause.replaced:
        return replace(device, pause=replace(pause, failed=True))
    return device


def heard_from(device: HeldDevice, now: datetime) -> HeldDevice:
    """Note a sign of life, which is worth another try at putting it back."""
    books = {
        aspect: replace(book, track=tracking.heard_from(book.track, now))
        for aspect, book in device.accounts.items()
        if not book.is_held
    }
    return replace(device, accounts={**device.accounts, **books})


def try_again(device: HeldDevice, view: ShownDevice, now: datetime) -> HeldDevice:
    """Start afresh on the values that it has failed to take back."""
    books = {
        aspect: replace(book, track=tracking.try_again(book.track, now))
        for aspect, book in device.accounts.items()
        if not book.holds
    }
    return observe(replace(device, accounts={**device.accounts, **books}), view, now)


def run_out(device: HeldDevice, owner: str, ended: datetime) -> HeldDevice:
    """Release holds gently, as of a moment in what is or may be the owner's night."""
    books = {
        aspect: accounts.release_for_the_night(book, owner, ended)
        if aspect is Aspect.BRIGHTNESS
        else accounts.release(book, owner, ended, gently=True)
        for aspect, book in device.accounts.items()
    }
    return replace(device, accounts=books)


def release_at_night(
    device: HeldDevice, view: ShownDevice, now: datetime, *, owner: str
) -> HeldDevice:
    """Take a routine's holds away gently, during its owner's quiet hours."""
    return observe(run_out(observe(device, view, now), owner, now), view, now)


def end_night(device: HeldDevice, owner: str, now: datetime) -> HeldDevice:
    """Stop keeping a lamp dim for an owner's night."""
    books = {k: accounts.end_night(b, owner, now) for k, b in device.accounts.items()}
    return replace(device, accounts=books)


def next_order(
    device: HeldDevice, view: ShownDevice, now: datetime, quiet: Container[str] = ()
) -> tuple[HeldDevice, Order] | None:
    """Return the next thing to tell it, noted as sent.

    A player is paused before its volume rises, and resumed after it is back. What an
    owner owes is not raised while they are `quiet`.
    """
    pause = device.pause
    move = pause and pauses.move(pause, view.player, now)
    if move is PlayerMove.REFRESH:
        return device, MovePlayer(move)
    if pause and move is PlayerMove.PAUSE:
        return replace(device, pause=replace(pause, asked=True)), MovePlayer(move)
    for aspect in Aspect:
        book = device.accounts.get(aspect)
        if book is None or (value := accounts.order(book, now)) is None:
            continue
        if night.is_in_doubt(book.holds, quiet):
            continue
        owed = book.debtor and not book.is_held and value > (book.track.shown or 0)
        if (owed and book.debtor in quiet) or _must_wait(device, aspect, value, view):
            continue
        books = {**device.accounts, aspect: accounts.send(book, value, now)}
        brightness = None
        if aspect is Aspect.POWER and value and Aspect.BRIGHTNESS in books:
            books[Aspect.BRIGHTNESS] = lit = _light_up(books[Aspect.BRIGHTNESS], now)
            brightness = lit.track.told
        original = None if book.guessed else book.original
        order = SetValue(aspect, value, original, brightness)
        return replace(device, accounts=books), order
    if move is PlayerMove.PLAY and _is_stuck_loud(device):
        return None
    return (device, MovePlayer(move, pause.item)) if pause and move else None


def could_be_undone(saved: HeldDevice, order: Order) -> bool:
    """Whether the saved books would do to put the device back after an order."""
    if isinstance(order, MovePlayer):
        asked = bool(saved.pause and saved.pause.asked)
        return asked or order.move is not PlayerMove.PAUSE
    told = book.track.told if (book := saved.accounts.get(order.aspect)) else None
    return order.value in (order.original, told)


def still_stands(device: HeldDevice, order: Order) -> bool:
    """Whether an order is still wanted after the time that it took to save it."""
    if isinstance(order, MovePlayer):
        return device.pause is not None
    book = device.accounts.get(order.aspect)
    return book is not None and accounts.goal(book) == order.value


def conclude(
    device: HeldDevice, order: Order, outcome: CallOutcome, now: datetime
) -> HeldDevice:
    """Note what came of an order."""
    if isinstance(order, SetValue):
        sent = {order.aspect, Aspect.BRIGHTNESS} if order.brightness else {order.aspect}
        books = {
            aspect: replace(book, track=tracking.conclude(book.track, outcome))
            for aspect, book in device.accounts.items()
            if aspect in sent and book.track.in_flight
        }
        return replace(device, accounts={**device.accounts, **books})
    pause = device.pause and pauses.conclude(device.pause, order.move, outcome, now)
    return replace(device, pause=pause)


def deadline(device: HeldDevice, view: ShownDevice, now: datetime) -> datetime | None:
    """Return when it must be looked at again, even with no news."""
    moments = [accounts.deadline(book, now) for book in device.accounts.values()]
    if device.pause:
        moments.append(pauses.deadline(device.pause, view.player, now))
    return min(filter(None, moments), default=None)


def _open(
    device: HeldDevice, aspect: Aspect, view: ShownDevice, now: datetime
) -> Account:
    return device.accounts.get(aspect) or accounts.observe(
        Account(), TOLERANCES[aspect], _sight(device, aspect, view), now
    )


def _still_open(books: Books, now: datetime) -> Books:
    return {k: book for k, book in books.items() if not accounts.is_closed(book, now)}


def _sight(device: HeldDevice, aspect: Aspect, view: ShownDevice) -> ShownValue:
    power = device.accounts.get(Aspect.POWER)
    going_off = power and power.track.in_flight and not power.track.in_flight[-1]
    # A brightness would switch it on again.
    if aspect is Aspect.BRIGHTNESS and going_off:
        return ShownValue(LastSeen.OFF, in_use=False)
    return view.values.get(aspect, _GONE)


def _must_wait(
    device: HeldDevice, aspect: Aspect, value: float, view: ShownDevice
) -> bool:
    if aspect is Aspect.POWER:
        # If the light turns out to have been dimmed by hand, it stays on.
        brightness = device.accounts.get(Aspect.BRIGHTNESS)
        return bool(not value and brightness and brightness.track.doubtful)
    if aspect is not Aspect.VOLUME:
        return False
    # Music is not turned up for a stretch until it is seen to have stopped.
    book, player = device.accounts[aspect], view.player
    return player.volume_is_borrowed or (
        player.playback is Playback.PLAYING
        and not player.only_speech
        and book.has(HoldKind.SET)
        and not book.has(HoldKind.URGENT)
        and value > (book.track.shown or 0)
    )


def _is_stuck_loud(device: HeldDevice) -> bool:
    """Whether a player that we turned up has refused to be turned down again."""
    book = device.accounts.get(Aspect.VOLUME)
    if book is None or book.original is None or not book.track.missed:
        return False
    return (book.track.shown or 0) > book.original


def _was_dimmed_by_hand(before: Mapping[Aspect, Account], after: Books) -> bool:
    """Whether a light that we switched on has become theirs."""
    old, new = before.get(Aspect.BRIGHTNESS), after.get(Aspect.BRIGHTNESS)
    return bool(old and new and old.track.told is not None and new.track.told is None)


def _light_up(book: Account, now: datetime) -> Account:
    """Choose the brightness for a light that is off, which shows none."""
    holds = {
        owner: Hold(HoldKind.SET, hold.level) if hold.kind is HoldKind.RAISE else hold
        for owner, hold in book.holds.items()
    }
    levels = [hold.level for hold in holds.values() if hold.kind is HoldKind.SET]
    level = max(levels, default=FULL_BRIGHTNESS)
    # It may come on at any brightness, and fade from there.
    track = replace(book.track, latest=None, span=(0, FULL_BRIGHTNESS))
    book = replace(book, holds=holds, track=track)
    if book.original is None:
        book = replace(book, original=level, guessed=True)
    return accounts.send(book, min(level, book.limit or level), now)
