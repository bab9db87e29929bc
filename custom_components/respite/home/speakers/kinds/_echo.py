"""What both integrations for an Echo share. It plays no address, and reads text."""

from textwrap import wrap
from xml.sax.saxutils import escape

from . import PlayerKind

# Clients of Amazon's service refuse a longer text.
_LONGEST = 250

ECHO = PlayerKind(plays_clips=False, group_models=("Speaker Group",))


def as_ssml(text: str) -> list[str]:
    """Return a line in pieces. Amazon reads each as the inside of `<speak>`."""
    return [escape(piece) for piece in wrap(text, _LONGEST)]
