"""The Slack door as a whole: Bolt with its listeners, the transport, the outbox and the groups."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import aiohttp
import structlog
from aiohttp import web
from prometheus_client import Counter, Histogram
from slack_bolt import BoltResponse
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.async_authorize import AsyncAuthorize
from slack_sdk.web.async_client import AsyncWebClient

from sayso.bot.settings.schema import Settings, SettingsError
from sayso.bot.slack.connection.api import TOKEN_ERRORS, SlackApi, SlackError
from sayso.bot.slack.connection.groups import Groups
from sayso.bot.slack.connection.remedies import remedy_for
from sayso.bot.slack.connection.socket import Socket
from sayso.bot.slack.kinds import VIEWS
from sayso.bot.slack.listeners.absences import Absences
from sayso.bot.slack.listeners.cases import ACTIONS
from sayso.bot.slack.listeners.cases.closing_many import ClosingMany
from sayso.bot.slack.listeners.cases.menu import Menu
from sayso.bot.slack.listeners.commands import Commands
from sayso.bot.slack.listeners.complaints import Complaints
from sayso.bot.slack.listeners.decisions import Decisions
from sayso.bot.slack.listeners.finding import Finding
from sayso.bot.slack.listeners.inbox import Inbox
from sayso.bot.slack.listeners.replies import Replies
from sayso.bot.slack.listeners.sources import Sources
from sayso.bot.slack.outbox.outbox import Outbox
from sayso.storage.errors import StorageError
from sayso.storage.priority import background, urgent
from sayso.storage.tasks import end_tasks
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.engine.engine import Engine

log = structlog.get_logger()

CALL_SECONDS = 15


class AckMetrics(NamedTuple):
    seconds: Histogram
    failures: Counter


class _Authorize(AsyncAuthorize):
    """Answers from memory. Bolt would otherwise call auth.test inside the three seconds of a request."""

    def __init__(self, api: SlackApi) -> None:
        self._api = api

    async def __call__(self, **_: Any) -> AuthorizeResult:
        who = self._api.identity
        return AuthorizeResult(
            enterprise_id=who.get("enterprise_id"),
            team_id=who.get("team_id"),
            bot_id=who.get("bot_id"),
            bot_user_id=who.get("user_id"),
        )


class _TimedApp(AsyncApp):
    def __init__(self, metrics: AckMetrics, **options: Any) -> None:
        super().__init__(**options)
        self._ack_seconds = metrics.seconds

    async def async_dispatch(self, req: AsyncBoltRequest) -> BoltResponse:
        with self._ack_seconds.time(), urgent():
            return await super().async_dispatch(req)


class SlackDoor:
    def __init__(
        self, settings: Settings, engine: Engine, intake: Intake, session: aiohttp.ClientSession, metrics: AckMetrics
    ) -> None:
        self._metrics = metrics
        tokens = {name: secret.get_secret_value() for name, secret in settings.secrets if secret}
        self.api = SlackApi(tokens["slack_bot_token"], settings.slack.api_url, session)
        self._replies = Replies(self.api)
        uploads = settings.uploading_mailboxes()
        self._outbox = Outbox(engine, self.api, VIEWS, pace=settings.slack.pace, uploads=uploads)

        not_runnable = (complaint_loop.name, *intake.workflow_names)
        runnable = {name: workflow for name, workflow in engine.catalog.newest.items() if name not in not_runnable}
        named = [id for policy in settings.policies.values() for id in (*policy.approvers, *policy.escalate_to)]
        named += [id for workflow in runnable.values() for id in workflow.starters or ()]
        self.groups = Groups(self.api, engine.roster, engine.clock, named)

        self._app = _TimedApp(
            metrics,
            name="sayso",
            # Bolt wants one, but every call goes through `self.api`.
            client=AsyncWebClient(base_url=settings.slack.api_url),
            # Without a secret Bolt refuses to start. Under Socket Mode nothing is signed, and no route is served.
            signing_secret=tokens.get("slack_signing_secret") or secrets.token_hex(),
            # The ack leaves only when the listener has returned, and so after its commit.
            process_before_response=True,
            authorize=_Authorize(self.api),
        )
        self._app.error(self._on_error)
        Decisions(engine, self._replies).register(self._app)
        Complaints(engine, self._replies, intake).register(self._app)
        Sources(engine, self._replies, intake.queues).register(self._app)
        self._inbox = Inbox(engine, self.api, self._replies, intake, settings.retention)
        self._inbox.register(self._app)
        finding = Finding(engine, self._replies, intake.queues)
        menu = Menu(
            engine, self._replies, intake.queues, (action(intake) for action in ACTIONS), self._inbox.after_more
        )
        many = ClosingMany(engine, self._replies, menu.subcommands["close"])
        more = self._inbox.subcommands | finding.subcommands | menu.subcommands | many.subcommands
        more |= Absences(engine, self.api).subcommands
        for listeners in (finding, menu, many, Commands(engine, runnable, more, self._replies)):
            listeners.register(self._app)
        app_token = tokens.get("slack_app_token")
        self.socket = Socket(self._app, self.api, app_token, engine.store) if app_token else None

    def routes(self) -> list[web.RouteDef]:
        return [] if self.socket else [web.post("/slack/events", self._on_http)]

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """A bad token stops start-up. An unreachable Slack does not: the work is kept until it is back."""
        await self.refresh()
        if self.api.token_error:
            code = self.api.token_error
            raise SettingsError(f"Slack refused SLACK_BOT_TOKEN ({code}). {remedy_for(code, None)}")
        tasks = [asyncio.create_task(self.socket.run())] if self.socket else []
        with background():
            tasks += [asyncio.create_task(part.run()) for part in (self._outbox, self._inbox)]
        try:
            yield
        finally:
            await end_tasks(*tasks)
            await self._replies.finish()

    async def refresh(self) -> None:
        """Bring what is cached from Slack up to date."""
        await asyncio.gather(self._identify(), self.groups.refresh())

    async def _identify(self) -> None:
        if not self.api.identity or self.api.token_error:
            try:
                await self.api.identify()
            except SlackError as error:
                log.warning("slack_refused" if error.code in TOKEN_ERRORS else "slack_unreachable", **error.logged)

    async def _on_http(self, request: web.Request) -> web.Response:
        try:
            incoming = await to_bolt_request(request)
        except ValueError:
            raise web.HTTPBadRequest() from None
        return await to_aiohttp_response(await self._app.async_dispatch(incoming))

    async def _on_error(self, error: Exception, body: dict[str, Any]) -> BoltResponse:
        """Nothing is acknowledged, so Slack shows its own warning, and a form keeps what was typed."""
        self._metrics.failures.inc()
        reference = secrets.token_hex(4)
        log.error("listener_failed", reference=reference, exc_info=error)
        if body.get("response_url"):
            cause = "Sayso cannot write to its database" if isinstance(error, StorageError) else "Something went wrong"
            self._replies.whisper(body, f"{cause}, so this was not recorded. Please try again. (Reference {reference})")
        return BoltResponse(status=500, body="")
