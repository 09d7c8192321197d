"""Where the doors bring people's choices."""

from __future__ import annotations

import asyncio
from functools import partial
from typing import TYPE_CHECKING, Any

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.workflows.agents.edits import judge_tool_call, without_secrets
from sayso.workflows.approvals.deciding import Attempt, AttemptResult, decide, refusal_for
from sayso.workflows.approvals.verdicts import (
    Judge,
    Verdict,
    invalid,
    judge_choice,
    judge_confirm,
    judge_form,
    judge_plain,
)
from sayso.workflows.base.errors import UnknownRequest
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.text import scrub
from sayso.workflows.base.values import NotJson, TooLarge, check_limits, to_json
from sayso.workflows.complaints.review.drafts import judge_draft, without_card_numbers

if TYPE_CHECKING:
    from sayso.workflows.engine.engine import Engine


class Approvals:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._judges: dict[str, Judge] = {
            "plain": judge_plain,
            "confirm": judge_confirm,
            "form": judge_form,
            "draft": judge_draft,
            "tool": partial(judge_tool_call, engine.catalog),
            "effect": judge_choice,
            "failure": judge_choice,
        }

    async def find(self, request_id: str) -> RequestRow:
        request = await self._engine.store.read(lambda tx: tx.requests.get(scrub(str(request_id))))
        if request is None:
            raise UnknownRequest(f"No request has the id {request_id!r}. Take it from `run.pending`.")
        return request

    async def refusal_for(self, request: RequestRow, by: str, action: str) -> AttemptResult | None:
        """Before showing a form: the logged refusal that its submission would get, whatever it held."""
        engine = self._engine
        if request.status == RequestStatus.PENDING and not engine.roster.refusal(request, by, engine.clock.now()):
            return None
        return await engine.write(lambda scope: refusal_for(scope, scope.tx.requests[request.id], Attempt(by, action)))

    async def decide(
        self, request: RequestRow, by: str, action: str, value: Any = None, unreadable: list[Problem] | None = None
    ) -> AttemptResult:
        """Returns once the attempt and all that it causes are stored. `unreadable` is what a door could not parse."""
        verdict: Verdict | list[Problem]
        try:
            value = to_json(value)
            check_limits(value, "The answer")
        except (NotJson, TooLarge) as error:
            value, verdict = None, invalid(str(error))
        else:
            # A request never changes, so it is judged before the transaction, which users' validators cannot hold up.
            # Its thread is none of the nodes', which may all be busy.
            judge = self._judges[request.kind]
            has_no_schema = request.kind in (RequestKind.PLAIN, RequestKind.CONFIRM) and request.response_schema is None
            is_trivial = has_no_schema or (value is None and request.schema_type is None)
            verdict = unreadable or (
                judge(request, action, value) if is_trivial else await asyncio.to_thread(judge, request, action, value)
            )
        if isinstance(verdict, Verdict) and action == "edit" and not verdict.edit:
            action, value = "approve", None
        if request.kind == RequestKind.DRAFT:
            value = without_card_numbers(value)
        elif request.kind == RequestKind.TOOL:
            value = without_secrets(request, value)
        attempt = Attempt(by, action, value)
        return await self._engine.write(lambda scope: decide(scope, request.id, attempt, verdict))
