"""Finds a request's Python type again by its name, and checks answers with it."""

import contextlib
import json
import pkgutil
import re
import threading
from typing import Any

from pydantic import PydanticUserError, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from sayso.workflows.base.errors import InvalidWorkflow
from sayso.workflows.base.schemas import json_schema
from sayso.workflows.base.schemas.problem import REQUIRED, UNEXPECTED, Problem
from sayso.workflows.base.values import NotJson, adapter_for, to_json

_MAX_REMEMBERED = 1000  # A node may make a new type for every request.
_WORDING = {"title", "description", "examples", "default"}
_MESSAGES = {
    "bool_type": "Must be true or false",
    "extra_forbidden": UNEXPECTED,
    "float_type": "Must be a number",
    "int_type": "Must be a whole number",
    "list_type": "Must be a list",
    "missing": REQUIRED,
    "string_type": "Must be text",
}

# Keyed by name and shape, since a function can make many different classes of one name.
_remembered: dict[tuple[str, str], TypeAdapter[Any]] = {}
_lock = threading.Lock()


def remember(annotation: Any) -> tuple[dict[str, Any], str]:
    """Return a type's JSON Schema and its name, under which `find` knows it from now on."""
    adapter, name = adapter_for(annotation), _name(annotation)
    try:
        schema = to_json(adapter.json_schema())
    except (PydanticUserError, NotJson, KeyError) as error:
        reason = str(error).partition("\n")[0]
        raise InvalidWorkflow(f"{name} has no JSON Schema ({reason}). Use only fields that JSON can hold.") from error
    key = (name, _shape(schema))
    with _lock:
        _remembered.pop(key, None)
        _remembered[key] = adapter
        if len(_remembered) > _MAX_REMEMBERED:
            del _remembered[next(iter(_remembered))]
    return schema, name


def find(name: str, schema: dict[str, Any]) -> TypeAdapter[Any] | None:
    """The type of this name, unless it is gone or now asks for something other than what the person was shown."""
    key = (name, _shape(schema))
    if key not in _remembered:
        with contextlib.suppress(Exception, SystemExit):  # A module that no longer imports is gone too.
            if isinstance(found := pkgutil.resolve_name(name), type) and _name(found) == name:
                remember(found)
    return _remembered.get(key)


def _name(annotation: Any) -> str:
    if isinstance(annotation, type):
        return f"{annotation.__module__}:{annotation.__qualname__}"
    return re.sub(r" at 0x[0-9a-fA-F]+", "", repr(annotation))


def _shape(schema: dict[str, Any]) -> str:
    """A schema without its wording, so that a better description does not cost open requests their validators."""

    def strip(node: Any, holds_names: bool = False) -> Any:
        if isinstance(node, list):
            return [strip(item) for item in node]
        if not isinstance(node, dict):
            return node
        if holds_names:
            return {name: strip(item) for name, item in node.items()}
        return {key: strip(item, key in ("properties", "$defs")) for key, item in node.items() if key not in _WORDING}

    return json.dumps(strip(schema), sort_keys=True)


def problems(answer: Any, adapter: TypeAdapter[Any], schema: dict[str, Any]) -> list[Problem]:
    """What the type, with its custom validators, finds wrong with an answer."""
    errors = _errors(answer, adapter, strict=True)
    if not errors:
        may_be_fooled = re.search(r'"(enum|const)":|"format": "date', json.dumps(schema))
        return json_schema.lookalikes(answer, schema) if may_be_fooled else []
    # Behind a "before" validator, strict mode wants Python objects, and refuses a date or an enum in its JSON form.
    mistyped = any(error["type"].endswith("_type") or error["type"] == "is_instance_of" for error in errors)
    if mistyped and json_schema.has_right_types(answer, schema):
        errors = _errors(answer, adapter, strict=False)
    # Only the members of a union report on the same field.
    messages: dict[tuple[str | int, ...], dict[str, None]] = {}
    for error in errors:
        messages.setdefault(_path(error, answer), {})[_message(error)] = None
    return [Problem(path, ", or ".join(found).replace(", or Must ", ", or ")) for path, found in messages.items()]


def _errors(answer: Any, adapter: TypeAdapter[Any], *, strict: bool) -> list[ErrorDetails]:
    try:
        adapter.validate_json(json.dumps(answer, allow_nan=False), strict=strict)
    except ValidationError as error:
        return error.errors(include_url=False)
    return []


def _path(error: ErrorDetails, answer: Any) -> tuple[str | int, ...]:
    """An error's place in the answer, without the names of union members that Pydantic mixes in."""
    path = []
    for position, part in enumerate(error["loc"], 1):
        places = answer if isinstance(answer, dict) else range(len(answer)) if isinstance(answer, list) else ()
        if part in places:
            path.append(part)
            answer = answer[part]
        elif position == len(error["loc"]) and error["type"].startswith("missing"):
            path.append(part)
    return tuple(path)


def _message(error: ErrorDetails) -> str:
    if error["type"] in ("value_error", "assertion_error"):
        return re.sub(r"^(Value error|Assertion failed), ", "", error["msg"]) or "This value is not allowed"
    plain = re.sub(r"^\w+( input)? should ", "Must ", error["msg"]).replace(" after validation", "")
    return _MESSAGES.get(error["type"], plain)
