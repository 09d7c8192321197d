"""Socket Mode: a connection that is replaced whenever it drops or goes deaf."""

import asyncio
from contextlib import suppress
from typing import Any

import structlog
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest

from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.storage.errors import StorageError
from sayso.storage.replicas import count_replicas
from sayso.storage.store import Store

log = structlog.get_logger()

# A socket that answers no ping for one and a half of these is closed.
PING_SECONDS = 5.0
CHECK_SECONDS = 0.5
# Slack waits no longer for an ack.
ACK_SECONDS = 3
# A replica that is starting may connect this long before the database lists it.
JOINING_SECONDS = 2.0
STRANGERS_REMEDY = (
    "Stop any other installation that uses this Slack app, or give it an app of its own. Then restart Sayso to count "
    "again. Slack may also go on counting a connection that was cut."
)


class _Handler(AsyncSocketModeHandler):
    def __init__(self, app: AsyncApp, app_token: str, **options: Any) -> None:
        super().__init__(app, app_token, **options)
        self._under_way: set[asyncio.Task[Any]] = set()
        self._is_finishing = False

    async def handle(self, client: SocketModeClient, req: SocketModeRequest) -> None:  # type: ignore[override]
        if self._is_finishing:
            return
        task = asyncio.current_task()
        assert task is not None
        self._under_way.add(task)
        try:
            await super().handle(client, req)
        except ConnectionError:
            # The listener's work is stored. Slack warns the person, and a second click changes nothing.
            log.warning("ack_lost", kind=req.type)
        finally:
            self._under_way.remove(task)

    async def finish(self) -> None:
        """Take nothing new, and let what is being stored be acknowledged."""
        self._is_finishing = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=ACK_SECONDS)


class Socket:
    """The SDK follows Slack's own `disconnect`. It can, though, retry a spent URL for ever, so we watch over it."""

    def __init__(self, app: AsyncApp, api: SlackApi, app_token: str, store: Store) -> None:
        self._app, self._api, self._token, self._store = app, api, app_token, store
        self._handler: _Handler | None = None
        # Slack's reason, while it refuses a connection.
        self.error: str | None = None
        # Connections to this Slack app that are no replica's. Slack counts them only when we connect.
        self.strangers = 0
        self._may_count_twice = False

    async def is_connected(self) -> bool:
        return self._handler is not None and await self._handler.client.is_connected()

    async def run(self) -> None:
        """Stay connected until cancelled."""
        failures = 0
        while True:
            try:
                await self._connect_and_watch()
                failures = 0
                log.warning("socket_lost")
            except (SlackError, TimeoutError) as error:
                self.error = error.code if isinstance(error, SlackError) else "unreachable"
                log.warning("socket_refused", error=self.error, reasons=getattr(error, "reasons", []))
                failures += 1
                await asyncio.sleep(getattr(error, "retry_after", None) or min(2 ** (failures - 1), 30))

    async def _on_message(self, _client: object, message: dict[str, Any], _raw: str | None) -> None:
        if message.get("type") == "hello" and isinstance(connections := message.get("num_connections"), int):
            with suppress(StorageError):
                await self._count_strangers(connections)

    async def _count_strangers(self, connections: int) -> None:
        """Slack gives each click to any one of an app's connections."""
        ours = 1
        if connections > 1 and self._store.database.is_shared:
            ours = max(ours, await self._store.read(count_replicas))
            await asyncio.sleep(JOINING_SECONDS)
            ours = max(ours, await self._store.read(count_replicas))
        extra = max(0, connections - ours)
        # In a hand-over Slack may still count the connection that this one replaces, but hardly twice in a row.
        self.strangers = 0 if extra == 1 and self._may_count_twice else extra
        self._may_count_twice = not extra
        if self.strangers:
            log.warning("socket_shared", connections=connections, expected=ours, remedy=STRANGERS_REMEDY)
        elif extra:
            log.info("socket_counted_twice", connections=connections, expected=ours)

    async def _connect_and_watch(self) -> None:
        url = await self._api.open_socket(self._token)
        self._handler = handler = _Handler(
            self._app, self._token, web_client=self._api.client, ping_interval=PING_SECONDS
        )
        handler.client.wss_uri, handler.client.proxy = url, self._api.client.proxy
        handler.client.message_listeners.append(self._on_message)
        try:
            # Not `wait_for`, which on Python 3.11 can swallow a cancellation, so that a shutdown would hang.
            async with asyncio.timeout(10):
                await handler.connect_async()  # type: ignore[no-untyped-call]
            self.error = None
            log.info("socket_connected")
            misses = 0
            # Two misses in a row, so that the SDK's own hand-over is not cut short.
            while misses < 2:
                await asyncio.sleep(CHECK_SECONDS)
                misses = 0 if await self.is_connected() else misses + 1
        except asyncio.CancelledError:
            await handler.finish()
            raise
        finally:
            self._handler = None
            try:
                # A deaf peer never answers the closing handshake.
                with suppress(TimeoutError):
                    async with asyncio.timeout(1):
                        await handler.client.disconnect()  # type: ignore[no-untyped-call]
            finally:
                await handler.close_async()  # type: ignore[no-untyped-call]
