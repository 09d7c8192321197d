"""Calling users' functions, sync or async."""

import asyncio
import contextvars
import inspect
import typing
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from sayso.workflows.base.errors import InvalidWorkflow

# Apart from asyncio's small default pool, so that a few slow nodes hold up nobody else.
_THREADS = ThreadPoolExecutor(64, "sayso-node")


async def call(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Await an async function; run any other in a thread."""
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        result = function(*args, **kwargs)
    else:
        work = partial(contextvars.copy_context().run, _guarded, function, *args, **kwargs)
        result = await asyncio.get_running_loop().run_in_executor(_THREADS, work)
    return await result if inspect.isawaitable(result) else result


def _guarded(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    try:
        return function(*args, **kwargs)
    except StopIteration as error:
        # A future cannot carry it, and whoever awaits that future would wait for ever.
        raise RuntimeError("the function raised StopIteration") from error


def parameters_of(function: Callable[..., Any], name: str) -> list[inspect.Parameter]:
    """The parameters that can be filled by name, with their annotations resolved."""
    namespace = getattr(inspect.unwrap(function), "__globals__", {})
    parameters = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.POSITIONAL_ONLY:
            raise InvalidWorkflow(f"{name!r} is called by keyword. Remove the / after {parameter.name!r}.")
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if parameter.name == "ctx" or parameter.annotation is parameter.empty:
            parameters.append(parameter.replace(annotation=Any))
            continue
        holder = type("Holder", (), {"__annotations__": {"it": parameter.annotation}})
        try:
            annotation = typing.get_type_hints(holder, namespace, {}, include_extras=True)["it"]
        except NameError as error:
            raise InvalidWorkflow(
                f"Cannot find the type of {parameter.name!r} in {name!r}: {error}. "
                "Define or import it at the top level of the file."
            ) from None
        parameters.append(parameter.replace(annotation=annotation))
    return parameters
