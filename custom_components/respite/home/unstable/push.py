"""Learning that the companion app's push was refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
import logging

from homeassistant.exceptions import HomeAssistantError

_PUSH_LOGGER = "homeassistant.components.mobile_app.notify"
_PUSH_REFUSALS = ContextVar[list[logging.LogRecord]]("respite_push_refusals")


@contextmanager
def raising_if_push_refused() -> Iterator[None]:
    """Raise for a push that fails, which the companion app's action only logs."""
    logging.getLogger(_PUSH_LOGGER).addFilter(_note_refused_push)
    refusals: list[logging.LogRecord] = []
    with _PUSH_REFUSALS.set(refusals):
        yield
    if refusals:
        raise HomeAssistantError("The push was refused")


def _note_refused_push(record: logging.LogRecord) -> bool:
    refusals = _PUSH_REFUSALS.get(None)
    if refusals is not None and record.levelno >= logging.WARNING:
        refusals.append(record)
    return True
