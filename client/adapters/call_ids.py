"""Gives each tool call of a LangChain model an id of its own.

LangChain files a decision under its call's id. Where two calls share one, the rejection of one drops both, and the
edit of one runs twice. The edit of a call with an empty id is dropped, and the original runs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler  # type: ignore[import-not-found, unused-ignore]
from langchain_core.tracers.context import register_configure_hook  # type: ignore[import-not-found, unused-ignore]

from sayso.client.adapters.tool_calls import own_ids


def with_own_ids(message: Any) -> Any:
    """A copy of the message, if any of its calls needs another id."""
    calls = getattr(message, "tool_calls", [])
    renamed = [call | {"id": id} for call, id in zip(calls, own_ids([call["id"] for call in calls]), strict=True)]
    return None if renamed == calls else message.model_copy(update={"tool_calls": renamed})


class _Renamer(BaseCallbackHandler):  # type: ignore[misc, unused-ignore]
    run_inline = True

    def on_llm_end(self, response: Any, **_: Any) -> None:
        for generation in (each for generations in response.generations for each in generations):
            if mended := with_own_ids(getattr(generation, "message", None)):
                generation.message.tool_calls = mended.tool_calls


# Unlike a callback in the config, this replaces none of the caller's, and reaches every sub-agent.
_renamer: ContextVar[Any] = ContextVar("sayso_renamer", default=None)
register_configure_hook(_renamer, inheritable=True)


@contextmanager
def renaming_calls() -> Iterator[None]:
    token = _renamer.set(_Renamer())
    try:
        yield
    finally:
        _renamer.reset(token)
