"""Giving Sayso's own nodes and tools the services that they need."""

import inspect
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Protocol, TypeVar

from sayso.storage.effects import EffectKind
from sayso.workflows.graph.node import Turn, current_turn

T = TypeVar("T")


class Once(Protocol):
    """Carries out an effect once, or has a person told. `about` is shown to whoever must judge it."""

    def __call__(
        self,
        turn: Turn,
        name: str | None,
        function: Callable[[str], Any],
        *,
        kind: EffectKind = ...,
        idempotent: bool = ...,
        about: Any = ...,
    ) -> Coroutine[Any, Any, Any]: ...


def with_services(function: Callable[..., Coroutine[Any, Any, T]]) -> Callable[..., Coroutine[Any, Any, T]]:
    """Fill each keyword-only parameter with the service of its type, or with the `Turn`.

    Those parameters leave the signature, so a user's own node can call the function with the others alone.
    """
    signature = inspect.signature(function)
    needs = {name: each.annotation for name, each in signature.parameters.items() if each.kind is each.KEYWORD_ONLY}

    @wraps(function)
    async def served(*args: Any, **kwargs: Any) -> T:
        turn = current_turn(function.__name__)
        given = {name: turn if need is Turn else turn.services[need] for name, need in needs.items()}
        return await function(*args, **kwargs, **given)

    others = [each for name, each in signature.parameters.items() if name not in needs]
    served.__signature__ = signature.replace(parameters=others)  # type: ignore[attr-defined]
    return served
