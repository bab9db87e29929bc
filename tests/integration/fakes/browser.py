"""A browser tab that is someone's desk, as the card's own code behaves."""

from .websocket import Socket


class Tab(Socket):
    """It reports its state at each change and every minute, until it sleeps."""

    def __init__(self, home, user, person=None):
        super().__init__(home, user)
        self._fields = {"config_entry_id": person.entry_id} if person else {}
        self._timer = None

    async def open(self, state="active"):
        assert (await self.ask("desk", **self._fields))["success"]
        await self.set(state)
        return self

    async def set(self, state):
        self._report(state)
        await self.home.clock.settle()

    def sleep(self):
        """Fall silent with the connection still open, as when a lid is closed."""
        if self._timer:
            self._timer.cancel()

    def close(self):
        self.sleep()
        self._run(self.connection.async_handle_close)

    def lines(self, kind):
        """Return the words of each line that it was sent to `show` or to `say`."""
        return [event["message"] for event in self.views if event["type"] == kind]

    def _report(self, state):
        self.sleep()
        self._timer = self.home.hass.loop.call_later(60, self._report, state)
        message = {"type": "respite/desk/state", "state": state, **self._fields}
        number = self.connection.last_id + 1
        self._run(self.connection.async_handle, message | {"id": number})
