"""Cast devices on loopback, which `cast` finds as known hosts, without mDNS.

Their ports are fixed by the protocol, so each has a loopback address of its own.
"""

from datetime import UTC, datetime, timedelta
from functools import partial
import random
import ssl

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from .cast_receiver import Receiver

CAST_PORT = 8009
SETUP_PORT = 8443


class CastNetwork:
    """Devices and groups. Add them all before `add_to`: hosts are polled slowly."""

    def __init__(self, background, folder):
        self._background = background
        self._tls = _self_signed(folder / "cast.pem")
        # Test runs that share the machine's loopback must not meet.
        self._subnet = f"127.{random.randrange(1, 255)}.{random.randrange(255)}"
        self._hosts = {}
        self._group_ports = {}

    def add_device(self, name, *, has_display=False):
        """Start a speaker, or a display such as a Nest Hub."""
        device = Receiver(self._background, name, has_display=has_display)
        host = self._hosts[device] = f"{self._subnet}.{len(self._hosts) + 1}"
        self._background.serve_tcp(device.converse, host, CAST_PORT, self._tls)
        describe = partial(self._describe, device)
        self._background.serve_json(describe, host, SETUP_PORT, self._tls)
        return device

    def add_group(self, name, *members):
        """Start a speaker group, which its first member leads."""
        group = Receiver(self._background, name, members=members)
        self._group_ports[group] = self._background.serve_tcp(
            group.converse, self._hosts[members[0]], tls=self._tls
        )
        return group

    def add_to(self, client):
        """Set up Home Assistant's cast integration, and wait for every player."""
        client.add_entry("cast", {"known_hosts": list(self._hosts.values())})
        for each in (*self._hosts, *self._group_ports):
            client.wait_for_state(each.entity_id, "off")

    async def _describe(self, device, _request):
        """Answer /setup/eureka_info."""
        info = {
            "name": device.name,
            "model_name": "Google Nest Hub" if device.has_display else "Nest Audio",
            "manufacturer": "Google Inc.",
            "ssdp_udn": device.uuid,
            "capabilities": {"display_supported": device.has_display},
        }
        groups = [
            {
                "name": group.name,
                "uuid": group.uuid,
                "elected_leader": "self",
                "cast_port": port,
            }
            for group, port in self._group_ports.items()
            if group.members[0] is device
        ]
        return 200, {"device_info": info, "multizone": {"groups": groups}}


def _self_signed(file):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Cast")
    now = datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), serial_number=1)
        .not_valid_before(now)
        .not_valid_after(now + timedelta(days=1))
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    file.write_bytes(secret + certificate.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context
