"""Everything that a run stores is JSON. This module converts to it and from it, and keeps it within limits."""

import dataclasses
import functools
import inspect
import json
import math
import operator
import sys
import types
import typing
from collections.abc import Iterable, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from typing import Any
from uuid import UUID

import typing_extensions
from pydantic import BaseModel, PydanticUserError, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from sayso.workflows.base.errors import InvalidWorkflow, SaysoError

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20
_CONTAINERS = (dict, list, tuple)
_SIZED = (str, *_CONTAINERS)
_MAX_CONVERTED_DEPTH = 100  # Well short of Python's recursion limit.
_MAX_INTEGER_BITS = 14_000  # Python refuses to print an integer of more than 4,300 digits.


class NotJson(SaysoError):
    """A value cannot be stored as JSON."""


class TooLarge(SaysoError):
    """A value is past a stated limit."""


class WrongType(SaysoError):
    """A stored value does not fit the type that asks for it."""


def to_json(value: Any) -> Any:
    """Return a copy of the value that is plain JSON data, or raise `NotJson`."""
    return _convert(value, (), ())


def _convert(value: Any, path: tuple[str | int, ...], parents: tuple[int, ...]) -> Any:
    def refuse(what: str) -> NotJson:
        return NotJson(f"The value{f' at {dotted(path)}' if path else ''} is not JSON: {what}.")

    if value is None or type(value) in (str, bool):
        return value
    if isinstance(value, Enum):
        return _convert(value.value, path, parents)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int):
        if value.bit_length() > _MAX_INTEGER_BITS:
            raise refuse("it is an integer of thousands of digits. Use a string")
        return int(value)
    if isinstance(value, float | Decimal):
        if not (value.is_finite() if isinstance(value, Decimal) else math.isfinite(value)):
            raise refuse(f"it is {value}. Use a finite number or None")
        return float(value) if isinstance(value, float) else str(value)
    if isinstance(value, date | time | timedelta | UUID):
        return to_jsonable_python(value)

    if id(value) in parents:
        raise refuse("it contains itself. Refer to it by an id instead")
    if len(path) > _MAX_CONVERTED_DEPTH:
        raise NotJson(f"The value at {dotted(path[:3])} is nested more than {_MAX_CONVERTED_DEPTH} deep. Flatten it.")
    parents = (*parents, id(value))
    if isinstance(value, BaseModel):
        try:
            dumped = value.model_dump(mode="json", round_trip=True)
        except ValueError as error:
            raise refuse(f"this {type(value).__name__} cannot be serialised ({error})") from error
        return _convert(dumped, path, parents)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        for key in value:
            if not isinstance(key, str):
                raise refuse(f"its key {key!r} is not a string. Use string keys")
        return {str.__str__(key): _convert(item, (*path, key), parents) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_convert(item, (*path, index), parents) for index, item in enumerate(value)]
    if isinstance(value, set | frozenset):
        raise refuse("it is a set. Use a list")
    if isinstance(value, bytes | bytearray):
        raise refuse("it is bytes. Decode them, or use base64")
    raise refuse(f"its type is {type(value).__name__}. Use a dict, list, string, number, Pydantic model or dataclass")


def dotted(path: Iterable[str | int]) -> str:
    """Name a place inside a value, such as `lines[0].price`."""
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")


def check_limits(value: Any, what: str) -> None:
    """Raise `TooLarge` if JSON data is too big or too deep. `what` names it, as in "The payload"."""
    # No character takes more than six bytes.
    if value is None or (isinstance(value, str) and len(value) < MAX_BYTES // 6):
        return
    what = what[:1].upper() + what[1:]
    too_big = TooLarge(f"{what} is over the limit of {MAX_BYTES // 1024} KB. Shorten it, or pass a reference to it.")
    # A cheap underestimate comes first, so that a huge value is never serialised.
    least = 0
    level = [value]
    for depth in range(1, MAX_DEPTH + 2):
        least += sum(len(item) for item in level if isinstance(item, _SIZED))
        if least > MAX_BYTES:
            raise too_big
        containers = [item for item in level if isinstance(item, _CONTAINERS)]
        if not containers:
            break
        if depth > MAX_DEPTH:
            raise TooLarge(f"{what} is nested deeper than the limit of {MAX_DEPTH} levels. Flatten it.")
        level = [
            child for item in containers for child in ([*item, *item.values()] if isinstance(item, dict) else item)
        ]
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if len(text.encode(errors="surrogatepass")) > MAX_BYTES:
        raise too_big


def same(a: Any, b: Any) -> bool:
    """Whether two JSON values are equal. Unlike in Python, `True` is not `1`."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same(item, b[key]) for key, item in a.items())
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(same, a, b))
    return isinstance(a, bool) == isinstance(b, bool) and bool(a == b)


def from_json(value: Any, annotation: Any) -> Any:
    """Convert JSON data to the annotated type, or raise `WrongType`. With no annotation it passes through."""
    if annotation in (Any, object, None, inspect.Parameter.empty) or type(value) is annotation:
        return value
    try:
        # JSON mode lets even a strict model take a date or a tuple in its JSON form.
        return adapter_for(annotation).validate_json(json.dumps(value), by_name=True)
    except ValidationError as error:
        first = error.errors()[0]
        where = f" at {dotted(first['loc'])}" if first["loc"] else ""
        raise WrongType(f"The value does not fit {_title(annotation)}{where}: {first['msg']}.") from error


def adapter_for(annotation: Any) -> TypeAdapter[Any]:
    """Pydantic's adapter for a type. Raises `InvalidWorkflow` if JSON cannot become that type."""
    try:
        hash(annotation)
    except TypeError:
        return _build_adapter(annotation)
    return _cached_adapter(annotation, repr(annotation))


@functools.lru_cache(maxsize=512)
def _cached_adapter(annotation: Any, spelling: str) -> TypeAdapter[Any]:
    # The spelling is part of the key because unions and literals compare equal in any order.
    return _build_adapter(annotation)


def _build_adapter(annotation: Any) -> TypeAdapter[Any]:
    try:
        adapter: TypeAdapter[Any] = TypeAdapter(annotation if sys.version_info >= (3, 12) else _backport(annotation))
        adapter.rebuild()  # An undefined name is otherwise only reported on first use.
    except Exception as error:
        if isinstance(error, PydanticUserError) and error.code == "typed-dict-version":
            remedy = "On Python 3.11, import TypedDict from typing_extensions instead of typing."
        else:
            reason = str(error).partition("\n")[0].partition(". ")[0]
            remedy = f"{reason}. Use a Pydantic model, TypedDict, dataclass or plain type, defined at module level."
        raise InvalidWorkflow(f"JSON cannot be converted to {_title(annotation)}. {remedy}") from error
    return adapter


def _backport(annotation: Any, parents: tuple[Any, ...] = ()) -> Any:
    """Swap each `typing.TypedDict` for its twin from typing_extensions, the only kind Pydantic takes on 3.11."""
    if typing.is_typeddict(annotation) and annotation not in parents:
        fields = {}
        for name, hint in typing.get_type_hints(annotation, include_extras=True).items():
            fields[name] = _backport(hint, (*parents, annotation))
            if name in annotation.__optional_keys__ and typing.get_origin(hint) is not typing.Required:
                fields[name] = typing.NotRequired[fields[name]]
        twin = typing.cast(Any, typing_extensions.TypedDict)(annotation.__name__, fields)
        twin.__doc__ = annotation.__doc__
        twin.__pydantic_config__ = getattr(annotation, "__pydantic_config__", None)
        return twin
    origin, before = typing.get_origin(annotation), typing.get_args(annotation)
    after = tuple(_backport(argument, parents) for argument in before)
    if all(map(operator.is_, before, after)):
        return annotation
    generic: Any = typing.Union if origin is types.UnionType else origin
    return generic[after if len(after) > 1 else after[0]]


def _title(annotation: Any) -> str:
    return annotation.__name__ if isinstance(annotation, type) else repr(annotation)
