"""aioamazondevices, less its login, its device list and its connections.

It still builds and batches the operations, and reads the states and the pushes.
"""

from types import SimpleNamespace
from unittest.mock import AsyncMock

from aioamazondevices.api import AmazonEchoApi
from aioamazondevices.const.devices import (
    DEVICE_TYPE_SPEAKER_GROUP,
    SPEAKER_GROUP_FAMILY,
)

from .cloud import CLOUD, GROUP

LOGIN = {
    "account_customer_id": "someone",
    "customer_info": {"user_id": "someone"},
    "device_info": {"device_serial_number": "none"},
}
ECHO = {
    "deviceFamily": "ECHO",
    "deviceType": "DOT",
    "deviceTypeFriendlyName": "Echo Dot (5th Gen)",
    "parentClusters": [GROUP],
}
SPEAKER_GROUP = {
    "deviceFamily": SPEAKER_GROUP_FAMILY,
    "deviceType": DEVICE_TYPE_SPEAKER_GROUP,
    "clusterMembers": list(CLOUD.echoes),
}


class OfflineApi(AmazonEchoApi):
    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        self._http_wrapper.session_request = self._request
        self._login = AsyncMock(**{"login_mode_interactive.return_value": LOGIN})

    async def get_devices_data(self):
        handler = self._device_handler
        kinds = dict.fromkeys(CLOUD.echoes, ECHO) | {GROUP: SPEAKER_GROUP}
        for name, kind in kinds.items():
            listed = {"accountName": name, "capabilities": ["AUDIO_PLAYER"], **kind}
            handler.devices[name] = handler._build_device(name, {}, listed, {}, {})  # noqa: SLF001
        await self._init_default_device()
        return handler.devices

    async def sync_history_state(self):
        return {}

    async def start_http2_processing(self, httpx_client, on_reauth_required=None):
        CLOUD.on_push = self._http2_push_event_handler

    async def _request(self, method, url, input_data=None, **_):
        answer = CLOUD.answer(url, input_data)
        return None, SimpleNamespace(json=AsyncMock(return_value=answer))
