"""The named values of the public contract."""

from enum import StrEnum, auto

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class Presence(StrEnum):
    """Whether the person is at their desk."""

    PRESENT = auto()
    UNCERTAIN = auto()
    AWAY = auto()


class Status(StrEnum):
    """Why no sit reminder is being sent at this moment."""

    COUNTING = auto()
    WAITING_FOR_BREAKPOINT = auto()
    MEETING = auto()
    AWAY = auto()
    UNCERTAIN = auto()
    SNOOZED = auto()
    PAUSED = auto()
    DAY_OFF = auto()
    OFF_HOURS = auto()
    QUIET = auto()
    STRETCHING = auto()
    UNANSWERED = auto()
    NO_SIGNAL = auto()
    OFF = auto()


class WorkState(StrEnum):
    """What the person is doing. `AUTO` leaves it to their signals."""

    AUTO = auto()
    NORMAL = auto()
    FOCUS = auto()
    MEETING = auto()
    STUDY = auto()
    CASUAL = auto()


class Profile(StrEnum):
    """A rhythm of reminders."""

    BALANCED = auto()
    FOCUS = auto()
    STUDY = auto()
    GENTLE = auto()
    CUSTOM = auto()


class Tone(StrEnum):
    """How reminders are worded."""

    NEUTRAL = auto()
    PROFESSIONAL = auto()
    PLAYFUL = auto()


class Level(StrEnum):
    """How clear a reminder is."""

    SOFT = auto()
    STANDARD = auto()
    FIRM = auto()


class Nudge(StrEnum):
    """A small reminder that asks for no break."""

    EYES = auto()
    WATER = auto()
    SIT_DOWN = auto()


class Category(StrEnum):
    """A family of reminder lines."""

    MINIMAL = auto()
    FRIENDLY = auto()
    ACTION = auto()
    CUTE = auto()
    INFORMATIVE = auto()
    FIRM = auto()
    BEFORE_MEETING = auto()
    AFTER_MEETING = auto()
    RAISE_DESK = auto()
    OWN = auto()


class Channel(StrEnum):
    """How a reminder reaches the person."""

    SPEECH = auto()
    SILENT = auto()
    BOTH = auto()
    ASK = auto()


class SipChannel(StrEnum):
    """How a sick day suggests water."""

    SPEECH = auto()
    PHONE = auto()
    OFF = auto()


class Routine(StrEnum):
    """A built-in stretch."""

    STANDING = auto()
    SEATED = auto()
    QUICK = auto()
    MIXED = auto()


class EndReason(StrEnum):
    """Why a stretch ended."""

    FINISHED = auto()
    STOPPED = auto()
    CALL = auto()


class Button(StrEnum):
    """A button on a notification."""

    STRETCH = auto()
    SNOOZE = auto()
    DONE = auto()
    SKIP = auto()
    STOP = auto()
    PAUSE = auto()
    RESUME = auto()
    YES = auto()
    MORE = auto()


class EventType(StrEnum):
    """The `type` of a `respite_event`."""

    STRETCH_STARTED = auto()
    STRETCH_CUE = auto()
    STRETCH_ENDED = auto()
    REMINDER = auto()
    BREAK = auto()
    NUDGE = auto()


class RestEventType(StrEnum):
    """The `type` of a `respite_rest_event`."""

    STARTED = auto()
    HYDRATION = auto()
    ENDED = auto()
