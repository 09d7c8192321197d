"""Calls to a LangGraph graph and its checkpointer, most of which work either only with `await` or only without."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Checkpoints:
    graph: Any
    thread_id: str
    is_async: bool

    async def call(self, target: Any, method: str, *args: Any, **kwargs: Any) -> Any:
        if self.is_async:
            return await getattr(target, f"a{method}")(*args, **kwargs)
        return await asyncio.to_thread(getattr(target, method), *args, **kwargs)

    async def saved(self, config: Any) -> Any:
        return await self.call(self.graph.checkpointer, "get_tuple", config)

    async def newest_in(self, namespace: str) -> Any:
        return await self.saved({"configurable": {"thread_id": self.thread_id, "checkpoint_ns": namespace}})

    async def each(self, read: Callable[[Any], T], limit: int | None = None) -> list[T]:
        """What `read` makes of each checkpoint of the thread, those of its subgraphs included, in any order."""
        saver, config = self.graph.checkpointer, {"configurable": {"thread_id": self.thread_id}}
        if self.is_async:
            return [read(saved) async for saved in saver.alist(config, limit=limit)]
        return await asyncio.to_thread(lambda: [read(saved) for saved in saver.list(config, limit=limit)])
