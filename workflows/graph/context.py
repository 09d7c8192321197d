"""What a node or a tool gets as `ctx`."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from copy import deepcopy
from dataclasses import dataclass
from datetime import UTC, datetime
from types import MappingProxyType
from typing import Any

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.services import Once


@dataclass(frozen=True)
class Decision:
    by: list[str]
    at: datetime
    request_id: str


class Context:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn

    @property
    def state(self) -> Mapping[str, Any]:
        """The run's state, to read. An `Event` changes it."""
        return MappingProxyType(deepcopy(self._turn.state))

    @property
    def resume_inputs(self) -> dict[str, Any]:
        """The answers to this step's `RequestInput`s, by `interrupt_id`. The next visit starts without them."""
        return dict(deepcopy(self._turn.memo.get("resume_inputs", {})))

    @property
    def decision(self) -> Decision | None:
        """The latest decision in this step, or else in the run."""
        if decided := self._turn.decision:
            return Decision(list(decided.voters), datetime.fromtimestamp(decided.at, UTC), decided.id)
        return None

    @property
    def idempotency_key(self) -> str:
        """The same on every attempt at this step or tool call, and different for any other."""
        return self._turn.idempotency_key()

    def once(self, key: str, function: Callable[[str], Any], idempotent: bool = False) -> Coroutine[Any, Any, Any]:
        """Call `function(idempotency_key)` once in this step, and return its stored result on reruns.

        If it raises anything but `NotPerformed`, or the process dies in it, nobody knows whether it happened. An
        idempotent function is then called again with the same key. For any other, an admin is asked.
        """
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            # A sync function cannot await it, and would go on as if the effect had happened.
            raise SaysoError("ctx.once needs an async function. Write `async def` and `await ctx.once(…)`.") from None
        once: Once = self._turn.services[Once]
        return once(self._turn, str(key), function, idempotent=idempotent)
