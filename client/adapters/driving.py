"""What the adapters share: ask about every pause of a thread, and resume it until none is left."""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from sayso.client.adapters.terms import Terms
from sayso.client.asking import Body, again, tool_answer, withdraw
from sayso.client.blocking import parting
from sayso.client.clients import BaseClient
from sayso.client.decision import Decision
from sayso.client.errors import InvalidAnswer, NotApplied, NotApproved, Refused, SaysoError, ThreadBusy
from sayso.client.fingerprints import fingerprint

# Given the decision and what was asked about, returns what the framework is resumed with.
Answerer = Callable[[Decision[Any], Any], Any]
# Makes of an edit's JSON the values that the tool would get, or raises `InvalidAnswer` to have the call asked again.
EditReader = Callable[[dict[str, Any]], Awaitable[dict[str, Any]]]
UNANSWERED = ("expired", "cancelled")
_EDITED = "An approver edited this call, and its new arguments need your approval too."


@dataclass(frozen=True)
class Question:
    body: Body
    # Turns the decision into what the framework takes, or raises `NotApproved`.
    read: Callable[[Decision[Any]], Any]
    # The card has the last of them. They are no part of any key, since more may come while it is open.
    warnings: Sequence[str] = ()
    # A tool call's arguments, as the tool would get them.
    values: dict[str, Any] | None = None
    read_edit: EditReader | None = None


@dataclass(frozen=True)
class Pause:
    """Questions that the framework takes answers to only all together."""

    # The framework's own, which no other pause of the thread ever has.
    id: str
    questions: list[Question]
    # A breakpoint cannot be answered with a no, so once it is rejected, new input may take its place.
    is_breakpoint: bool = False

    @property
    def key(self) -> str:
        # A node that runs again may ask something else under the same id.
        return fingerprint(self.id, [question.body for question in self.questions])


class Thread(Protocol):
    """A framework's run that can pause, such as a LangGraph thread or an ADK session."""

    name: str

    async def start(self) -> None:
        """Run the new input, or else whatever was left unfinished."""

    async def pauses(self) -> list[Pause]:
        """Read afresh from the framework's storage."""

    async def resume(self, pause: Pause, answers: list[Any]) -> None:
        """Raises `InvalidAnswer` if the framework refused the answers, and the pause is still open."""


def answered(decision: Decision[Any]) -> Any:
    """Neither silence nor a rejected form is an answer."""
    if decision.status in UNANSWERED or (decision.answer is None and decision.status != "answered"):
        raise NotApproved(decision)
    return decision.answer


def approved(decision: Decision[Any]) -> None:
    if not decision:
        raise NotApproved(decision)


class Driver:
    def __init__(self, thread: Thread, client: BaseClient | None, terms: Terms) -> None:
        self._thread, self._terms = thread, terms
        self._connection = (client or BaseClient())._connection
        # By the key of the pause: the task that collects its answers, and the requests that were made for it.
        self._asking: dict[str, asyncio.Task[list[Any]]] = {}
        self._requests: dict[str, list[asyncio.Task[Decision[Any]]]] = {}
        self._objections: dict[str, list[InvalidAnswer]] = {}
        self._tasks: list[asyncio.Task[Any]] = []
        # By its key, each request that was sent: its body, and the server's reply if that has come.
        self._sent: dict[str, tuple[Body, Decision[Any] | None]] = {}

    async def drive(self, *, has_input: bool, can_be_picked_up: bool = True) -> None:
        with self._alone() if can_be_picked_up else nullcontext():
            try:
                if has_input:
                    await self._check_unpaused()
                await self._thread.start()
                while pauses := await self._ask_about_pauses():
                    await asyncio.wait(self._asking.values(), return_when=asyncio.FIRST_COMPLETED)
                    await self._apply(next(pause for pause in pauses if self._asking[pause.key].done()))
            finally:
                for task in self._tasks:
                    task.cancel()
                # Otherwise the cards stay open, for whoever picks the thread up.
                if not can_be_picked_up and self._asking:
                    await parting(self._withdraw())
                await asyncio.gather(*self._tasks, return_exceptions=True)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Overlapping resumes run a step twice, or stall a join. The system frees the lock if its process dies."""
        from filelock import FileLock, Timeout

        file = Path(tempfile.gettempdir(), f"sayso-{fingerprint(self._connection.token, self._thread.name)[:32]}.lock")
        try:
            held = FileLock(file, blocking=False, thread_local=False).acquire()
        except Timeout:
            raise ThreadBusy(f"{self._thread.name} is being driven by another call. Leave it to that one.") from None
        with held:
            yield

    async def _withdraw(self) -> None:
        sent = list(self._sent.items())
        await asyncio.gather(*(withdraw(self._connection, body, key, reply) for key, (body, reply) in sent))

    async def _check_unpaused(self) -> None:
        for pause in await self._thread.pauses():
            if not (pause.is_breakpoint and (await self._ask(pause, 0))[1].status == "rejected"):
                raise SaysoError(
                    f"{self._thread.name} is paused, and new input would drop its open question. "
                    "Pass None as the input to pick it up."
                )

    async def _ask_about_pauses(self) -> list[Pause]:
        pauses = {pause.key: pause for pause in await self._thread.pauses()}
        for key in self._asking.keys() - pauses.keys():
            self._asking.pop(key).cancel()
            for request in self._requests.pop(key, []):
                await self._connection.cancel((await request).id)
        for key in (key for key in pauses if key not in self._asking):
            self._asking[key] = self._spawn(self._collect(pauses[key]))
        return list(pauses.values())

    async def _apply(self, pause: Pause) -> None:
        self._requests.pop(pause.key, None)
        try:
            answers = self._asking.pop(pause.key).result()
            # A framework would drop a late answer in silence, or give it to the next question.
            if not await self._is_open(pause):
                raise NotApplied(f"The answer was not applied: {self._thread.name} no longer waits for it.")
            await self._thread.resume(pause, answers)
        except InvalidAnswer as error:
            self._objections.setdefault(pause.key, []).append(error)
            return
        if await self._is_open(pause):
            raise NotApplied(f"The answer was not applied: {self._thread.name} still asks the same after its resume.")

    async def _is_open(self, pause: Pause) -> bool:
        return any(other.key == pause.key for other in await self._thread.pauses())

    async def _collect(self, pause: Pause) -> list[Any]:
        # One after another, so that the cards are in the order of the calls.
        asked = [(question, *await self._ask(pause, index)) for index, question in enumerate(pause.questions)]
        decisions = await asyncio.gather(*(self._spawn(self._outcome(pause, *each)) for each in asked))
        return [question.read(decision) for question, decision in zip(pause.questions, decisions, strict=True)]

    async def _ask(self, pause: Pause, index: int) -> tuple[Body, Decision[Any]]:
        question, objections = pause.questions[index], self._objections.get(pause.key, [])
        body = again(question.body, objections[-1]) if objections else question.body
        body = self._terms.applied_to(body, question.values)
        key = fingerprint(self._thread.name, pause.key, index, len(objections), body)
        return body, await self._open(pause, body, key, question.warnings)

    async def _outcome(self, pause: Pause, question: Question, body: Body, request: Decision[Any]) -> Decision[Any]:
        """The last decision. If it approves a tool call, its answer has every edit that led up to it."""
        edit = None
        while (decision := await self._connection.wait(request.id)) and "tool" in body:
            if (answer := tool_answer(decision))["type"] != "edit":
                return replace(decision, answer=edit or answer)
            edit, asked_policy = answer, body["policy"]
            values = await question.read_edit(edit["args"]) if question.read_edit else edit["args"]
            # The framework's own message may describe the old arguments.
            body = self._terms.applied_to(question.body | {"args": edit["args"], "message": _EDITED}, values)
            # An edit must be no way round the policy that the new values call for.
            if body["policy"] == asked_policy:
                break
            request = await self._open(pause, body, fingerprint("edited", request.id, body))
        return decision

    async def _open(self, pause: Pause, body: Body, key: str, warnings: Sequence[str] = ()) -> Decision[Any]:
        request = self._spawn(self._submit(body, key, warnings))
        self._requests.setdefault(pause.key, []).append(request)
        # If the pause goes meanwhile, its id is still needed in order to cancel the request.
        decision: Decision[Any] = await asyncio.shield(request)
        return decision

    async def _submit(self, body: Body, key: str, warnings: Sequence[str]) -> Decision[Any]:
        # Otherwise a thread whose request had expired could never be picked up again.
        while (request := await self._submit_warned(body, key, warnings)).status in UNANSWERED:
            key = f"after {request.id}"
        return request

    async def _submit_warned(self, body: Body, key: str, warnings: Sequence[str]) -> Decision[Any]:
        """A request that was made before there was this to warn of is found under the body that it had then."""
        messages = ["\n\n".join(filter(None, [warning, body.get("message")])) for warning in reversed(warnings)]
        for each in [*(body | {"message": message} for message in messages), body]:
            try:
                return await self._send(each, key)
            except Refused as refusal:
                if refusal.status != 409:
                    raise
        # It has a warning that the framework has forgotten since.
        return await self._send(body, f"unwarned {key}")

    async def _send(self, body: Body, key: str) -> Decision[Any]:
        self._sent[key] = body, None
        self._sent[key] = body, (request := await self._connection.submit(body, key))
        return request

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]
