"""Keeping people's text as text in places that would read it as something else."""

import re

_INLINE_MARKUP = re.compile(
    r"""
      [\\`*_\[\]<>&~|@]
    | :(?=//)     # a link
    | (?<=www)\.  # a link
    """,
    re.VERBOSE | re.IGNORECASE,
)
# A heading, a rule, a table or a list.
_BLOCK_MARKUP = re.compile(r"^(?:[#=:+-]|\d+[.)](?!\S))")

_INVISIBLE = "\N{WORD JOINER}"
# The companion apps obey messages such as `command_dnd` and `TTS`.
_PHONE_COMMAND = re.compile(r"[a-z]+_\w+|TTS", re.ASCII | re.IGNORECASE)
_HTML_OPENER = re.compile(r"<(?=[a-z/!?])|&(?=#\w|\w+;)", re.IGNORECASE)
_SSML_TAG = re.compile(r"<(?=[a-z/!?])([^<>]*)>?", re.IGNORECASE)


def as_markdown(text: str) -> str:
    """Return Markdown that shows exactly this text."""
    return "  \n".join(map(_escape_line, text.splitlines()))


def for_companion_app(text: str) -> str:
    """Return text that the app will neither obey nor render as HTML."""
    if _PHONE_COMMAND.fullmatch(text):
        return _INVISIBLE + text
    return _HTML_OPENER.sub(rf"\g<0>{_INVISIBLE}", text)


def for_speech_engine(text: str) -> str:
    """Return text with no markup. Most engines would read an escape aloud."""
    return _SSML_TAG.sub(r" \1 ", text)


def _escape_line(line: str) -> str:
    line = _INLINE_MARKUP.sub(r"\\\g<0>", line.strip())
    return _BLOCK_MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", line)
