"""Python's values as JSON for a card, and answers as instances of types. Pydantic is loaded only for a type."""

import dataclasses
import json
import math
import re
from collections.abc import Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from pathlib import PurePath
from typing import Any
from uuid import UUID

from sayso.client.errors import InvalidAnswer, SaysoError

_MAX_DEPTH = 20


def shown(value: Any, depth: int = 0) -> Any:
    """JSON that shows the value, the same in every process. What JSON cannot hold is shown as its `repr`."""
    if depth > _MAX_DEPTH:
        raise SaysoError(f"A value contains itself, or is nested deeper than the limit of {_MAX_DEPTH}. Flatten it.")
    if isinstance(value, Enum):
        return shown(value.value, depth)
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal | UUID | PurePath | timedelta):
        return str(value)
    if hasattr(type(value), "model_dump"):
        return shown(value.model_dump(by_alias=True), depth + 1)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value) if field.repr}
    if isinstance(value, Mapping):
        # Otherwise 1 would hide "1".
        name = str if all(isinstance(key, str) for key in value) else repr
        return {name(key): shown(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        items = [shown(item, depth + 1) for item in value]
        return items if isinstance(value, list | tuple) else sorted(items, key=repr)
    return re.sub(r" at 0x[0-9a-fA-F]+(?=>)", "", repr(value))


def json_schema(response_schema: Any) -> dict[str, Any] | None:
    if response_schema is None or isinstance(response_schema, dict):
        return response_schema
    from pydantic import PydanticUserError, TypeAdapter

    try:
        return TypeAdapter(response_schema).json_schema()
    except PydanticUserError as error:
        raise SaysoError(f"{response_schema!r} has no JSON Schema. Use only fields that JSON can hold.") from error


def instance(answer: Any, annotation: Any) -> Any:
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(annotation).validate_json(json.dumps(answer))
    except ValidationError as error:
        raise invalid_answer(error) from error


def invalid_answer(error: Any) -> InvalidAnswer:
    """From Pydantic's error, in words for the person who answered."""
    faults = [(".".join(map(str, e["loc"])), e["msg"].removeprefix("Value error, ")) for e in error.errors()[:10]]
    return InvalidAnswer("; ".join(f"{field}: {text}" if field else text for field, text in faults))
