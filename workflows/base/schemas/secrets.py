"""The parts of an answer that its schema marks as secret."""

from collections.abc import Iterator
from typing import Any

from sayso.workflows.base.credentials import MASK, mask
from sayso.workflows.base.schemas.json_schema import resolve, simplify


def shown_answer(answer: Any, schema: dict[str, Any] | None) -> Any:
    """The answer as people may read it, with neither those parts nor any well-known credential."""
    return None if answer is None else mask(_without_secrets(answer, schema, schema or {}))


def is_secret(schema: dict[str, Any]) -> bool:
    return schema.get("writeOnly") is True or schema.get("format") == "password"


def holds_secret(node: Any, root: dict[str, Any]) -> bool:
    """Whether a secret is anywhere inside a subschema."""
    return any(is_secret(part) for part in _parts(node, root))


def _without_secrets(value: Any, node: Any, root: dict[str, Any]) -> Any:
    """The value with a mask for each part that may hold a secret."""
    if not holds_secret(node, root):
        return value
    schema, _ = simplify(node, root)
    properties = schema.pop("properties", {})
    schema.pop("$defs", None)
    if not isinstance(value, dict) or holds_secret(schema, root):
        return MASK
    return {key: _without_secrets(item, properties.get(key), root) for key, item in value.items()}


def _parts(node: Any, root: dict[str, Any]) -> Iterator[dict[str, Any]]:
    waiting, followed = [node], set()
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, dict):
            yield part
            waiting += part.values()
            if isinstance(ref := part.get("$ref"), str) and ref not in followed:
                followed.add(ref)
                waiting.append(resolve({"$ref": ref}, root))
