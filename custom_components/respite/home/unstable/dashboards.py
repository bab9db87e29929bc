"""The dashboards' resources."""

from homeassistant.core import HomeAssistant


async def async_list_resource(hass: HomeAssistant, path: str, url: str | None) -> None:
    """Leave one address, or none, as a path's dashboard resource. It may raise."""
    lovelace = hass.data["lovelace"]
    # Those in YAML are their owner's.
    if lovelace.resource_mode != "storage":
        return
    resources = lovelace.resources
    await resources.async_get_info()  # This loads them.
    ours = [r for r in resources.async_items() if r["url"].split("?")[0] == path]
    if [resource["url"] for resource in ours] == [url]:
        return
    for resource in ours:
        await resources.async_delete_item(resource["id"])
    if url:
        await resources.async_create_item({"res_type": "module", "url": url})
