"""What pydantic finds wrong with the settings, in sentences that never hold a secret."""

import difflib
import json
import os
import re
from collections.abc import Iterable, Iterator
from typing import get_args

from pydantic import BaseModel, ValidationError

_SECRET_KEY = re.compile("token|secret|password|api_key", re.IGNORECASE)
# Besides known prefixes and logins in URLs, any long unbroken word may be a key pasted in the wrong place.
_SECRET_VALUE = re.compile(r"^(xox|xapp-|sk-)|://|[\w+/=]{20}")
_REMEDIES = {
    "missing": "is missing. Add it",
    "too_short": "is empty. Name at least one",
    "string_too_short": "is empty. Fill it in",
    "list_type": 'must be a list. Write it in brackets, such as ["U0123ABCD"]',
    "string_type": 'must be text. Write it in "quotes"',
    "path_type": 'must be a path. Write it in "quotes"',
    "model_type": "must be a section. Give it a [heading] with its keys below",
    "dict_type": "must be a section. Give it a [heading] with its keys below",
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
}


def quote(value: object) -> str:
    """Show a bad value, unless it might be a secret."""
    if isinstance(value, str) and _SECRET_VALUE.search(value):
        return "the value"
    return json.dumps(value, default=str)


def suggest(word: str, known: Iterable[str]) -> str | None:
    close = difflib.get_close_matches(word.lower(), list(known), n=1, cutoff=0.7)
    return f"Did you mean {close[0]}?" if close else None


def describe(error: ValidationError, root: type[BaseModel]) -> Iterator[str]:
    """Yield a line for each problem, starting with its key."""
    for problem in error.errors():
        path = [part for part in problem["loc"] if isinstance(part, str)]
        key = ".".join(path)
        message = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        if not path:  # The checks across sections name their own keys.
            yield from message.splitlines()
            continue
        if (variable := "SAYSO_" + "__".join(path).upper()) in os.environ:
            key += f" (from {variable})"
        if problem["type"] == "extra_forbidden":
            yield f"{key} is not a setting. {_instead_of(path, root)}"
        elif problem["type"] in _REMEDIES:
            yield f"{key} {_REMEDIES[problem['type']]}."
        elif isinstance(problem["input"], dict | list) or path[-1].endswith(("url", "database")):
            yield f"{key}: {message}."
        else:
            yield f"{key}: {quote(problem['input'])} does not fit: {message}."


def _instead_of(path: list[str], root: type[BaseModel]) -> str:
    *parents, key = path
    if _SECRET_KEY.search(key):
        return "Secrets come from the environment or .env."
    sections = {"": root, **_sections(root)}
    here = [name for name in sections[parents[0] if parents else ""].model_fields if name != "secrets"]
    for name, section in sections.items():
        if key in section.model_fields:
            heading = "policies.NAME" if name == "policies" else name
            return f"Move it under [{heading}]." if name else "Move it to the top of the file, above every [heading]."
    return suggest(key, here) or f"Remove it, or use one of: {', '.join(here)}."


def _sections(root: type[BaseModel]) -> dict[str, type[BaseModel]]:
    return {
        name: kind
        for name, field in root.model_fields.items()
        for kind in (field.annotation, *get_args(field.annotation))
        if isinstance(kind, type) and issubclass(kind, BaseModel)
    }
