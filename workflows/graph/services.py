"""Giving Sayso's own nodes and tools the services that they need."""

import inspect
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Protocol, TypeVar, cast

from sayso.storage.effects import EffectKind
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.graph.node import Turn, current_turn

F = TypeVar("F", bound=Callable[..., Coroutine[Any, Any, Any]])

# The default of a parameter that `with_services` fills.
GIVEN: Any = object()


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


def with_services(function: F) -> F:
    """Fill each parameter whose default is `GIVEN` with the service of its type, or with the `Turn`.

    Those parameters leave the signature, so a user's own node can call the function with the others alone.
    """
    signature = inspect.signature(function)
    needs = {name: each.annotation for name, each in signature.parameters.items() if each.default is GIVEN}

    @wraps(function)
    async def served(*args: Any, **kwargs: Any) -> Any:
        turn = current_turn(function.__name__)
        return await function(*args, **kwargs, **{name: _service(turn, need) for name, need in needs.items()})

    others = [each for name, each in signature.parameters.items() if name not in needs]
    served.__signature__ = signature.replace(parameters=others)  # type: ignore[attr-defined]
    served.__annotations__ = {name: hint for name, hint in function.__annotations__.items() if name not in needs}
    return cast(F, served)


def _service(turn: Turn, need: type) -> object:
    if need is not Turn and need not in turn.services:
        raise SaysoError(f"No service has the type {need.__name__}. List one in workflows/wiring.py.")
    return turn if need is Turn else turn.services[need]
