"""What the adapters share: ask about every pause of a thread, and resume it until none is left."""

import asyncio
import tempfile
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from sayso.client.asking import Body, again
from sayso.client.clients import BaseClient
from sayso.client.decision import Decision
from sayso.client.errors import InvalidAnswer, NotApplied, NotApproved, SaysoError, ThreadBusy
from sayso.client.values import fingerprint

# Given the decision and what was asked about, returns what the framework is resumed with.
Answerer = Callable[[Decision[Any], Any], Any]
UNANSWERED = ("expired", "cancelled")


@dataclass(frozen=True)
class Question:
    body: Body
    # Turns the decision into what the framework takes, or raises `NotApproved`.
    read: Callable[[Decision[Any]], Any]


@dataclass(frozen=True)
class Pause:
    """Questions that the framework takes answers to only all together."""

    # The framework's own, which no other pause of the thread ever has.
    id: str
    questions: list[Question]

    @property
    def key(self) -> str:
        # A node that runs again may ask something else under the same id.
        return fingerprint(self.id, [question.body for question in self.questions])


class Thread(Protocol):
    """A LangGraph thread or an ADK session."""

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


class Driver:
    def __init__(self, thread: Thread, client: BaseClient | None, **terms: str | None) -> None:
        self._thread, self._terms = thread, terms
        self._connection = (client or BaseClient())._connection
        # By the key of the pause: the task that collects its answers, and the requests that were made for it.
        self._asking: dict[str, asyncio.Task[list[Any]]] = {}
        self._requests: dict[str, list[asyncio.Task[Decision[Any]]]] = {}
        self._objections: dict[str, list[InvalidAnswer]] = {}
        self._tasks: list[asyncio.Task[Any]] = []

    async def drive(self, *, has_input: bool) -> None:
        with self._alone():
            if has_input and await self._thread.pauses():
                raise SaysoError(
                    f"{self._thread.name} is paused, and new input would drop its open question. "
                    "Pass None as the input to pick it up."
                )
            await self._thread.start()
            try:
                while pauses := await self._ask_about_pauses():
                    await asyncio.wait(self._asking.values(), return_when=asyncio.FIRST_COMPLETED)
                    await self._apply(next(pause for pause in pauses if self._asking[pause.key].done()))
            finally:
                # The cards stay open, for whoever picks the thread up.
                for task in self._tasks:
                    task.cancel()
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
        answers = self._asking.pop(pause.key).result()
        self._requests.pop(pause.key)
        # A framework would drop a late answer in silence, or give it to the next question.
        if not await self._is_open(pause):
            raise NotApplied(f"The answer was not applied: {self._thread.name} no longer waits for it.")
        try:
            await self._thread.resume(pause, answers)
        except InvalidAnswer as error:
            self._objections.setdefault(pause.key, []).append(error)
            return
        if await self._is_open(pause):
            raise NotApplied(f"The answer was not applied: {self._thread.name} still asks the same after its resume.")

    async def _is_open(self, pause: Pause) -> bool:
        return any(other.key == pause.key for other in await self._thread.pauses())

    async def _collect(self, pause: Pause) -> list[Any]:
        objections = self._objections.get(pause.key, [])
        requests = self._requests[pause.key] = []
        # One after another, so that the cards are in the order of the calls.
        for index, question in enumerate(pause.questions):
            body = (again(question.body, objections[-1]) if objections else question.body) | self._terms
            key = fingerprint(self._thread.name, pause.key, index, len(objections), body)
            requests.append(self._spawn(self._submit(body, key)))
            # If the pause goes meanwhile, its id is still needed in order to cancel the request.
            await asyncio.shield(requests[-1])
        return [
            question.read(await self._connection.wait(request.result().id))
            for question, request in zip(pause.questions, requests, strict=True)
        ]

    async def _submit(self, body: Body, key: str) -> Decision[Any]:
        # Otherwise a thread whose request had expired could never be picked up again.
        while (request := await self._connection.submit(body, key)).status in UNANSWERED:
            key = f"after {request.id}"
        return request

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]
