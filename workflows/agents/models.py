"""Calling a model: loaded late, a few at a time, with a timeout and retries."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any, Self, TypeVar

from sayso.storage.runs import EventKind
from sayso.workflows.base.errors import SaysoError, describe_error
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.node import Turn

if TYPE_CHECKING:
    from pydantic_ai import AgentRunResult
    from pydantic_ai.models import Model

T = TypeVar("T")


class ModelDown(SaysoError):
    """The model did not answer, however often it was tried."""


class Models:
    def __init__(self, default: Any = None, *, timeout: float = 120, concurrency: int = 8) -> None:
        """`default` is a pydantic-ai model, its name, or a function that builds one."""
        self.default = default
        self._timeout = timeout
        self._slots = asyncio.Semaphore(concurrency)
        self._loading = asyncio.Lock()
        self._loaded: dict[object, Model] = {}
        self._opened = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._loaded.clear()
        await self._opened.aclose()

    async def consult(
        self, turn: Turn, model: Any, ask: Callable[["Model"], Awaitable["AgentRunResult[T]"]]
    ) -> "AgentRunResult[T]":
        """Run `ask` and record its tokens. An outage ends the turn for a retry, and in the end raises `ModelDown`."""
        model = await self._load(model or self.default)
        from pydantic_ai.exceptions import ModelAPIError

        try:
            async with self._slots, asyncio.timeout(self._timeout):
                result = await ask(model)
        except (ModelAPIError, TimeoutError, ConnectionError) as error:
            turn.retry_later()
            # A provider's own words may quote the prompt or the key.
            status = getattr(error, "status_code", None)
            cause = f"HTTP {status}" if status else describe_error(error).partition(":")[0]
            raise ModelDown(f"The model did not answer in two minutes of trying ({cause}).") from error
        usage = result.usage
        turn.record(
            EventKind.MODEL, model=model.model_name, tokens_in=usage.input_tokens, tokens_out=usage.output_tokens
        )
        return result

    async def _load(self, model: Any) -> "Model":
        if model is None:
            raise SaysoError("It needs a model. Set [model] in the settings, or pass model= to the Agent or Runner.")
        os.environ.setdefault("PYDANTIC_AI_NO_BANNER", "1")
        os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
        if not isinstance(model, str) and not callable(model):
            given: Model = model
            return given
        async with self._loading:
            if model not in self._loaded:
                # In a thread, because importing a provider takes seconds.
                built = await (call(_by_name, model) if isinstance(model, str) else call(model))
                self._loaded[model] = await self._opened.enter_async_context(built)
        return self._loaded[model]


def _by_name(name: str) -> "Model":
    from pydantic_ai.models import infer_model

    return infer_model(name)
