"""The one place that wires everything up."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import aiohttp
import structlog
from aiohttp import web

from sayso.bot.api import http_door
from sayso.bot.mail.door import MailDoor
from sayso.bot.mail.smtp import mailer_in
from sayso.bot.server.health import answer_healthz
from sayso.bot.server.metrics import Metrics
from sayso.bot.server.scheduler import every
from sayso.bot.server.stalls import Stalls
from sayso.bot.server.stopping import stop_signal
from sayso.bot.settings.app_file import served_workflows
from sayso.bot.settings.model import models_from
from sayso.bot.settings.schema import Settings, SettingsError
from sayso.bot.slack.door import CALL_SECONDS, SlackDoor
from sayso.storage.errors import StorageError
from sayso.storage.posts import POSTS_DUE
from sayso.storage.priority import PriorityLoop, background
from sayso.storage.tasks import end_tasks
from sayso.workflows.agents.models import Models
from sayso.workflows.base.clock import Clock
from sayso.workflows.complaints.desk.closings import work_off_closings
from sayso.workflows.complaints.desk.search import keep_index
from sayso.workflows.complaints.desk.sweeping import sweep_desk
from sayso.workflows.complaints.erasure import erase_old
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.intake.skipped import erase_old_skipped
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.complaints.setup import ComplaintSetup, Mailbox
from sayso.workflows.complaints.sources.articles.folder import check_folder
from sayso.workflows.complaints.sources.library import Library
from sayso.workflows.engine.engine import SWEEP_SECONDS, Engine
from sayso.workflows.external.results import sweep_reports
from sayso.workflows.graph.workflow import Workflow
from sayso.workflows.wiring import build_engine

log = structlog.get_logger()

# A complaint of 100,000 characters takes up to twelve bytes for each in Slack's form encoding.
MAX_SLACK_BODY = 2**21
REFRESH_SECONDS = 5
RETENTION_SECONDS = 600
INDEX_SECONDS = 5


@dataclass(frozen=True)
class Server:
    engine: Engine
    intake: Intake
    slack: SlackDoor
    mail: MailDoor
    url: str
    retention: timedelta | None
    library: Library

    async def sweep(self) -> None:
        self.mail.poll_if_due()
        try:
            await self.intake.sweep(self.engine.transactions)
            await sweep_desk(self.engine.transactions, self.intake.queues)
            await self.mail.sweep()
            await sweep_reports(self.engine.transactions)
        except StorageError:
            log.exception("sweep_failed")
        await self.engine.sweep()
        self.engine.store.signal(POSTS_DUE)

    async def erase_old(self) -> None:
        """Remove old skipped mail, and apply the retention period if one is set."""
        erased = await erase_old_skipped(self.engine.transactions, self.retention)
        while self.retention is not None and await self.engine.insist(partial(erase_old, retention=self.retention)):
            erased = True
        if erased:
            await self.engine.store.scrub()

    async def close_many(self) -> None:
        await work_off_closings(self.engine.transactions)

    async def keep_index(self) -> None:
        await keep_index(self.engine.transactions)

    async def keep_sources(self) -> None:
        await self.library.keep_up(self.engine.transactions, self.intake.queues)

    async def skip(self, seconds: float) -> None:
        """Move the clock, and catch up with it."""
        self.engine.clock.skip(seconds)
        await self.slack.refresh()
        await self.sweep()
        await self.erase_old()


@asynccontextmanager
async def serving(
    settings: Settings, *, workflows: Iterable[Workflow] | None = None, clock: Clock | None = None
) -> AsyncIterator[Server]:
    """Serve the complaint loop and `workflows`, by default the app file's.

    On leaving, the doors close first. Effects then finish, and all other work stays queued for the next start.
    """
    settings.require_slack()
    async with AsyncExitStack() as stack:
        models, library = models_from(settings), settings.library()
        # Its turns run in the context in which it is built.
        with background():
            engine = _engine_from(settings, workflows, models, library, clock)
        stalls = stack.enter_context(Stalls(engine.clock))
        intake = settings.intake(engine.catalog)
        session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=CALL_SECONDS))
        metrics = Metrics(engine)
        slack = SlackDoor(settings, engine, intake, await stack.enter_async_context(session), metrics.acks)
        await stack.enter_async_context(engine)
        stack.enter_context(intake.admitting(engine.transactions))
        await stack.enter_async_context(slack.opened())
        mail = MailDoor(settings, engine, intake)
        await stack.enter_async_context(mail.opened())

        async def healthz(_: web.Request) -> web.Response:
            return await answer_healthz(engine.store, slack, mail, models, stalls)

        app = web.Application(client_max_size=MAX_SLACK_BODY)
        app.add_routes([web.get("/healthz", healthz), web.get("/metrics", metrics.answer), *slack.routes()])
        await stack.enter_async_context(http_door(app, settings, engine, intake))
        url = await stack.enter_async_context(_listening(app, settings))
        server = Server(engine, intake, slack, mail, url, settings.retention, library)
        jobs = {
            server.sweep: SWEEP_SECONDS,
            slack.refresh: REFRESH_SECONDS,
            server.erase_old: RETENTION_SECONDS,
            server.close_many: SWEEP_SECONDS,
            server.keep_index: INDEX_SECONDS,
            server.keep_sources: INDEX_SECONDS,
        }
        with background():
            await stack.enter_async_context(every(jobs))
        log.info("serving", url=server.url, transport="socket" if slack.socket else "http")
        yield server
        log.info("stopping")


async def serve_until_stopped(settings: Settings) -> None:
    """The signal also ends a start-up that is still waiting, for the database or for Slack."""
    async with AsyncExitStack() as stack:
        stopping = asyncio.create_task(stop_signal().wait())
        starting = asyncio.create_task(stack.enter_async_context(serving(settings)))
        await asyncio.wait([starting, stopping], return_when=asyncio.FIRST_COMPLETED)
        if not starting.done():
            await end_tasks(starting)
            return
        starting.result()
        _keep_acks_quick()
        await stopping


def _engine_from(
    settings: Settings, workflows: Iterable[Workflow] | None, models: Models, library: Library, clock: Clock | None
) -> Engine:
    mailboxes = {
        name: Mailbox(
            name=name,
            mailer=mailer_in(settings, name),
            sender=email.sender,
            signature=email.signature or None,
            redirect_to=email.redirect_to,
            files_replies=bool(email.sent_folder),
        )
        for name, email in settings.mailboxes().items()
    }
    setup = ComplaintSetup(
        queues=settings.desk(),
        mailboxes=mailboxes,
        model_sees_attachments=bool(settings.model and settings.model.attachments),
        team=settings.team(),
        library=library,
    )
    # A file that cannot be read should stop start-up, not the first complaint.
    for queue in setup.queues:
        queue.guidelines()
        queue.templates()
        if queue.knowledge:
            check_folder(queue.knowledge)
    return build_engine(
        served_workflows(settings) if workflows is None else [complaint_loop, *workflows],
        database=settings.database,
        roster=settings.roster(),
        models=models,
        complaints=setup,
        rules=settings.rules,
        servers=settings.tool_servers(),
        clock=clock,
        effect_timeout=settings.effect_timeout,
    )


@asynccontextmanager
async def _listening(app: web.Application, settings: Settings) -> AsyncIterator[str]:
    host, port = settings.http.host, settings.http.port
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
        except OSError as error:
            raise SettingsError(
                f"Cannot listen on {host}:{port} ({error.strerror}). Stop what is using it, or change [http]."
            ) from None
        yield f"http://{host}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


def _keep_acks_quick() -> None:
    """Tune a process that does nothing but serve."""
    # The database's threads give the interpreter up at every statement, and by default wait 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    if isinstance(loop := asyncio.get_running_loop(), PriorityLoop):
        sys.addaudithook(loop.hold_imports)
    # A full collection walks every library that is loaded, and stops all threads meanwhile. So make them rare,
    # and the others short.
    gc.freeze()
    gc.set_threshold(2000, 5, 500)
