"""Getting a tool call approved, using the approval, and reporting how it went. It knows nothing of MCP's messages."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from sayso.client.asking import key_or_new, tool_answer
from sayso.client.commands.approvals import in_words, rule_of, use_approval
from sayso.client.commands.printing import say
from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.errors import Refused, SaysoError
from sayso.client.transport import kept_open

# A call fails soon if Sayso is down, but one that waits for people outlasts a restart.
SUBMIT_SECONDS, PATIENCE = 10, 60
REPORT_WITHIN = 3600
# More than Sayso keeps, so that it masks a credential before it cuts.
MAX_REPORT = 20_000
WAITING, HELD = "Waiting for a person to decide in Slack.", "Approved, but an admin has paused all actions."
NEVER_RAN = "The host gave up on the call, so the tool did not run."
_TWIN = "An identical call was waiting too, and the one approval went to that. Call again only if it is to run twice."


class NotRun(SaysoError):
    """Its message is for the model."""


@dataclass(frozen=True)
class Terms:
    server: str
    # How long a request stays open, and how much of that one call spends waiting.
    timeout: float
    wait: float | None
    policy: str | None
    requester: str | None


@dataclass(frozen=True)
class Approval:
    """One that has been used."""

    decision: Decision[Any]
    args: dict[str, Any]

    @property
    def by_people(self) -> bool:
        return rule_of(self.decision) is None


class _Connection(Connection):
    async def use(self, id: str, deadline: float = 0, *, report_within: float | None = None) -> Decision[Any]:
        """If the host gives up just as the approval is being used, the card is told that nothing ran."""
        using = asyncio.ensure_future(super().use(id, deadline, report_within=report_within))
        try:
            return await asyncio.shield(using)
        except asyncio.CancelledError:
            with suppress(SaysoError):
                await using
                await self.report(id, ok=False, message=NEVER_RAN)
            raise


@asynccontextmanager
async def connected() -> AsyncIterator[Connection]:
    async with kept_open() as transport:
        yield _Connection(None, None, PATIENCE, transport)


class Gate:
    def __init__(self, connection: Connection, terms: Terms) -> None:
        self._connection, self._terms = connection, terms
        # The calls that wait for each request, oldest first.
        self._waiting: defaultdict[str, list[object]] = defaultdict(list)

    async def approve(
        self, tool: str, args: dict[str, Any], schema: Any, *, editable: bool, tell: Callable[[str], object]
    ) -> Approval:
        """Raises `SaysoError` unless the tool may run. `tell` hears what the call is waiting for."""
        terms, began = self._terms, time.monotonic()
        deadline = began + min(terms.timeout, terms.wait or terms.timeout)
        can_return = deadline < began + terms.timeout
        decision = await self._submit(tool, args, schema, editable)
        with self._in_line(decision.id) as is_newest:
            if decision.status == "pending":
                tell(WAITING)
                decision = await self._connection.wait(decision.id, deadline)
            if decision.status == "pending" and can_return:
                raise NotRun(f"{WAITING} Make the same call again, with the same arguments, to go on waiting.")
            if not decision:
                raise NotRun(in_words(decision))
            if not is_newest():
                raise NotRun(_TWIN)
            approval = Approval(decision, tool_answer(decision).get("args", args))
            promise = REPORT_WITHIN if approval.by_people else None
            try:
                await use_approval(
                    self._connection, decision.id, deadline, report_within=promise, on_hold=lambda: tell(HELD)
                )
            except Refused as refusal:
                words = {"used": _TWIN, "held": f"{HELD} Make the same call again later."}
                raise NotRun(words.get(refusal.code or "", str(refusal))) from refusal
        return approval

    async def report(self, approval: Approval, ok: bool | None, message: str | None) -> None:
        """A call that a rule allowed has no card to show it on."""
        if not approval.by_people:
            return
        try:
            await self._connection.report(approval.decision.id, ok=ok, message=message and message[:MAX_REPORT])
        except SaysoError as error:
            say(f"sayso mcp: The result of {approval.decision.id} was not reported. {error}")

    async def _submit(self, tool: str, args: dict[str, Any], schema: Any, editable: bool) -> Decision[Any]:
        terms = self._terms
        body = {
            "server": terms.server,
            "tool": tool,
            "args": args,
            "decisions": ["approve", "edit", "reject"] if editable else ["approve", "reject"],
            "policy": terms.policy,
            "requester": terms.requester,
            "expires_in": terms.timeout,
            "rejoin": True,
        }
        deadline = time.monotonic() + SUBMIT_SECONDS
        if editable and isinstance(schema, dict):
            try:
                return await self._connection.submit(body | {"response_schema": schema}, key_or_new(None), deadline)
            except Refused as refusal:
                # A tool whose schema Sayso cannot use can still be decided on. Its arguments keep their types.
                if refusal.status not in (413, 422):
                    raise
        return await self._connection.submit(body, key_or_new(None), deadline)

    @contextmanager
    def _in_line(self, id: str) -> Iterator[Callable[[], bool]]:
        """A host may time a call out without saying so. Then only its repeat has anybody to read the result."""
        line, place = self._waiting[id], object()
        line.append(place)
        try:
            yield lambda: line[-1] is place
        finally:
            line.remove(place)
            if not line:
                del self._waiting[id]
