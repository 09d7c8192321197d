"""Putting a person's approval before a function."""

import functools
import inspect
import typing
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from sayso.client.asking import ask, key_or_new, tool_answer
from sayso.client.blocking import blocking
from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.errors import InvalidAnswer, NotApplied, NotApproved, SaysoError
from sayso.client.values import fingerprint, instance, json_schema, shown

# Text, or a function that makes it from the call's arguments by name.
PerCall = str | Callable[[dict[str, Any]], str] | None


@dataclass(frozen=True)
class Gate:
    connection: Connection
    editable: Sequence[str]
    terms: dict[str, PerCall]

    def wrap(self, function: Callable[..., Any]) -> Any:
        signature = inspect.signature(function)
        for name in self.editable:
            if name not in signature.parameters:
                raise SaysoError(f"{name!r} cannot be edited. List some of: {', '.join(signature.parameters)}.")

        async def approved(args: Any, kwargs: Any) -> inspect.BoundArguments:
            call = signature.bind(*args, **kwargs)
            call.apply_defaults()
            await self._approve(function, call.arguments)
            return call

        async def gated_async(*args: Any, **kwargs: Any) -> Any:
            call = await approved(args, kwargs)
            return await function(*call.args, **call.kwargs)

        async def gated_stream(*args: Any, **kwargs: Any) -> Any:
            call = await approved(args, kwargs)
            async with aclosing(function(*call.args, **call.kwargs)) as stream:
                async for item in stream:
                    yield item

        def gated(*args: Any, **kwargs: Any) -> Any:
            call = blocking(approved(args, kwargs))
            return function(*call.args, **call.kwargs)

        if inspect.isasyncgenfunction(function):
            return functools.wraps(function)(gated_stream)
        return functools.wraps(function)(gated_async if inspect.iscoroutinefunction(function) else gated)

    def _terms_for(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {name: term(dict(arguments)) if callable(term) else term for name, term in self.terms.items()}

    async def _approve(self, function: Callable[..., Any], arguments: dict[str, Any]) -> None:
        """Return once the arguments, changed in place by any edit, are approved."""
        terms, types = self._terms_for(arguments), self._types(function, arguments)
        key = key_or_new(terms.pop("key"))
        tool = getattr(function, "__name__", None) or shown(function)
        while True:
            before = shown(arguments)
            body = {"tool": tool, "args": before, **terms}
            if types:
                body |= {"decisions": ["approve", "edit", "reject"], "response_schema": _schema(types, before)}
            edits = await ask(self.connection, body, key, functools.partial(_edits, before, types))
            if fingerprint(shown(arguments)) != fingerprint(before):
                raise NotApplied(f"The arguments of {tool} changed while it waited, so the approval was not applied.")
            arguments.update(edits)
            # An edit must be no way round the policy that the new values call for.
            edited = self._terms_for(arguments) if edits else terms
            if edited["policy"] == terms["policy"]:
                return
            terms.update(policy=edited["policy"], message=edited["message"])
            key = fingerprint(key, "edited")

    def _types(self, function: Callable[..., Any], arguments: dict[str, Any]) -> dict[str, Any]:
        """Each editable argument's annotation, or else the type of its value."""
        types = {}
        for name in self.editable:
            parameter = inspect.signature(function).parameters[name]
            is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            if parameter.annotation is parameter.empty or is_variadic:
                types[name] = Any if arguments[name] is None else type(arguments[name])
                continue
            try:
                types[name] = _evaluated(parameter.annotation, function)
            except NameError as error:
                raise SaysoError(f"The type of {name!r} cannot be found ({error}). Import it at run time.") from error
        return types


def _evaluated(annotation: Any, function: Callable[..., Any]) -> Any:
    """One annotation alone, since the others may name what is imported only for type checkers."""
    holder = type("Holder", (), {"__annotations__": {"value": annotation}})
    names = getattr(inspect.unwrap(function), "__globals__", {})
    return typing.get_type_hints(holder, names, include_extras=True)["value"]


def _schema(types: dict[str, Any], arguments: dict[str, Any]) -> dict[str, Any]:
    # A tuple's schema has one for each of the types, and their shared definitions.
    together = json_schema(tuple[*types.values()]) or {}  # type: ignore[misc]
    fields = dict(zip(types, together["prefixItems"], strict=True))
    properties = {name: fields.get(name, {"readOnly": True}) for name in arguments}
    return {"type": "object", "properties": properties, "required": list(types), "$defs": together.get("$defs", {})}


def _edits(before: dict[str, Any], types: dict[str, Any], decision: Decision[Any]) -> dict[str, Any]:
    if not decision:
        raise NotApproved(decision)
    after, edits = tool_answer(decision).get("args", before), {}
    for name, annotation in types.items():
        if fingerprint(after[name]) != fingerprint(before[name]):
            try:
                edits[name] = instance(after[name], annotation)
            except InvalidAnswer as error:
                raise InvalidAnswer(f"{name}: {error}") from error
    return edits
