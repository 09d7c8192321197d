"""Delivers the queued webhooks, at least once each, signed to the Standard Webhooks specification."""

import asyncio
import base64
import hmac
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import structlog
from yarl import URL

from sayso.bot.api.bodies import Request
from sayso.bot.api.destinations import is_listed
from sayso.bot.settings.schema import Settings, SettingsError
from sayso.storage.errors import StorageError
from sayso.storage.external import WebhookRow
from sayso.storage.posts import POSTS_DUE
from sayso.storage.tasks import end_tasks
from sayso.workflows.engine.engine import Engine
from sayso.workflows.external.outcomes import latest
from sayso.workflows.external.webhooks import record_attempt

log = structlog.get_logger()

CALL_SECONDS = 15
# Per token, so that one program's slow receiver holds up no other's.
AT_ONCE = 4


class Webhooks:
    def __init__(self, settings: Settings, engine: Engine) -> None:
        self._engine, self._prefixes, self._key = engine, settings.http.webhook_prefixes, signing_key(settings)
        self._sending: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def sent(self) -> AsyncIterator[None]:
        """A delivery that is cut off stays queued for the next start."""
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=CALL_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        ) as self._session:
            duty = asyncio.create_task(self._engine.dispatch.alone("webhooks", self._deliver_all))
            try:
                yield
            finally:
                await end_tasks(duty)

    async def _deliver_all(self) -> None:
        try:
            await self._dispatch()
        finally:
            await end_tasks(*self._sending.values())
            # One that was cancelled before it began has not taken itself off.
            self._sending.clear()

    async def _dispatch(self) -> None:
        with self._engine.store.listen(POSTS_DUE) as self._wake:
            while True:
                self._wake.clear()
                # Only this loop starts deliveries, so one that is not under way now is not stale in the snapshot.
                busy = set(self._sending)
                with suppress(StorageError):
                    for row in await self._engine.read(lambda scope: scope.tx.webhooks.due(scope.now, AT_ONCE)):
                        if row.request_id not in busy:
                            self._sending[row.request_id] = asyncio.create_task(self._deliver(row))
                await self._wake.wait()

    async def _deliver(self, webhook: WebhookRow) -> None:
        try:
            try:
                result: int | str = await self._post(webhook)
            except Exception as error:  # Whatever it was, the next attempt has to back off.
                result = type(error).__name__
            is_delivered = result in range(200, 300)
            if not is_delivered:
                log.warning("webhook_failed", request=webhook.request_id, attempt=webhook.attempts + 1, error=result)
            # With 410 Gone, a receiver asks for no more attempts.
            await self._engine.insist(
                lambda scope: record_attempt(scope, webhook, result, is_delivered=is_delivered, is_gone=result == 410)
            )
        finally:
            del self._sending[webhook.request_id]
        self._wake.set()

    async def _post(self, webhook: WebhookRow) -> int | str:
        # The settings may have changed since it was asked for.
        if not is_listed(webhook.url, self._prefixes):
            return "not_listed"
        id = webhook.request_id
        request = await self._engine.store.read(lambda tx: Request.of(tx, id, latest(tx, id)).model_dump())
        body = json.dumps({"type": "request.settled", "timestamp": request["decided_at"], "data": request})
        # The receiver compares this with its own clock.
        id, now = f"msg_{id}", int(time.time())
        signature = base64.b64encode(hmac.digest(self._key, f"{id}.{now}.{body}".encode(), "sha256")).decode()
        headers = {
            "Content-Type": "application/json",
            "webhook-id": id,
            "webhook-timestamp": str(now),
            "webhook-signature": f"v1,{signature}",
        }
        url = URL(webhook.url, encoded=True)
        async with self._session.post(url, data=body, headers=headers, allow_redirects=False) as reply:
            return reply.status


def signing_key(settings: Settings) -> bytes:
    secret = settings.secrets.webhook_secret
    with suppress(ValueError):
        key = base64.b64decode(secret.get_secret_value().removeprefix("whsec_") if secret else "", validate=True)
        if len(key) >= 24:
            return key
    raise SettingsError(
        "http.webhook_prefixes needs WEBHOOK_SECRET to be at least 24 random bytes in base64. "
        'Add one to .env with: echo "WEBHOOK_SECRET=whsec_$(openssl rand -base64 32)" >> .env'
    )
