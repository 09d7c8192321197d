"""What each route does: a body in, one call to the rules, a model out."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel

from sayso.bot.api.bodies import (
    Body,
    ListQuery,
    NewComplaint,
    NewRequest,
    NewRun,
    Query,
    Request,
    RequestPage,
    Result,
    Run,
    Use,
)
from sayso.bot.api.callers import Caller
from sayso.bot.api.destinations import is_listed
from sayso.bot.api.long_polls import LongPolls
from sayso.bot.api.problems import InvalidFields, Refusal
from sayso.bot.settings.schema import Settings
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.values import dotted
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.intake.routing import Door
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.engine.engine import Engine
from sayso.workflows.engine.runs import start_run
from sayso.workflows.external import requests as external
from sayso.workflows.external.askers import Asker
from sayso.workflows.external.cancelling import cancel
from sayso.workflows.external.listing import requests_of
from sayso.workflows.external.outcomes import latest
from sayso.workflows.external.rejoining import is_unheard, mark_heard
from sayso.workflows.external.results import report
from sayso.workflows.external.runs import take_back
from sayso.workflows.external.tool_calls import Call, ask_about_call
from sayso.workflows.external.uses import Obstacle, use
from sayso.workflows.external.webhooks import owe_webhook
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.inputs import input_problems

Reply = tuple[int, BaseModel]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    # Its name and docstring go into the OpenAPI document.
    handle: Callable[[Caller], Awaitable[Reply]]
    reply: type[BaseModel]
    body: type[Body] | None = None
    query: type[BaseModel] | None = None
    # Besides those that any call, or any call with a body or a query, can get.
    refusals: tuple[int, ...] = ()


class Routes:
    def __init__(self, settings: Settings, engine: Engine, intake: Intake, polls: LongPolls) -> None:
        self._settings, self._engine, self._intake, self._polls = settings, engine, intake, polls
        # Slow schemas must leave threads free for judging people's answers.
        self._checking = asyncio.Semaphore(2)
        self.table = [
            Route("POST", "/requests", self.create_request, Request, NewRequest),
            Route("GET", "/requests", self.list_requests, RequestPage, query=ListQuery),
            Route("GET", "/requests/{id}", self.get_request, Request, query=Query, refusals=(404,)),
            Route("DELETE", "/requests/{id}", self.cancel_request, Request, refusals=(404, 409)),
            Route("POST", "/requests/{id}/use", self.use_approval, Request, Use, refusals=(404,)),
            Route("POST", "/requests/{id}/result", self.report_result, Request, Result, refusals=(404,)),
            Route("POST", "/complaints", self.create_complaint, Run, NewComplaint, refusals=(403,)),
            Route("POST", "/runs", self.create_run, Run, NewRun),
            Route("GET", "/runs/{id}", self.get_run, Run, query=Query, refusals=(404,)),
            Route("DELETE", "/runs/{id}", self.cancel_run, Run, refusals=(404, 409)),
        ]

    async def create_request(self, caller: Caller) -> Reply:
        """Put a question or a tool call before the people that a policy names."""
        body = await caller.body(NewRequest)
        if body.response_schema is not None:
            async with self._checking:
                await asyncio.to_thread(external.check_schema, body.response_schema)

        def submit(scope: Scope) -> Reply:
            id, is_new = caller.submit(scope, body, lambda: self._ask(scope, caller, body), body.call)
            return 201 if is_new else 200, Request.of(scope.tx, id, latest(scope.tx, id))

        return await self._engine.write(submit)

    def _ask(self, scope: Scope, caller: Caller, body: NewRequest) -> RequestRow:
        if body.webhook is not None and not is_listed(body.webhook, self._settings.http.webhook_prefixes):
            raise InvalidField("webhook", "Give a plain URL that lies under one of the server's http.webhook_prefixes.")
        deadline = None if body.expires_in is None else scope.now + body.expires_in
        asker, schema = Asker(caller.token, body.policy, body.requester, deadline), body.response_schema
        if body.tool is None:
            request = external.ask_question(scope, asker, body.message, body.payload, schema)
        else:
            decisions = body.decisions or ["approve", "reject"]
            tool_call = Call(body.tool, body.args or {}, decisions, body.message, schema, body.server)
            request = ask_about_call(scope, self._settings.rules, asker, tool_call)
        if body.webhook is not None:
            owe_webhook(scope, request, caller.token.name, body.webhook)
        return request

    async def list_requests(self, caller: Caller) -> Reply:
        """List the requests that this token has submitted, newest first."""
        query = caller.list_query
        status = RequestStatus(query.status) if query.status else None

        def page(tx: Tx) -> RequestPage:
            found = requests_of(tx, caller.token.name, status, before=query.before, most=query.limit + 1)
            return RequestPage.of(tx, found, query.limit)

        return 200, await self._engine.store.read(page)

    async def get_request(self, caller: Caller) -> Reply:
        """Read a request, or wait for its outcome."""

        def look(tx: Tx) -> tuple[tuple[Request, bool], str | None]:
            id = caller.own(tx, "req_")
            request = latest(tx, id)
            watched = request.id if request.status == RequestStatus.PENDING else None
            return (Request.of(tx, id, request), is_unheard(tx, id, request)), watched

        reply, is_news = await self._polls.wait(caller.call.match_info["id"], caller.wait, look)
        if is_news and not caller.has_hung_up:
            await self._engine.store.write(lambda tx: mark_heard(tx, reply.id))
        return 200, reply

    async def cancel_request(self, caller: Caller) -> Reply:
        """Cancel a request that is still pending."""

        def withdraw(scope: Scope) -> Request:
            id = caller.own(scope.tx, "req_")
            return Request.of(scope.tx, id, cancel(scope, id, caller.token.name))

        request = await self._engine.write(withdraw)
        if request.status != "cancelled":
            raise Refusal(409, f"The request is {request.status} already, so it was not cancelled. Read its outcome.")
        return 200, request

    async def use_approval(self, caller: Caller) -> Reply:
        """Take an approval, which can be done once. Act only on a 200."""
        body, key = await caller.body(Use), caller.key
        return await self._attempt(caller, partial(use, key=key, report_within=body.report_within))

    async def report_result(self, caller: Caller) -> Reply:
        """Say how it went, after using an approval."""
        body = await caller.body(Result)
        return await self._attempt(caller, partial(report, ok=body.ok, message=body.message))

    async def _attempt(self, caller: Caller, act: Callable[[Scope, RequestRow, str], Obstacle | None]) -> Reply:
        """A refusal is raised only after the commit, so that its entry in the log stays."""

        def attempt(scope: Scope) -> Request | Obstacle:
            id = caller.own(scope.tx, "req_")
            request = latest(scope.tx, id)
            return act(scope, request, caller.token.name) or Request.of(scope.tx, id, request)

        outcome = await self._engine.write(attempt)
        if isinstance(outcome, Obstacle):
            raise Refusal(409, outcome.words, code=outcome.code)
        return 200, outcome

    async def create_complaint(self, caller: Caller) -> Reply:
        """Open a case."""
        intake, allowed = self._intake, set(caller.token.workflows)
        usual = intake.queues[DEFAULT_QUEUE]
        if not allowed & intake.workflow_names:
            raise Refusal(403, f"This token may not open cases. Create one with `--workflow {usual.workflow}`.")
        body = await caller.body(NewComplaint)
        queue = usual if body.queue is None else intake.queues.named(body.queue)
        # The operator's rules may send any case to any queue, so the usual workflow's token may name them all.
        if not allowed & {usual.workflow, queue.workflow}:
            raise Refusal(403, f"This token may not open cases in {queue.name}. Name a queue that has its workflow.")
        door = Door(named=None if body.queue is None else queue.name, named_by="api")
        complaint = read_complaint(body.text, body.email, body.name, body.subject)
        return await self._start(
            caller, body, lambda scope: scope.tx.runs.of_case(intake.open(scope, complaint, door=door)[0].number)[-1]
        )

    async def create_run(self, caller: Caller) -> Reply:
        """Start a workflow."""
        body = await caller.body(NewRun)
        name = body.workflow
        # Its input has to be checked and masked, and needs a case.
        if name in (complaint_loop.name, *self._intake.workflow_names):
            raise InvalidField("workflow", "Send complaints to /v1/complaints.")
        if name not in caller.token.workflows:
            raise InvalidField("workflow", f"This token may not start {name!r}. Create one with --workflow.")
        if not (workflow := self._engine.catalog.newest.get(name)):
            raise InvalidField("workflow", f"The server no longer serves {name!r}. Ask its operator.")
        if problems := await call(input_problems, workflow, body.input):
            raise InvalidFields([(dotted(("input", *problem.path)), problem.message) for problem in problems])
        return await self._start(caller, body, lambda scope: start_run(scope, workflow, body.input))

    async def _start(self, caller: Caller, body: Body, start: Callable[[Scope], RunRow]) -> Reply:
        def submit(scope: Scope) -> Reply:
            id, is_new = caller.submit(scope, body, lambda: start(scope))
            return 201 if is_new else 200, Run.of(scope.tx.runs[id])

        return await self._engine.write(submit)

    async def get_run(self, caller: Caller) -> Reply:
        """Read a run, or wait for its end."""

        def look(tx: Tx) -> tuple[Run, str | None]:
            run = tx.runs[caller.own(tx, "run_")]
            return Run.of(run), run.id if run.ended_at is None else None

        return 200, await self._polls.wait(caller.call.match_info["id"], caller.wait, look)

    async def cancel_run(self, caller: Caller) -> Reply:
        """Cancel a run, unless it has ended or what was approved in it is under way."""

        def withdraw(scope: Scope) -> tuple[str | None, Run]:
            run = scope.tx.runs[caller.own(scope.tx, "run_")]
            return take_back(scope, run, caller.token.name), Run.of(run)

        refusal, run = await self._engine.write(withdraw)
        if refusal:
            raise Refusal(409, refusal)
        return 200, run
