"""Keeping people's text as text in places that would read it as something else."""

import re

_MARKDOWN = re.compile(
    r"""
      [\\`*_\[\]<>&~|#@]
    | :(?=//)                       # a link
    | (?<=www)\.                    # a link
    | (?<![^\n ])[-+=](?![^ \n=-])  # a list, a rule or a heading's underline
    | (?<=\d)[.)](?=\ )             # a numbered list
    """,
    re.VERBOSE,
)
_INVISIBLE = "\N{WORD JOINER}"
# The companion apps obey messages such as `command_dnd` and `TTS`.
_PHONE_COMMAND = re.compile(r"\w+_\w+|TTS", re.ASCII)
_HTML_OPENER = re.compile(r"[<&](?=\S)")


def as_markdown(text: str) -> str:
    """Return Markdown that shows exactly this text."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", text)
    return "  \n".join(line.strip() for line in escaped.splitlines())


def for_companion_app(text: str) -> str:
    """Return text that the app will neither obey nor render as HTML."""
    if _PHONE_COMMAND.fullmatch(text):
        return _INVISIBLE + text
    return _HTML_OPENER.sub(rf"\g<0>{_INVISIBLE}", text)
