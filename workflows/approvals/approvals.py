"""Where the doors bring people's choices."""

import asyncio
from functools import partial
from typing import Any

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.deciding import Attempt, AttemptResult, decide, refusal_for, why_not
from sayso.workflows.approvals.kinds import Kinds
from sayso.workflows.approvals.returning import Written
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.approvals.verdicts import Verdict, invalid
from sayso.workflows.base.errors import UnknownRequest
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.text import scrub
from sayso.workflows.base.values import NotJson, TooLarge, check_limits, to_json


class Approvals:
    def __init__(self, transactions: Transactions, kinds: Kinds) -> None:
        self._transactions, self.kinds = transactions, kinds

    async def find(self, request_id: str) -> RequestRow:
        request = await self._transactions.store.read(lambda tx: tx.requests.get(scrub(str(request_id))))
        if request is None:
            raise UnknownRequest(f"No request has the id {request_id!r}. Take it from `run.pending`.")
        return request

    async def refusal_for(
        self, request: RequestRow, by: str, action: str, *, card: str | None = None
    ) -> AttemptResult | None:
        """Before showing a form: the logged refusal that its submission would get, whatever it held."""
        transactions, attempt = self._transactions, Attempt(by, action, card=card)
        if request.status == RequestStatus.PENDING and not await transactions.read(
            lambda scope: why_not(scope, request, attempt)
        ):
            return None
        return await transactions.write(lambda scope: refusal_for(scope, scope.tx.requests[request.id], attempt))

    async def decide(
        self,
        request: RequestRow,
        by: str,
        action: str,
        value: Any = None,
        unreadable: list[Problem] | None = None,
        *,
        card: str | None = None,
        written: Written = (),
    ) -> AttemptResult:
        """Returns once the attempt and all that it causes are stored. `unreadable` is what a door could not parse."""
        kind = self.kinds[request.kind]
        verdict: Verdict | list[Problem]
        try:
            value = to_json(value)
            check_limits(value, "The answer")
        except (NotJson, TooLarge) as error:
            value, verdict = None, invalid(str(error))
        else:
            # A request never changes, so it is judged before the transaction, which users' validators cannot hold up.
            # Its thread is none of the nodes', which may all be busy.
            judge = partial(kind.judge, request, action, value)
            verdict = unreadable or (judge() if kind.is_quick(request, value) else await asyncio.to_thread(judge))
        if isinstance(verdict, Verdict) and action == "edit" and not verdict.edit:
            action, value = "approve", None
        attempt = Attempt(by, action, kind.redact(request, value), kind.is_slip(action), card, written)
        return await self._transactions.write(lambda scope: decide(scope, request.id, attempt, verdict))
