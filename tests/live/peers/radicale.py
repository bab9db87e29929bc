"""Radicale as a real CalDAV server, holding one calendar."""

from datetime import UTC, datetime
import subprocess
import sys
from uuid import uuid4

from harness.client import request
from harness.processes import LOOPBACK, end, free_port, is_listening, wait_for

CALENDAR = "calendar.work"

_USER, _PASSWORD = "alex", "loopback"
_NEW_CALENDAR = """<?xml version="1.0"?>
<C:mkcalendar xmlns:D="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">
  <D:set><D:prop><D:displayname>Work</D:displayname></D:prop></D:set>
</C:mkcalendar>"""


class Radicale:
    """A server on loopback, to which events are written as a calendar app does."""

    def __init__(self, folder):
        self._folder = folder
        self._port = free_port()
        self._url = f"http://{LOOPBACK}:{self._port}"
        self._events = []
        (folder / "users").write_text(f"{_USER}:{_PASSWORD}\n")
        (folder / "config").write_text(
            f"[server]\nhosts = {LOOPBACK}:{self._port}\n"
            "[auth]\ntype = htpasswd\nhtpasswd_encryption = plain\n"
            f"htpasswd_filename = {folder / 'users'}\n"
            f"[storage]\nfilesystem_folder = {folder / 'collections'}\n"
        )

    def __enter__(self):
        self.start()
        try:
            self._request("MKCALENDAR", "", _NEW_CALENDAR)
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with (self._folder / "console.log").open("ab") as console:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "radicale", "--config", self._folder / "config"],
                stdout=console,
                stderr=console,
            )
        try:
            wait_for(lambda: is_listening(self._port), "radicale to listen")
        except BaseException:
            self.stop()
            raise

    def stop(self):
        end(self._process)

    def add_to(self, client):
        """Set up Home Assistant's caldav integration."""
        form = {"url": self._url, "username": _USER, "password": _PASSWORD}
        client.add_entry("caldav", form)
        wait_for(lambda: client.state(CALENDAR), "the calendar to appear")

    def add_event(self, title, start, until, *lines):
        """Add an event between two dates or times, with any other iCalendar lines."""
        uid = uuid4().hex
        event = [
            *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Respite//Tests//EN"),
            *("BEGIN:VEVENT", f"UID:{uid}", f"SUMMARY:{title}"),
            f"DTSTAMP{_written(datetime.now(UTC))}",
            *(f"DTSTART{_written(start)}", f"DTEND{_written(until)}", *lines),
            *("END:VEVENT", "END:VCALENDAR", ""),
        ]
        self._request("PUT", f"{uid}.ics", "\r\n".join(event))
        self._events.append(f"{uid}.ics")

    def clear(self):
        """Delete every event."""
        while self._events:
            self._request("DELETE", self._events.pop())

    def _request(self, method, name, body=""):
        url = f"{self._url}/{_USER}/work/{name}"
        request(method, url, data=body.encode(), auth=(_USER, _PASSWORD))


def _written(moment):
    if not isinstance(moment, datetime):
        return f";VALUE=DATE:{moment:%Y%m%d}"
    if moment.tzinfo is None:
        return f":{moment:%Y%m%dT%H%M%S}"
    return f":{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"
