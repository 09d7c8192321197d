"""What each route does: a body in, one call to the rules, a model out."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from pydantic import BaseModel

from sayso.bot.api.bodies import Body, NewComplaint, NewRequest, NewRun, Request, Run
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
from sayso.workflows.external.tool_calls import tool_call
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
    # Besides those that any call, or any call with a body, can get.
    refusals: tuple[int, ...] = ()


class Routes:
    def __init__(self, settings: Settings, engine: Engine, intake: Intake, polls: LongPolls) -> None:
        self._settings, self._engine, self._intake, self._polls = settings, engine, intake, polls
        # Slow schemas must leave threads free for judging people's answers.
        self._checking = asyncio.Semaphore(2)
        self.table = [
            Route("POST", "/requests", self.create_request, Request, NewRequest),
            Route("GET", "/requests/{id}", self.get_request, Request, refusals=(404, 422)),
            Route("DELETE", "/requests/{id}", self.cancel_request, Request, refusals=(404, 409)),
            Route("POST", "/complaints", self.create_complaint, Run, NewComplaint, refusals=(403,)),
            Route("POST", "/runs", self.create_run, Run, NewRun),
            Route("GET", "/runs/{id}", self.get_run, Run, refusals=(404, 422)),
        ]

    async def create_request(self, caller: Caller) -> Reply:
        """Put a question or a tool call before the people that a policy names."""
        body = await caller.body(NewRequest)
        if body.response_schema is not None:
            async with self._checking:
                await asyncio.to_thread(external.check_schema, body.response_schema)

        def submit(scope: Scope) -> Reply:
            id, is_new = caller.submit(scope, body, lambda: self._ask(scope, caller, body))
            return 201 if is_new else 200, Request.of(id, external.latest(scope.tx, id))

        return await self._engine.write(submit)

    def _ask(self, scope: Scope, caller: Caller, body: NewRequest) -> RequestRow:
        name, schema = caller.token.name, body.response_schema
        policy = external.choose_policy(scope.roster, caller.token, body.policy, body.requester)
        if body.webhook is not None and not is_listed(body.webhook, self._settings.http.webhook_prefixes):
            raise InvalidField("webhook", "Give a plain URL that lies under one of the server's http.webhook_prefixes.")
        if body.tool is None:
            question = external.question(name, policy, body.message, body.payload, schema)
        else:
            args, decisions = body.args or {}, body.decisions or ["approve", "reject"]
            question = tool_call(
                name, policy, body.message, tool=body.tool, args=args, decisions=decisions, schema=schema
            )
        return external.ask(scope, question, body.requester, body.webhook)

    async def get_request(self, caller: Caller) -> Reply:
        """Read a request, or wait for its outcome."""

        def look(tx: Tx) -> tuple[Request, str | None]:
            id = caller.own(tx, "req_")
            latest = external.latest(tx, id)
            return Request.of(id, latest), latest.id if latest.status == RequestStatus.PENDING else None

        return 200, await self._polls.wait(caller.call.match_info["id"], caller.wait, look)

    async def cancel_request(self, caller: Caller) -> Reply:
        """Cancel a request that is still pending."""

        def cancel(scope: Scope) -> Request:
            id = caller.own(scope.tx, "req_")
            return Request.of(id, external.cancel(scope, id, caller.token.name))

        request = await self._engine.write(cancel)
        if request.status != "cancelled":
            raise Refusal(409, f"The request is {request.status} already, so it was not cancelled. Read its outcome.")
        return 200, request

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
