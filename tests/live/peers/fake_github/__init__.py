"""A custom component that sends aiohttp's requests for any other host to a mock."""

from aiohttp import ClientSession
from yarl import URL


async def async_setup(hass, config):
    mock = URL(config["fake_github"]["url"])
    send = ClientSession._request  # noqa: SLF001

    # The Marketplace names four hosts, and more for China. This way none is missed.
    def redirect(session, method, address, **options):
        url = URL(address)
        if url.host != mock.host:
            url = mock.with_path(f"/{url.host}{url.path}").with_query(url.query)
        return send(session, method, url, **options)

    ClientSession._request = redirect  # noqa: SLF001
    return True
