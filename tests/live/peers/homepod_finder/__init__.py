"""Tells apple_tv where the HomePod is, in place of mDNS. The rest of pyatv is real."""

from ipaddress import IPv4Address

from homeassistant.components import apple_tv
from homeassistant.components.apple_tv import config_flow
from pyatv.conf import AppleTV, ManualService
from pyatv.const import PairingRequirement, Protocol

# No encryption, and no metadata.
PROPERTIES = {"am": "AudioAccessory5,1", "et": "0"}


async def async_setup(hass, config):
    homepod = config["homepod_finder"]

    async def scan(*_, **__):
        found = AppleTV(IPv4Address(homepod["host"]), homepod["name"])
        service = ManualService(
            "AABBCCDDEEFF",
            Protocol.RAOP,
            homepod["port"],
            PROPERTIES,
            pairing_requirement=PairingRequirement.NotNeeded,
        )
        found.add_service(service)
        return [found]

    apple_tv.scan = config_flow.scan = scan
    # apple_tv depends on it, and setting it up would start discovery.
    hass.config.components.add("zeroconf")
    return True
