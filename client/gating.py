"""Putting a person's approval before a function."""

import functools
import inspect
import typing
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from sayso.client.asking import ask, tool_answer
from sayso.client.blocking import blocking
from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.errors import InvalidAnswer, NotApplied, NotApproved, SaysoError
from sayso.client.fingerprints import fingerprint
from sayso.client.frameworks import asks_for_context, is_context, not_approved
from sayso.client.values import instance, json_schema, shown

# Text, or a function that makes it from the call's arguments by name.
PerCall = str | Callable[[dict[str, Any]], str] | None


@dataclass(frozen=True)
class Gate:
    connection: Connection
    editable: Sequence[str]
    terms: dict[str, PerCall]
    omit: Sequence[str] = ()
    otherwise: Callable[[NotApproved], Any] | None = None

    def wrap(self, function: Callable[..., Any]) -> Any:
        signature = inspect.signature(function)
        self._check(function)

        async def approved(args: Any, kwargs: Any) -> inspect.BoundArguments:
            call = signature.bind(*args, **kwargs)
            call.apply_defaults()
            await self._approve(function, call.arguments)
            return call

        async def gated_async(*args: Any, **kwargs: Any) -> Any:
            try:
                call = await approved(args, kwargs)
            except NotApproved as refusal:
                return self._instead(refusal)
            return await function(*call.args, **call.kwargs)

        async def gated_stream(*args: Any, **kwargs: Any) -> Any:
            try:
                call = await approved(args, kwargs)
            except NotApproved as refusal:
                yield self._instead(refusal)
                return
            async with aclosing(function(*call.args, **call.kwargs)) as stream:
                async for item in stream:
                    yield item

        def gated(*args: Any, **kwargs: Any) -> Any:
            try:
                call = blocking(approved(args, kwargs))
            except NotApproved as refusal:
                result = self._instead(refusal)
                return iter([result]) if inspect.isgeneratorfunction(function) else result
            return function(*call.args, **call.kwargs)

        if inspect.isasyncgenfunction(function):
            return functools.wraps(function)(gated_stream)
        return functools.wraps(function)(gated_async if inspect.iscoroutinefunction(function) else gated)

    def _check(self, function: Callable[..., Any]) -> None:
        names = list(inspect.signature(function).parameters)
        if isinstance(self.omit, str):
            raise SaysoError(f"omit must be a list, such as [{self.omit!r}].")
        if unknown := [name for name in self.omit if name not in names]:
            raise SaysoError(f"{unknown[0]!r} cannot be omitted. List some of: {', '.join(names)}.")
        names = [name for name in names if name not in self.omit]
        if unknown := [name for name in self.editable if name not in names]:
            raise SaysoError(f"{unknown[0]!r} cannot be edited. List some of: {', '.join(names)}.")
        if self.otherwise is not None and (not callable(self.otherwise) or inspect.iscoroutinefunction(self.otherwise)):
            raise SaysoError("otherwise must be a plain function of the NotApproved, such as str.")

    def _instead(self, refusal: NotApproved) -> Any:
        if self.otherwise is None:
            raise refusal
        return self.otherwise(refusal)

    def _shown(self, function: Callable[..., Any], arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments as the server gets them. What is left out is not even read."""
        kept: dict[str, Any] = {}
        for name, parameter in inspect.signature(function).parameters.items():
            value = arguments[name]
            if name in self.omit or is_context(value) or _asks_for_context(parameter, function):
                if name in self.editable:
                    raise SaysoError(f"{name!r} is a framework's own, so it cannot be edited. Take it out of editable.")
            elif parameter.kind is parameter.VAR_POSITIONAL:
                kept[name] = [item for item in value if not is_context(item)]
            elif parameter.kind is parameter.VAR_KEYWORD:
                kept[name] = {key: item for key, item in value.items() if not is_context(item)}
            else:
                kept[name] = value
        args: dict[str, Any] = shown(kept)
        return args

    def _terms_for(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {name: term(dict(arguments)) if callable(term) else term for name, term in self.terms.items()}

    async def _approve(self, function: Callable[..., Any], arguments: dict[str, Any]) -> None:
        """Return once the arguments, changed in place by any edit, are approved."""
        terms, types = self._terms_for(arguments), self._types(function, arguments)
        key = terms.pop("key")
        tool = getattr(function, "__name__", None) or shown(function)
        while True:
            before = self._shown(function, arguments)
            body = {"tool": tool, "args": before, **terms}
            if types:
                body |= {"decisions": ["approve", "edit", "reject"], "response_schema": _schema(types, before)}
            edits = await ask(self.connection, body, key, functools.partial(_edits, before, types))
            if fingerprint(self._shown(function, arguments)) != fingerprint(before):
                raise NotApplied(f"The arguments of {tool} changed while it waited, so the approval was not applied.")
            arguments.update(edits)
            # An edit must be no way round the policy that the new values call for.
            edited = self._terms_for(arguments) if edits else terms
            if edited["policy"] == terms["policy"]:
                return
            terms.update(policy=edited["policy"], message=edited["message"])
            key = None if key is None else fingerprint(str(key), "edited")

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


def _asks_for_context(parameter: inspect.Parameter, function: Callable[..., Any]) -> bool:
    try:
        return asks_for_context(_evaluated(parameter.annotation, function))
    except Exception:  # Python itself never evaluates an annotation in quotes, so it may hold anything.
        return asks_for_context(parameter.annotation)


def _schema(types: dict[str, Any], arguments: dict[str, Any]) -> dict[str, Any]:
    # A tuple's schema has one for each of the types, and their shared definitions.
    together = json_schema(tuple[*types.values()]) or {}  # type: ignore[misc]
    fields = dict(zip(types, together["prefixItems"], strict=True))
    properties = {name: fields.get(name, {"readOnly": True}) for name in arguments}
    return {"type": "object", "properties": properties, "required": list(types), "$defs": together.get("$defs", {})}


def _edits(before: dict[str, Any], types: dict[str, Any], decision: Decision[Any]) -> dict[str, Any]:
    if not decision:
        raise not_approved(decision)
    after, edits = tool_answer(decision).get("args", before), {}
    for name in before:
        if fingerprint(after[name]) == fingerprint(before[name]):
            continue
        if name not in types:
            raise NotApplied(f"The approval is for another {name!r}, which this gate does not list as editable.")
        try:
            edits[name] = instance(after[name], types[name])
        except InvalidAnswer as error:
            raise InvalidAnswer(f"{name}: {error}") from error
    return edits
