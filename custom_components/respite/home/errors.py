"""Translated errors."""

from homeassistant.exceptions import ServiceValidationError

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
