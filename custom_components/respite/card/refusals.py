"""Answering a websocket command that is refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.exceptions import ServiceValidationError


@contextmanager
def answering_refusals(
    connection: ActiveConnection, msg: dict[str, Any]
) -> Iterator[None]:
    """Answer with the error. Left to Home Assistant, it would be logged too."""
    try:
        yield
    except ServiceValidationError as err:
        connection.send_error(
            msg["id"],
            "service_validation_error",
            str(err),
            translation_key=err.translation_key,
            translation_domain=err.translation_domain,
            translation_placeholders=err.translation_placeholders,
        )
