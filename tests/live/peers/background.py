"""An event loop on a thread, on which peers serve while a test blocks."""

import asyncio
from contextlib import AsyncExitStack
from threading import Thread

from aiohttp import web


class Background:
    """Runs servers until it is left."""

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._servers = AsyncExitStack()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.run(self._servers.aclose())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, coroutine):
        """Run a coroutine on the loop, and return its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def serve_tcp(self, converse, host, port=0, tls=None):
        """Hand each connection's reader and writer to `converse`. Return the port."""

        async def until_hung_up(reader, writer):
            try:
                await converse(reader, writer)
            except asyncio.IncompleteReadError, ConnectionError:
                pass
            finally:
                writer.close()

        server = self.run(asyncio.start_server(until_hung_up, host, port, ssl=tls))
        self._servers.push_async_callback(server.wait_closed)
        self._servers.callback(server.abort_clients)
        self._servers.callback(server.close)
        return server.sockets[0].getsockname()[1]

    def serve_udp(self, receive, host):
        """Hand each datagram to `receive`. Return the port."""

        class Listener(asyncio.DatagramProtocol):
            def datagram_received(self, data, address):
                receive(data)

        opening = self._loop.create_datagram_endpoint(Listener, local_addr=(host, 0))
        transport, _ = self.run(opening)
        self._servers.callback(transport.close)
        return transport.get_extra_info("sockname")[1]

    def serve_json(self, answer, host, port=0, tls=None):
        """Answer each HTTP request with a status and a body. Return the port."""

        async def respond(request):
            status, body = await answer(request)
            return web.json_response(body, status=status)

        async def start():
            runner = web.ServerRunner(web.Server(respond))
            await runner.setup()
            self._servers.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, host, port, ssl_context=tls).start()
            return runner.addresses[0][1]

        return self.run(start())
