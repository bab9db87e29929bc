"""A Store that tells of a failed write."""

from typing import Any

from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError


class CheckedStore(Store[dict[str, Any]]):
    """Raises `OSError` for a write that fails, which a plain Store only logs."""

    # Loading writes too, after a migration, and a full disk must not stop that.
    raises = False

    async def _async_write_data(self, data: dict[str, Any]) -> None:
        try:
            await super()._async_write_data(data)
        except WriteError as err:
            if self.raises:
                raise OSError(err) from err
            raise
