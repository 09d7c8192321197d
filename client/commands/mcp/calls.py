"""A tool call, from the host's request to the report. No other code sends one to the server."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from mcp.types import INVALID_PARAMS, JSONRPCMessage, JSONRPCRequest, JSONRPCResponse, RequestId

from sayso.client.commands.mcp import results
from sayso.client.commands.mcp.gate import REPORT_WITHIN, Approval, Gate, NotRun
from sayso.client.commands.mcp.progress import Progress
from sayso.client.commands.mcp.session import Reply, Session, meta_of
from sayso.client.errors import SaysoError
from sayso.client.fingerprints import fingerprint

# Nothing else goes on. A server that ignores case would take "Name" for the tool, which no rule has seen.
_FIELDS = ("name", "arguments", "_meta", "task", "inputResponses", "requestState")


@dataclass
class _Call:
    task: asyncio.Task[None]
    progress: Progress


class _Unfinished(NamedTuple):
    """A call whose tool has asked the host for input. The host brings it by making the call again."""

    key: str
    approval: Approval
    until: float


class Calls:
    def __init__(self, gate: Gate, session: Session, to_host: Callable[[JSONRPCMessage], Awaitable[None]]) -> None:
        self._gate, self._session, self._to_host = gate, session, to_host
        # Those that the host still waits for.
        self.open: dict[RequestId, _Call] = {}
        # These outlive them, to make their reports.
        self.tasks: set[asyncio.Task[None]] = set()
        self._unfinished: list[_Unfinished] = []

    def start(self, request: JSONRPCRequest) -> None:
        progress = Progress(meta_of(request).get("progressToken"), self._to_host)
        task = asyncio.create_task(self._serve(request, progress))
        self.open[request.id] = _Call(task, progress)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def cancel(self, id: RequestId) -> None:
        """Its request stays open, for the same call to find."""
        if call := self.open.pop(id, None):
            call.task.cancel()

    def follow_progress(self, params: dict[str, Any]) -> None:
        for call in self.open.values():
            if call.progress.token == params.get("progressToken"):
                call.progress.follow(params)

    async def _serve(self, request: JSONRPCRequest, progress: Progress) -> None:
        params = {name: value for name, value in (request.params or {}).items() if name in _FIELDS}
        name, args = params.get("name"), {} if params.get("arguments") is None else params["arguments"]
        if not isinstance(name, str) or not isinstance(args, dict):
            words = "Give the tool's name as text, and its arguments as an object."
            return await self._answer(request, results.error(request.id, words, INVALID_PARAMS))
        try:
            with progress.sending():
                tool = await self._session.tool(name, request)
                # A task's result is fetched apart, where the model could not be told of an edit.
                approval = self._continued(params) or await self._gate.approve(
                    name, args, tool.get("inputSchema"), editable=not results.is_task(request), tell=progress.tell
                )
        except Exception as error:
            return await self._answer(request, results.not_run(request, _why(error)))

        approved = params if approval.args is args else params | {"arguments": approval.args}
        try:
            reply = await self._session.ask(request.model_copy(update={"params": approved}))
        except asyncio.CancelledError:
            await self._gate.report(approval, None, results.CUT_SHORT)
            raise
        if isinstance(reply, JSONRPCResponse) and reply.result.get("resultType") == "input_required":
            if approval.by_people:
                key = _key(params, reply.result.get("requestState"))
                self._unfinished.append(_Unfinished(key, approval, time.monotonic() + REPORT_WITHIN))
            return await self._answer(request, reply)
        ok, message = results.outcome(reply)
        results.tell_of_edit(reply, args, approval.args, tool.get("outputSchema"))
        await self._answer(request, reply)
        return await self._gate.report(approval, ok, message)

    def _continued(self, params: dict[str, Any]) -> Approval | None:
        """The approval of the call that this one goes on with. Each question from the tool is good for one more."""
        self._unfinished = [each for each in self._unfinished if each.until > time.monotonic()]
        if params.get("inputResponses") is not None or params.get("requestState") is not None:
            for each in self._unfinished:
                if each.key == _key(params, params.get("requestState")):
                    self._unfinished.remove(each)
                    return each.approval
        return None

    async def _answer(self, request: JSONRPCRequest, reply: Reply) -> None:
        self.open.pop(request.id, None)
        await self._to_host(reply)


def _key(params: dict[str, Any], state: Any) -> str:
    return fingerprint(params["name"], params.get("arguments") or {}, state)


def _why(error: Exception) -> str:
    if isinstance(error, NotRun):
        return str(error)
    if isinstance(error, SaysoError):
        return f"It needs an approval from Sayso, and could not get one. {error}"
    traceback.print_exception(error)
    return "Something unexpected went wrong in `sayso mcp`. The host's log for this server has the cause."
