"""What `gate` knows of agent frameworks. Their classes are known by package and name, so none is ever imported."""

import functools
import re
import sys
import types
import typing
from typing import Any

from sayso.client.decision import Decision
from sayso.client.errors import NotApproved

# What a framework hands to a tool by itself, the marks on a parameter that ask for that, and a tool as `self`.
_CONTEXTS = {
    "pydantic_ai": {"RunContext"},
    "agents": {"RunContextWrapper"},
    "google.adk": {"ReadonlyContext", "InvocationContext", "BaseTool"},
    "langchain_core": {"RunnableConfig", "InjectedToolArg", "BaseCallbackManager", "BaseRunManager", "BaseTool"},
    "langgraph": {"ToolRuntime", "Runtime", "BaseStore"},
    "mcp": {"Context", "ServerRequestContext", "Resolve"},
}
# Their values are plain data, so only the annotation tells.
_PLAIN = re.compile(r"\b(RunnableConfig|Injected(ToolArg|ToolCallId|State|Store))\b")
# The errors whose text a framework passes on to the model.
_FOR_THE_MODEL = {"pydantic_ai.exceptions": "ToolFailed", "mcp.server.mcpserver.exceptions": "ToolError"}


def is_context(value: Any) -> bool:
    """No value that a model wrote can pass for one."""
    return _is_context_class(type(value))


def asks_for_context(annotation: Any) -> bool:
    """An annotation that could not be evaluated comes as text."""
    if isinstance(annotation, str):
        return _PLAIN.search(annotation) is not None
    origin, inner = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated:
        return asks_for_context(inner[0]) or any(is_context(mark) or _is_context_class(mark) for mark in inner[1:])
    if origin in (typing.Union, types.UnionType):
        return all(asks_for_context(each) for each in inner if each is not types.NoneType)
    return _is_context_class(origin or annotation)


def _is_context_class(kind: Any) -> bool:
    return isinstance(kind, type) and any(
        base.__name__ in names and f"{base.__module__}.".startswith(f"{package}.")
        for base in kind.__mro__
        for package, names in _CONTEXTS.items()
    )


def not_approved(decision: Decision[Any]) -> NotApproved:
    """A rejection is also the error by which each framework in this process lets a tool tell the model why it failed.

    Silence is not, since a model that heard of it would only ask again.
    """
    loaded = (getattr(sys.modules.get(module), name, None) for module, name in _FOR_THE_MODEL.items())
    bases = tuple(filter(None, loaded))
    return _not_approved_as(bases)(decision) if bases and decision.status == "rejected" else NotApproved(decision)


@functools.cache
def _not_approved_as(bases: tuple[type, ...]) -> type[NotApproved]:
    def __init__(self: Any, decision: Decision[Any]) -> None:
        NotApproved.__init__(self, decision)
        # pydantic-ai reads this in place of the error's text.
        self.message = str(self)

    members = {
        "__init__": __init__,
        "__module__": NotApproved.__module__,
        "__reduce__": lambda self: (NotApproved, (self.decision,)),
    }
    return type(NotApproved.__name__, (NotApproved, *bases), members)
