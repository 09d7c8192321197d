"""Progress while a call waits, which keeps many hosts from timing it out."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

from mcp.types import JSONRPCMessage, JSONRPCNotification

METHOD = "notifications/progress"
FIRST_PAUSE, PAUSE = 0.25, 2
# Progress must grow with every notification. Steps this small leave the tool's own numbers free to follow.
STEP = 1e-6


class Progress:
    def __init__(self, token: Any, send: Callable[[JSONRPCMessage], Awaitable[None]]) -> None:
        """Without a token the host has asked for none."""
        self.token, self._send = token, send
        self._message, self._steps = "Waiting for Sayso.", 0

    def tell(self, message: str) -> None:
        self._message = message

    @contextmanager
    def sending(self) -> Iterator[None]:
        task = asyncio.create_task(self._keep_sending())
        try:
            yield
        finally:
            task.cancel()

    def follow(self, params: dict[str, Any]) -> None:
        """Keep the server's own notification from going backwards, as one that starts at zero would."""
        progress = params.get("progress")
        if self._steps and isinstance(progress, int | float) and progress <= self._steps * STEP:
            params["progress"] = self._step()

    async def _keep_sending(self) -> None:
        await asyncio.sleep(FIRST_PAUSE)
        while self.token is not None:
            params = {"progressToken": self.token, "progress": self._step(), "message": self._message}
            await self._send(JSONRPCNotification(jsonrpc="2.0", method=METHOD, params=params))
            await asyncio.sleep(PAUSE)

    def _step(self) -> float:
        self._steps += 1
        return self._steps * STEP
