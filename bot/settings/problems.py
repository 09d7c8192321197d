"""What pydantic finds wrong with the settings, in sentences that never hold a secret."""

import difflib
import json
import os
import re
from collections.abc import Iterable, Iterator
from typing import get_args, get_origin

from pydantic import BaseModel, ValidationError

from sayso.bot.settings.fields import in_variable
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.text import visible

_SECRET_KEY = re.compile("token|secret|password|api_key", re.IGNORECASE)
# Besides known prefixes and logins in URLs, any long unbroken word may be a key pasted in the wrong place.
_SECRET_VALUE = re.compile(r"^(xox|xapp-|sk-)|://|[\w+/=]{20}")
_REMEDIES = {
    "missing": "is missing. Add it",
    "too_short": "is empty. Name at least one",
    "string_too_short": "is empty. Fill it in",
    "string_type": 'must be text. Write it in "quotes"',
    "path_type": 'must be a path. Write it in "quotes"',
    "model_type": "must be a section. Give it a [heading] with its keys below",
    "dict_type": "must be a section. Give it a [heading] with its keys below",
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
}
_ANY = "NAME"
_AN_ID = '"U0123ABCD"'
_EXAMPLES = {
    **dict.fromkeys(("tool", "token", "server", "editable"), '"one_name", "another"'),
    "tools": '"shop"',
    "command": '"python", "shop.py"',
    "env": '"SHOP_KEY"',
    "words": '"lawyer", "small claims"',
    "webhook_prefixes": '"https://example.com/hooks/"',
    **dict.fromkeys(("from", "to", "aliases", "forwarders"), '"team@example.com"'),
}


class SettingsError(SaysoError):
    """The settings cannot be used. The message names each bad key and its remedy, and never a secret."""


def quote(value: object) -> str:
    """Show a bad value, unless it might be a secret."""
    if isinstance(value, str) and _SECRET_VALUE.search(value):
        return "the value"
    return visible(json.dumps(value, default=str, ensure_ascii=False))


def suggest(word: str, known: Iterable[str]) -> str | None:
    spelt = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word.lower(), spelt, n=1, cutoff=0.7)
    return f"Did you mean {spelt[close[0]]}?" if close else None


def describe(error: ValidationError, root: type[BaseModel]) -> Iterator[str]:
    """Yield a line for each problem, starting with its key."""
    for problem in error.errors():
        path = [part for part in problem["loc"] if isinstance(part, str)]
        key = ".".join(path)
        message = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        if not path:  # The checks across sections name their own keys.
            yield from message.splitlines()
            continue
        if (variable := "SAYSO_" + in_variable("__".join(path))) in os.environ:
            key += f" (from {variable})"
        if problem["type"] == "extra_forbidden":
            yield f"{key} is not a setting. {_instead_of(path, root)}"
        elif problem["type"] == "list_type":
            yield f"{key} must be a list. Write it in brackets, such as [{_EXAMPLES.get(path[-1], _AN_ID)}]."
        elif problem["type"] == "model_type" and path[:-1] == ["queues"]:
            yield f"{key} must be a section. Give each queue a heading such as [queues.legal], with its keys below."
        elif problem["type"] == "model_type" and path[:-1] == ["rules"]:
            yield f"{key} must be a section. Give each rule a heading such as [rules.reads], with its keys below."
        elif problem["type"] == "model_type" and path[:-1] == ["mcp"]:
            yield f"{key} must be a section. Give each server a heading such as [mcp.shop], with its keys below."
        elif problem["type"] in _REMEDIES:
            yield f"{key} {_REMEDIES[problem['type']]}."
        elif isinstance(problem["input"], dict | list) or path[-1].endswith(("url", "database")):
            yield f"{key}: {message}."
        else:
            yield f"{key}: {quote(problem['input'])} does not fit: {message}."


def _instead_of(path: list[str], root: type[BaseModel]) -> str:
    *parents, key = path
    # A rule's `token` is a token's name.
    if _SECRET_KEY.search(key) and not (parents[:1] == ["rules"] and "token" in key):
        return "Secrets come from the environment or .env."
    sections = dict(_sections(root, ()))
    # A queue or a policy may have any name.
    here = next(keys for heading, keys in sections.items() if _is_under(parents, heading))
    homes = [".".join(heading) for heading, keys in sections.items() if key in keys]
    if homes == [""]:
        return "Move it to the top of the file, above every [heading]."
    if "" in homes:
        return f"Its heading is [{key}], or {' or '.join(f'[{home}.{key}]' for home in homes if home)}."
    # In a rule, `tools` is a slip for `tool`, and not a queue's key.
    if homes and key.removesuffix("s") not in here:
        return f"Move it under {' or '.join(f'[{home}]' for home in homes)}."
    return suggest(key, here) or f"Remove it, or use one of: {', '.join(here)}."


def _is_under(parents: list[str], heading: tuple[str, ...]) -> bool:
    return len(parents) == len(heading) and all(
        part in (each, _ANY) for each, part in zip(parents, heading, strict=True)
    )


def _sections(section: type[BaseModel], heading: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Each heading with its keys."""
    fields = {
        field.alias or name: field.annotation for name, field in section.model_fields.items() if name != "secrets"
    }
    yield heading, list(fields)
    for name, annotation in fields.items():
        for kind in (annotation, *get_args(annotation)):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                yield from _sections(
                    kind, (*heading, name, _ANY) if get_origin(annotation) is dict else (*heading, name)
                )
