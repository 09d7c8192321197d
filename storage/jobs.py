"""The jobs by which replicas share work on PostgreSQL. Procrastinate hands them out, and knows who has died."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, Self

import procrastinate
import psycopg
from procrastinate.exceptions import ProcrastinateException
from procrastinate.jobs import Status

from sayso.storage.postgres import FROZEN_MS
from sayso.storage.tasks import heeding_cancellation
from sayso.storage.transaction import Tx

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2.0
# A replica that is silent for this long is taken for dead.
SILENCE_SECONDS = 12.0
# How long the worker is given to stop, before it is told again.
STOP_SECONDS = 5.0
# Jobs are light: most of them wait for a model or a mail server.
CONCURRENCY = 500
_LIVE = "SELECT 1 FROM procrastinate_jobs AS job WHERE job.status IN ('todo', 'doing') AND job.id"

# Gets the job's id and what it is about.
Handler = Callable[[int, str], Awaitable[None]]


class Jobs:
    def __init__(self, url: str, handlers: Mapping[str, Handler]) -> None:
        self._handlers = handlers
        # Those whose handler has returned, since the last look and before it.
        self._ended, self._ended_before = set[int](), set[int]()
        connector = procrastinate.PsycopgConnector(conninfo=url, configure=_set_up, min_size=1, max_size=4, timeout=5)
        self._app = procrastinate.App(connector=connector)
        self._task = self._app.task(name="sayso", queue="sayso", pass_context=True)(self._handle)
        # Only lends its SQL to our own transactions, and opens no connection.
        self._in_transaction = procrastinate.App(connector=procrastinate.SyncPsycopgConnector())

    async def __aenter__(self) -> Self:
        await self._app.open_async()
        self._working = asyncio.create_task(self._work())
        return self

    async def __aexit__(self, *_: object) -> None:
        # On Python 3.11 the pool swallows a cancellation that comes together with a connection.
        while self._working.cancel():
            await asyncio.wait([self._working], timeout=STOP_SECONDS)
        await self._app.close_async()

    def enqueue(self, tx: Tx, kind: str, about: str) -> int:
        """Add a job within the caller's transaction, and return its id."""
        job = self._in_transaction.configure_task("sayso", queue="sayso", connection=tx.connection.driver)
        return job.defer(kind=kind, about=about)

    async def offer(self, kind: str, about: str) -> None:
        """See that one such job waits. It starts only while no other like it is running."""
        lock = f"{kind}:{about}"
        with heeding_cancellation(), suppress(ProcrastinateException):
            await self._task.configure(lock=lock, queueing_lock=lock).defer_async(kind=kind, about=about)

    async def abandoned(self) -> list[int]:
        """The jobs whose replica has fallen silent, and our own whose end could not be stored."""
        manager = self._app.job_manager
        with heeding_cancellation():
            jobs = list(await manager.get_stalled_jobs(queue="sayso", seconds_since_heartbeat=SILENCE_SECONDS))
            if self._ended_before:
                doing = await manager.list_jobs_async(queue="sayso", status="doing")
                jobs += (unended := [job for job in doing if job.id in self._ended_before])
                self._ended.update(job.id for job in unended if job.id)
        self._ended, self._ended_before = set(), self._ended
        return [job.id for job in jobs if job.id]

    async def drop(self, job_id: int) -> None:
        # Another replica may have dropped it first.
        with heeding_cancellation(), suppress(ProcrastinateException):
            await self._app.job_manager.finish_job_by_id_async(job_id, Status.FAILED, delete_job=True)

    @staticmethod
    def is_live(tx: Tx, job_id: int) -> bool:
        return bool(tx.connection.execute(f"{_LIVE} = ?", [job_id]).fetchall())

    @staticmethod
    def steps_left_behind(tx: Tx) -> list[str]:
        """The steps whose job has ended, or was dropped, without recording a turn."""
        sql = f"SELECT id FROM steps WHERE due_at IS NOT NULL AND job_id IS NOT NULL AND NOT EXISTS ({_LIVE} = job_id)"
        return [id for (id,) in tx.connection.execute(sql)]

    async def _handle(self, context: procrastinate.JobContext, kind: str, about: str) -> None:
        try:
            await self._handlers[kind](context.job.id or 0, about)
        finally:
            self._ended.add(context.job.id or 0)

    async def _work(self) -> None:
        options: dict[str, Any] = {
            "queues": ["sayso"],
            "concurrency": CONCURRENCY,
            "delete_jobs": "always",
            "install_signal_handlers": False,
            "update_heartbeat_interval": HEARTBEAT_SECONDS,
            "stalled_worker_timeout": SILENCE_SECONDS,
            "fetch_job_polling_interval": 2,
            "shutdown_graceful_timeout": 1,
        }
        # Its worker stops when the database goes away, or when it finds that it was taken for dead.
        while True:
            try:
                with heeding_cancellation():
                    await self._app.run_worker_async(**options)
            except Exception:
                log.exception("The job worker stopped", extra={"action": "jobs_failed"})
            await asyncio.sleep(1)


async def _set_up(connection: psycopg.AsyncConnection[Any]) -> None:
    """A replica that freezes inside one of Procrastinate's transactions must not keep its locks."""
    # Not as `options` on connecting, which PgBouncer refuses.
    await connection.execute(f"SET idle_in_transaction_session_timeout = {FROZEN_MS}")
    await connection.commit()
