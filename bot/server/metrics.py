"""What /metrics reports, for Prometheus."""

import asyncio
from contextlib import suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from sayso.bot.slack.door import AckMetrics
from sayso.storage.errors import StorageError
from sayso.workflows.engine.engine import Engine

# These and the decisions are read from the database, so every replica reports the same.
_GAUGES = {
    "requests_waiting": "Requests that wait for a person",
    "oldest_request_age_seconds": "How long the oldest of them has waited",
    "cases_queued": "Cases that wait their turn to be drafted",
    "outbox_depth": "Posts and updates that have not reached Slack",
    "outbox_undeliverable": "Those of them that need an operator",
    "steps_failed": "Steps that failed, and wait for an admin",
    "steps_stuck": "Steps whose node is not being served",
    "effects_unknown": "Effects of which an admin has yet to say whether they happened",
}
_ACK_BUCKETS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 3)


class Metrics:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._registry = registry = CollectorRegistry()
        self._gauges = {name: Gauge(f"sayso_{name}", meaning, registry=registry) for name, meaning in _GAUGES.items()}
        self._decisions = Counter("sayso_decisions", "Attempts to decide", ["action", "outcome"], registry=registry)
        self._counted_to = 0
        self._counting = asyncio.Lock()
        self.acks = AckMetrics(
            Histogram("sayso_ack_seconds", "Time to answer Slack", buckets=_ACK_BUCKETS, registry=registry),
            Counter("sayso_ack_failures", "Clicks and commands that were not stored", registry=registry),
        )

    async def answer(self, _: web.Request) -> web.Response:
        # Without the database its figures stand still, and the process's own say why.
        with suppress(StorageError):
            await self._read_database()
        return web.Response(body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _read_database(self) -> None:
        for name, value in (await self._engine.read(lambda scope: scope.tx.gauges.read(scope.now))).items():
            self._gauges[name].set(value)
        async with self._counting:
            self._counted_to, counts = await self._engine.store.read(lambda tx: tx.gauges.decisions(self._counted_to))
        for action, outcome, count in counts:
            self._decisions.labels(action, outcome).inc(count)
