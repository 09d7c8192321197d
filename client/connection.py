"""Calls to the server, repeated until it answers."""

import asyncio
import json
import math
import os
import random
import secrets
import time
from typing import Any
from urllib.parse import quote, urlsplit

from sayso.client.decision import Decision, decision_from
from sayso.client.errors import Refused, SaysoError, Unreachable
from sayso.client.fingerprints import fingerprint
from sayso.client.transport import Exchange, Transport, with_aiohttp

# Under the 30 or 60 seconds after which proxies commonly cut a quiet connection.
POLL_SECONDS = 25
CALL_SECONDS = 15
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 5


class Connection:
    def __init__(
        self, url: str | None, token: str | None, patience: float, transport: Transport = with_aiohttp
    ) -> None:
        self.url = (url or os.environ.get("SAYSO_URL") or "http://127.0.0.1:3000").strip().rstrip("/")
        self.token = (token or os.environ.get("SAYSO_TOKEN") or "").strip()
        self._patience, self._transport = patience, transport
        if not is_usable(self.url):
            raise SaysoError('The server\'s URL cannot be used. Write it like "https://sayso.example.com".')
        if not self.token or not self.token.isprintable():
            raise SaysoError("There is no usable token. Make one with `sayso token create`, and set SAYSO_TOKEN.")

    async def submit(self, body: dict[str, Any], key: str, deadline: float = math.inf) -> Decision[Any]:
        # As a digest, any text fits in a header.
        return await self._call("POST", "", deadline, body=body, headers={"Idempotency-Key": fingerprint(key)})

    async def wait(self, id: str, deadline: float = math.inf) -> Decision[Any]:
        """The outcome or, at the deadline, the request as it stands."""
        while True:
            decision = await self._call("GET", f"/{quote(id, safe='')}", deadline)
            if decision.status != "pending" or time.monotonic() >= deadline:
                return decision

    async def cancel(self, id: str) -> Decision[Any]:
        try:
            return await self._call("DELETE", f"/{quote(id, safe='')}", math.inf)
        except Refused as refusal:
            if refusal.status != 409:
                raise
        return await self.wait(id)

    async def use(self, id: str, deadline: float = math.inf, *, report_within: float | None = None) -> Decision[Any]:
        """Take the approval, which only one caller can. Otherwise it raises `Refused`, whose `code` says why."""
        body = {} if report_within is None else {"report_within": report_within}
        # Its own repeats share a key, and nobody else has it.
        headers = {"Idempotency-Key": secrets.token_hex(16)}
        return await self._call("POST", f"/{quote(id, safe='')}/use", deadline, body, headers)

    async def report(self, id: str, *, ok: bool | None, message: str | None = None, deadline: float = math.inf) -> None:
        await self._call("POST", f"/{quote(id, safe='')}/result", deadline, {"ok": ok, "message": message})

    async def _call(
        self, method: str, path: str, deadline: float, body: Any = None, headers: dict[str, str] | None = None
    ) -> Decision[Any]:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json", **(headers or {})}
        content = None if body is None else json.dumps(body).encode()
        pause, give_up_at = FIRST_PAUSE, math.inf
        while True:
            # After a failure it asks without waiting, so that a long quiet poll is not counted as downtime.
            wait = max(0, min(POLL_SECONDS, deadline - time.monotonic())) if give_up_at == math.inf else 0
            url = f"{self.url}/v1/requests{path}" + (f"?wait={wait:.3f}" if method == "GET" else "")
            seconds, asked_for = CALL_SECONDS + (wait if method == "GET" else 0), 0
            try:
                reply = await self._transport(Exchange(method, url, headers, content, seconds))
                if reply.status < 500 and reply.status not in (408, 429):
                    return self._read(reply.status, reply.body)
                trouble = f"HTTP {reply.status}"
                asked_for = int(reply.retry_after) if reply.retry_after.isdecimal() else 0
            except OSError as error:
                trouble = str(error) or type(error).__name__
            give_up_at = min(give_up_at, deadline, time.monotonic() + self._patience)
            if (left := give_up_at - time.monotonic()) <= 0:
                raise Unreachable(f"Sayso at {self.url} does not answer ({trouble}). Check the URL and the server.")
            await asyncio.sleep(min(left, asked_for + pause * random.uniform(0.5, 1)))
            pause = min(2 * pause, LONGEST_PAUSE)

    def _read(self, status: int, text: bytes) -> Decision[Any]:
        try:
            reply = json.loads(text)
            if status in (200, 201):
                return decision_from(reply)
            detail, code = reply["detail"], reply.get("code")
        except (ValueError, LookupError, TypeError):
            detail, code = f"What answers at {self.url} does not look like Sayso. Check the URL.", None
        raise Refused(status, detail, code)


def is_usable(url: str) -> bool:
    try:
        parts = urlsplit(url)
        # Reading the port is what checks it.
        port = parts.port
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and port != 0 and "@" not in parts.netloc
