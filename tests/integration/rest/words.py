"""What a sick day says and shows."""

from html import unescape
import re

HOUR = 3600
GOT_IT = "Got it. Rest up."
SIP = "Sip some water."
CHECK_IN = "How are you feeling?"
NIGHT = {"quiet_start": "22:00:00", "quiet_end": "07:00:00"}
QUIET = "switch.aki_quiet_hours"


def times(speaker, text=SIP):
    """Return the hours into the test at which a line was heard."""
    return [line.at / HOUR for line in speaker.heard if line.text == text]


def shown(notification):
    """Return the lines of a notification as they read on the screen."""
    text = unescape(re.sub(r"\\(.)", r"\1", notification["message"]))
    return [line.strip(" \\") for line in text.splitlines() if line.strip()]


def recap(home):
    (notification,) = home.notifications
    return shown(notification)
