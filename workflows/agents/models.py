"""Calling a model: loaded late, a few at a time, within the day's limit, with a timeout and retries."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any, Self, TypeVar

from sayso.storage.runs import EventKind
from sayso.workflows.agents.allowance import Allowance
from sayso.workflows.agents.failures import ModelFailed, Reach, check_whole, explain
from sayso.workflows.agents.providers import keep_library_quiet, named_model
from sayso.workflows.agents.slots import Slots
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.node import Turn

if TYPE_CHECKING:
    from pydantic_ai import AgentRunResult
    from pydantic_ai.models import Model

log = logging.getLogger(__name__)

T = TypeVar("T")

# If a provider asks for a longer wait, people are told instead.
MAX_WAIT_SECONDS = 300


class Models:
    def __init__(
        self,
        default: Any = None,
        *,
        name: str = "default",
        timeout: float = 120,
        concurrency: int = 8,
        spare: bool = False,
        allowance: Allowance | None = None,
    ) -> None:
        """`default` is a pydantic-ai model, its name, or a function that builds the one called `name`."""
        self.default, self._name = default, name
        # By the model's name, why none of its calls can succeed and the remedy, until one does.
        self.troubles: dict[str, tuple[str, str]] = {}
        self.allowance = allowance
        self._timeout = timeout
        self._slots = Slots(concurrency, spare=spare)
        self._loading = asyncio.Lock()
        self._loaded: dict[object, Model] = {}
        self._opened = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._loaded.clear()
        await self._opened.aclose()

    async def consult(
        self, turn: Turn, model: Any, ask: Callable[["Model"], Awaitable["AgentRunResult[T]"]], *, retries: bool = True
    ) -> "AgentRunResult[T]":
        """Return a whole answer and record its tokens, or raise `ModelFailed`. An outage is first retried."""
        model = model or self.default
        name = model if isinstance(model, str) else getattr(model, "model_name", self._name)
        try:
            model = await self._load(model)
            if self.allowance:
                await self.allowance.check(turn.services[Transactions])
                model = self.allowance.counting(model, turn.services[Transactions])
            async with self._slots.taken_for(turn), asyncio.timeout(self._timeout):
                result = await ask(model)
            self.troubles.pop(name, None)
            usage = result.usage
            turn.record(
                EventKind.MODEL, model=model.model_name, tokens_in=usage.input_tokens, tokens_out=usage.output_tokens
            )
            check_whole(result.response)
        except Exception as error:
            if (failure := explain(error)) is None:
                raise
            self._report(turn, name, failure, error)
            if retries and failure.reach is Reach.OUTAGE and failure.retry_after <= MAX_WAIT_SECONDS:
                turn.retry_later(at_least=failure.retry_after)
            if failure is error:
                raise
            raise failure from error
        return result

    async def try_out(self, ask: Callable[["Model"], Awaitable["AgentRunResult[T]"]]) -> "AgentRunResult[T]":
        """One call outside any run, of which nothing is stored. Returns a whole answer, or raises `ModelFailed`."""
        try:
            model = await self._load(self.default)
            async with asyncio.timeout(self._timeout):
                result = await ask(model)
        except Exception as error:
            if (failure := explain(error)) is None or failure is error:
                raise
            raise failure from error
        check_whole(result.response)
        return result

    def _report(self, turn: Turn, name: str, failure: ModelFailed, error: Exception) -> None:
        if failure.reach is Reach.MODEL:
            self.troubles[name] = failure.what, failure.remedy
        about: dict[str, object] = {
            "action": "model_failed",
            "model": name,
            "run": turn.run.id,
            "step": turn.step.label,
        }
        about |= {"attempt": turn.step.attempts + 1, "error": type(error).__name__, "remedy": failure.remedy}
        log.log(logging.ERROR if failure.reach is Reach.MODEL else logging.WARNING, failure.what, extra=about)

    async def _load(self, model: Any) -> "Model":
        if model is None:
            raise SaysoError("It needs a model. Set [model] in the settings, or pass model= to the Agent or Runner.")
        keep_library_quiet()
        if not isinstance(model, str) and not callable(model):
            given: Model = model
            return given
        async with self._loading:
            if model not in self._loaded:
                # In a thread, because importing a provider takes seconds.
                built = await (call(named_model, model) if isinstance(model, str) else call(model))
                self._loaded[model] = await self._opened.enter_async_context(built)
        return self._loaded[model]
