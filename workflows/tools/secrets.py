"""Arguments typed as secrets, and keeping their values out of whatever people read."""

import dataclasses
import re
import typing
from collections.abc import Callable, Collection, Mapping
from typing import Any

from pydantic import BaseModel, Secret, SecretBytes, SecretStr
from typing_extensions import is_typeddict

from sayso.workflows.base.credentials import MASK, credentials_in
from sayso.workflows.graph.inputs import input_types
from sayso.workflows.graph.node import Node

_TYPES = (Secret, SecretBytes, SecretStr)


def can_hold_secret(annotation: Any, parents: tuple[Any, ...] = ()) -> bool:
    """Whether a value of this type can hold a secret, at any depth."""
    kind = typing.get_origin(annotation) or annotation
    if kind is typing.Literal or any(annotation is parent for parent in parents):
        return False
    inner = list(typing.get_args(annotation))
    if isinstance(kind, type):
        if issubclass(kind, _TYPES):
            return True
        if issubclass(kind, BaseModel):
            inner += [field.annotation for field in kind.model_fields.values()]
        elif dataclasses.is_dataclass(kind) or is_typeddict(kind):
            try:
                inner += typing.get_type_hints(kind).values()
            except NameError:  # Pydantic resolves some local names that `typing` cannot. In doubt, it is a secret.
                return True
    elif hasattr(kind, "__value__"):  # A type alias.
        inner.append(kind.__value__)
    return any(can_hold_secret(each, (*parents, annotation)) for each in inner)


def takes_secret(workflow: Node) -> bool:
    """Whether a run's input can hold a secret. It is stored as plain data, so only its type tells."""
    return any(map(can_hold_secret, input_types(workflow)))


def swap_secrets(value: Any, swap: Callable[[Any], Any]) -> Any:
    """A dumped model, with `swap(its real value)` in place of each secret."""
    if isinstance(value, _TYPES):
        return swap(value.get_secret_value())
    if isinstance(value, Mapping):
        return {key: swap_secrets(item, swap) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        # In one order, so that the same arguments are always the same JSON.
        return sorted((swap_secrets(item, swap) for item in value), key=str)
    if isinstance(value, Collection) and not isinstance(value, str | bytes | bytearray):
        return [swap_secrets(item, swap) for item in value]
    return value


def masked_in(shown: Any, real: Any, name: str = "") -> list[str]:
    """The real values that masks stand for."""
    if isinstance(shown, dict) and isinstance(real, dict):
        return [secret for key, item in shown.items() for secret in masked_in(item, real.get(key), key)]
    if isinstance(shown, list) and isinstance(real, list):
        return [secret for pair in zip(shown, real, strict=False) for secret in masked_in(*pair, name)]
    if shown == real:
        return []
    return [str(real)] if shown == MASK else credentials_in(real, name)


def hide(value: Any, secrets: Collection[str]) -> Any:
    """JSON data with these secrets masked wherever it quotes them, as they are or as Python prints them."""
    spellings = {spelling for secret in secrets if secret for spelling in (secret, repr(secret)[1:-1])}
    if not spellings:
        return value
    pattern = re.compile("|".join(map(re.escape, sorted(spellings, key=len, reverse=True))))
    return map_text(value, lambda text: pattern.sub(MASK, text))


def map_text(value: Any, change: Callable[[str], str]) -> Any:
    """JSON data with every string changed, keys too."""
    if isinstance(value, dict):
        return {change(key): map_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
