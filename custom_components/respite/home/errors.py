"""Our own errors, translated, and those of other integrations, contained."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
import voluptuous as vol

from ..const import DOMAIN

# A refused value is quoted back, and may be of any size.
_LONGEST_QUOTE = 100


def refusal(key: str, **placeholders: object) -> ServiceValidationError:
    """Return the error for a request that cannot be met."""
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={
            name: str(value)[:_LONGEST_QUOTE] for name, value in placeholders.items()
        },
    )


@contextmanager
def as_refusal(key: str, **placeholders: object) -> Iterator[None]:
    """Give a translated error in place of a validator's own."""
    try:
        yield
    except (vol.Invalid, ValueError, TypeError, OverflowError) as err:
        raise refusal(key, **placeholders) from err


@asynccontextmanager
async def contained(seconds: float) -> AsyncIterator[asyncio.Timeout]:
    """Make an ordinary error of another integration's hang, or its cancellation."""
    try:
        async with asyncio.timeout(seconds) as timeout:
            yield timeout
    except asyncio.CancelledError as err:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise HomeAssistantError("The call was cancelled") from err
